"""Constants, which LLVM IR writes where they are used. Each is spelled without its type."""

from __future__ import annotations

import struct
from collections.abc import Callable, Sequence
from math import isfinite, prod
from typing import Any, Final

from pyopt import ir
from pyopt.dialects import llvm
from pyopt.ir import Attribute, Block, Operation, Type, Value
from pyopt.native.emit.spelling import TypeNames, braced, named, quoted, words
from pyopt.support.diagnostics import Invalid, require
from pyopt.support.integers import signed
from pyopt.support.limits import MAX_RUN_SPLAT

_MOST_DECIMALS: Final = 4096
"""The floats of a larger constant are all written in hex, which is quicker."""
_CASTS: Final = (llvm.Trunc, llvm.PtrToInt, llvm.IntToPtr, llvm.Bitcast, llvm.AddrSpaceCast)
_ARITHMETIC: Final = (llvm.Add, llvm.Sub, llvm.XOr)

_Parts = str | list[Any]
"""An aggregate that is being put together is the list of its members."""


class Constants:
    def __init__(self, types: TypeNames) -> None:
        self._types = types

    def of_op(self, op: Operation) -> str | None:
        """None unless the op is a constant."""
        match op:
            case llvm.Constant():
                return self.of_attribute(op.value, op.res.type)
            case llvm.Zero() | llvm.Undef() | llvm.Poison() | llvm.AddressOf():
                return self.of_attribute(op.constant, op.res.type)
            case llvm.NoneToken():
                return "none"
            case llvm.DSOLocalEquivalent():
                return f"dso_local_equivalent {named('@', op.function_name)}"
            case llvm.BlockAddress():
                function = next(each for each in op.block_addr.pieces if isinstance(each, ir.SymbolRefAttr))
                return f"blockaddress({named('@', function.root)}, %{tag_label(op.block_addr)})"
        return None

    def of_attribute(self, value: Attribute, type: Type) -> str:
        match value:
            case ir.IntegerAttr() | ir.FloatAttr():
                return _speller(value.type, type)(value.bits)
            case ir.StringAttr():
                return f"c{quoted(value.value)}"
            case ir.SymbolRefAttr():
                return named("@", value.root)
            case ir.ElementsAttr():
                return self._of_elements(_dense(value), type)
            case ir.ArrayAttr(items) if len(items) == len(members := _members(type)):
                return self._aggregate(list(map(self.of_attribute, items, members)), type)
            case llvm.Metadata("#llvm.zero"):
                return zero(type)
            case llvm.Metadata("#llvm.undef" | "#llvm.poison" as mnemonic):
                return mnemonic.removeprefix("#llvm.")
        raise Invalid(f"has a value that is no constant of type '{type}'")

    def of_initializer(self, body: Block) -> str:
        """What the region of a global returns."""
        known: dict[Value, _Parts] = {}
        for op in body:
            if op.results:
                known[op.results[0]] = self.of_op(op) or self._folded(op, known)
        (returned,) = body.terminator.operands
        return self._joined(known[returned], returned.type)

    def _folded(self, op: Operation, known: dict[Value, _Parts]) -> _Parts:
        def typed(value: Value) -> str:
            return f"{self._types[value.type]} {self._joined(known[value], value.type)}"

        opcode = op.name.removeprefix("llvm.")
        if isinstance(op, llvm.InsertValue):
            return _inserted(known[op.container], op.res.type, op.position, known[op.value])
        if isinstance(op, llvm.GetElementPtr):
            indices = [f"i32 {each}" if isinstance(each, int) else typed(each) for each in op.indices]
            return f"{opcode} ({', '.join([self._types[op.elem_type], typed(op.base), *indices])})"
        if isinstance(op, _CASTS):
            return f"{opcode} ({typed(op.arg)} to {self._types[op.res.type]})"
        require(isinstance(op, _ARITHMETIC), "is initialized with '{}', which no constant can hold", op.name)
        return f"{opcode} ({', '.join(map(typed, op.operands))})"

    def _joined(self, parts: _Parts, type: Type) -> str:
        return (
            parts if isinstance(parts, str) else self._aggregate(list(map(self._joined, parts, _members(type))), type)
        )

    def _aggregate(self, members: Sequence[str], type: Type) -> str:
        if isinstance(type, llvm.StructType):
            typed = [words(self._types[each], text) for each, text in zip(type.members, members, strict=True)]
            return braced(typed, is_packed=type.is_packed)
        prefix = self._types[_member(type)] + " "
        text = prefix + f", {prefix}".join(members) if members else ""
        return f"<{text}>" if isinstance(type, ir.VectorType) else f"[{text}]"

    def _of_elements(self, dense: ir.DenseElements, type: Type) -> str:
        levels = [type]
        while _length(levels[-1]) is not None:
            levels.append(_member(levels[-1]))
        *containers, leaf = levels
        number, bits = ir.number_type(dense.type.element), dense.stored_bits()
        count = dense.type.element_count * (1 if number is dense.type.element else 2)
        require(count == prod(_length(each) or 0 for each in containers), "has a value that does not fit '{}'", type)
        if not any(bits):
            return zero(type)
        if type is llvm.ArrayType(len(bits), ir.i8):
            return f"c{quoted(bytes(each & 0xFF for each in bits))}"
        require(
            count <= max(len(bits), MAX_RUN_SPLAT),
            "is a splat of {} numbers, and the limit is {}",
            count,
            MAX_RUN_SPLAT,
        )
        texts = list(map(_speller(number, leaf, in_hex=len(bits) > _MOST_DECIMALS), bits))
        for container in reversed(containers):
            length = _length(container) or 0
            if len(texts) > 1 or not dense.is_splat:
                texts = [self._aggregate(texts[at : at + length], container) for at in range(0, len(texts), length)]
            elif isinstance(container, ir.VectorType):
                texts = [f"splat ({self._types[leaf]} {texts[0]})"]
            else:
                texts = [self._aggregate(texts * length, container)]
        return texts[0]


