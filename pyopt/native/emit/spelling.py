"""Names, strings and types in LLVM's syntax."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import Enum
from typing import Final

from pyopt import ir
from pyopt.dialects import llvm
from pyopt.ir import Type
from pyopt.support.diagnostics import Invalid
from pyopt.support.memo import memoized

_BARE_NAME: Final = re.compile(r"[-a-zA-Z$._][-a-zA-Z$._0-9]*")
_ESCAPED: Final = [chr(byte) if 32 <= byte < 127 and byte not in b'"\\' else f"\\{byte:02X}" for byte in range(256)]
_FLOATS: Final = {"bf16": "bfloat", "f16": "half", "f32": "float", "f64": "double", "f80": "x86_fp80", "f128": "fp128"}


def quoted(text: str | bytes) -> str:
    data = text.encode(errors="surrogateescape") if isinstance(text, str) else text
    return '"' + "".join(map(_ESCAPED.__getitem__, data)) + '"'


def named(sigil: str, name: str) -> str:
    return sigil + (name if _BARE_NAME.fullmatch(name) else quoted(name))


def words(*parts: object) -> str:
    """Those that are not empty, false or None."""
    return " ".join(str(part) for part in parts if part)


def keyword(member: Enum) -> str:
    """Nothing for the first member, which is the default."""
    return member.name.lower() if member.value else ""


def address_space(number: int) -> str:
    return f"addrspace({number})" if number else ""


def braced(members: Iterable[str], *, is_packed: bool) -> str:
    text = words("{", ", ".join(members), "}").replace("{ }", "{}")
    return f"<{text}>" if is_packed else text


class TypeNames(dict[Type, str]):
    """The spelling of each type. It notes the structs that have a name, which the module must then define."""

    def __init__(self) -> None:
        self.definitions: dict[str, str] = {}

    def __missing__(self, type: Type) -> str:
        self[type] = text = self._spell(type)
        return text

    def returned(self, results: Iterable[Type]) -> str:
        return next((self[type] for type in results), "void")

    def _spell(self, type: Type) -> str:
        match type:
            case ir.IntegerType(width):
                return f"i{width}"
            case ir.FloatType(name) if name in _FLOATS:
                return _FLOATS[name]
            case ir.VectorType((length,), element):
                return f"<{'vscale x ' if type.is_scalable else ''}{length} x {self[element]}>"
            case llvm.PointerType(space):
                return words("ptr", address_space(space))
            case llvm.ArrayType(length, member):
                return f"[{length} x {self[member]}]"
            case llvm.StructType():
                return self._spell_struct(type)
            case llvm.FunctionType(inputs, results, is_variadic):
                parameters = [self[each] for each in inputs] + (["..."] if is_variadic else [])
                return f"{self.returned(results)} ({', '.join(parameters)})"
            case llvm.TokenType():
                return "token"
        raise Invalid(f"has the type '{type}', which LLVM IR lacks")

    def _spell_struct(self, type: llvm.StructType) -> str:
        body = "opaque" if type.is_opaque else braced([self[each] for each in type.members], is_packed=type.is_packed)
        if type.name is None:
            return body
        name = named("%", type.name)
        if self.definitions.setdefault(name, body) != body:
            raise Invalid(f"gives the struct '{type.name}' a second body")
        return name


@memoized
def mangled(type: Type) -> str:
    """As a suffix in the name of an intrinsic."""
    if isinstance(type, ir.VectorType):
        return f"{'nx' if type.is_scalable else ''}v{type.shape[0]}{mangled(type.element)}"
    if isinstance(type, llvm.PointerType):
        return f"p{type.address_space}"
    if isinstance(type, llvm.ArrayType):
        return f"a{type.length}{mangled(type.member)}"
    if isinstance(type, llvm.StructType):
        return f"sl_{''.join(map(mangled, type.members))}s" if type.name is None else f"s_{type.name}s"
    return str(type)