def zero(type: Type) -> str:
    if type.width:
        return _speller(type, type)(0)
    return "null" if isinstance(type, llvm.PointerType) else "zeroinitializer"


def tag_label(tag: llvm.Metadata) -> str:
    """Of the block that a tag or an address names."""
    *_, number = (piece for piece in tag.pieces if isinstance(piece, str) and piece.isdigit())
    return f"tag{number}"


def _dense(value: ir.ElementsAttr) -> ir.DenseElements:
    if isinstance(value, ir.SparseElements):
        from pyopt.interp.constants import array_of

        return ir.DenseElements.from_bytes(value.type, array_of(value).tobytes())
    if (dense := ir.as_dense(value)) is None:
        raise Invalid("has a constant whose data is not in the file")
    return dense


def _length(type: Type) -> int | None:
    if isinstance(type, llvm.StructType):
        return len(type.members)
    return type.length if isinstance(type, llvm.ArrayType) else type.shape[0] if type.rank else None


def _member(type: Type) -> Type:
    """Of a container whose members are all alike."""
    if isinstance(type, llvm.StructType):
        require(len(set(type.members)) == 1, "has a value that does not fit '{}'", type)
        return type.members[0]
    return type.member if isinstance(type, llvm.ArrayType) else type.element


def _members(type: Type) -> Sequence[Type]:
    return type.members if isinstance(type, llvm.StructType) else [_member(type)] * (_length(type) or 0)


def _inserted(container: _Parts, type: Type, position: Sequence[int], value: _Parts) -> _Parts:
    if not position:
        return value
    types, first = _members(type), position[0]
    if isinstance(container, list):
        members = list(container)
    else:
        require(container in ("undef", "poison", "zeroinitializer"), "changes a part of a constant that is written out")
        members = [zero(each) if container == "zeroinitializer" else container for each in types]
    members[first] = _inserted(members[first], types[first], position[1:], value)
    return members


def _speller(written: Type, type: Type, *, in_hex: bool = False) -> Callable[[int], str]:
    """For the bits of numbers that were written with one type, and are used as another."""
    if type is ir.i1:
        return lambda bits: "true" if bits & 1 else "false"
    if isinstance(type, ir.IntegerType):
        return lambda bits: str(signed(bits if ir.is_float(written) else ir.wrap(bits, written), type.width))
    require(written is type and str(type) in _FLOAT_SPELLERS, "has a number of type '{}' as '{}'", written, type)
    spell = _FLOAT_SPELLERS[str(type)]
    return spell if in_hex or type not in (ir.f32, ir.f64) else lambda bits: _as_decimal(spell(bits))


def _spell_single(bits: int) -> str:
    """As the double of the same value. A conversion would change a signaling NaN."""
    sign, exponent, fraction = bits >> 31, bits >> 23 & 0xFF, bits & 0x7FFFFF
    if exponent == 0:
        return "0x" + struct.pack(">d", *struct.unpack(">f", bits.to_bytes(4))).hex().upper()
    widened = 0x7FF if exponent == 0xFF else exponent - 127 + 1023
    return f"0x{sign << 63 | widened << 52 | fraction << 29:016X}"


def _as_decimal(hexadecimal: str) -> str:
    """If six places hold it exactly."""
    (number,) = struct.unpack(">d", bytes.fromhex(hexadecimal[2:]))
    decimal = f"{number:e}"
    return decimal if isfinite(number) and float(decimal) == number else hexadecimal


_FLOAT_SPELLERS: Final[dict[str, Callable[[int], str]]] = {
    "bf16": "0xR{:04X}".format,
    "f16": "0xH{:04X}".format,
    "f32": _spell_single,
    "f64": "0x{:016X}".format,
    "f80": "0xK{:020X}".format,
    "f128": lambda bits: f"0xL{bits & (1 << 64) - 1:016X}{bits >> 64:016X}",
}
