"""The types of the llvm dialect, and the builtin ones that it shares."""

from __future__ import annotations

from typing import ClassVar, Final

from pyopt import ir
from pyopt.ir import DialectType, Speller, Type
from pyopt.opdef import FLOAT, SIGNLESS, VECTOR, Constraint, Reader, instance_of, lexeme
from pyopt.support.diagnostics import require
from pyopt.support.strings import quote

_PREFIX: Final = "!llvm."
_TIMES: Final = lexeme("x")
_FLOAT_NAMES: Final = ("bf16", "f16", "f32", "f64", "f80", "f128")


class PointerType(DialectType):
    address_space: int = 0

    mnemonic: ClassVar[str] = "!llvm.ptr"

    @staticmethod
    def parse_body(reader: Reader) -> Type:
        if not reader.accept("<"):
            return PointerType()
        address_space = reader.integer_of(ir.IntegerType(32, "u"))
        reader.expect(">")
        return PointerType(address_space)

    def spell(self, spell: Speller) -> str:
        return self.mnemonic + (f"<{self.address_space}>" if self.address_space else "")


class VoidType(DialectType):
    mnemonic: ClassVar[str] = "!llvm.void"

    @staticmethod
    def parse_body(reader: Reader) -> Type:
        return VoidType()

    def spell(self, spell: Speller) -> str:
        return self.mnemonic


class TokenType(DialectType):
    mnemonic: ClassVar[str] = "!llvm.token"

    @staticmethod
    def parse_body(reader: Reader) -> Type:
        return TokenType()

    def spell(self, spell: Speller) -> str:
        return self.mnemonic


class ArrayType(DialectType):
    length: int
    member: Type

    mnemonic: ClassVar[str] = "!llvm.array"

    def validate(self) -> None:
        require(_is_member(self.member), "invalid array element type: {}", self.member)

    @staticmethod
    def parse_body(reader: Reader) -> Type:
        reader.expect("<")
        length = reader.integer_of(ir.IntegerType(64, "u"))
        reader.read(_TIMES, "'x'")
        member = _parse_nested(reader)
        reader.expect(">")
        return ArrayType(length, member)

    def spell(self, spell: Speller) -> str:
        return f"{self.mnemonic}<{self.length} x {_spell_nested(spell, self.member)}>"


class StructType(DialectType):
    members: tuple[Type, ...]
    is_packed: bool = False
    name: str | None = None
    is_opaque: bool = False
    """Whether only the name is known."""

    mnemonic: ClassVar[str] = "!llvm.struct"

    def validate(self) -> None:
        for member in self.members:
            require(_is_member(member), "invalid LLVM structure element type: {}", member)

    @staticmethod
    def parse_body(reader: Reader) -> Type:
        reader.expect("<")
        name = reader.string() if reader.at('"') else None
        if name is not None:
            reader.expect(",")
            if reader.accept("opaque"):
                reader.expect(">")
                return StructType((), name=name, is_opaque=True)
        is_packed = reader.accept("packed")
        members = reader.bracketed("(", lambda: _parse_nested(reader))
        reader.expect(">")
        return StructType(tuple(members), is_packed, name)

    def spell(self, spell: Speller) -> str:
        name = "" if self.name is None else f"{quote(self.name)}, "
        body = "opaque" if self.is_opaque else f"({_spell_nested(spell, *self.members)})"
        return f"{self.mnemonic}<{name}{'packed ' if self.is_packed else ''}{body}>"


class FunctionType(ir.FunctionType):
    """It has one result, or none in place of `void`."""

    is_variadic: bool = False

    mnemonic: ClassVar[str] = "!llvm.func"

    def validate(self) -> None:
        require(len(self.results) <= 1, "expected zero or one function result")
        for type in self.inputs + self.results:
            require(VALUE.accepts(type), "expected an LLVM type in the function's signature, but got {}", type)

    @staticmethod
    def parse_body(reader: Reader) -> Type:
        reader.expect("<")
        result = _parse_nested(reader)
        inputs = reader.bracketed("(", lambda: None if reader.accept("...") else _parse_nested(reader))
        reader.expect(">")
        require(None not in inputs[:-1], "variadic arguments must be in the end of the argument list")
        return FunctionType(tuple(filter(None, inputs)), () if result is VoidType() else (result,), None in inputs)

    def spell(self, spell: Speller) -> str:
        inputs = [_spell_nested(spell, each) for each in self.inputs]
        if self.is_variadic:
            inputs.append("...")
        return f"{self.mnemonic}<{_spell_nested(spell, *self.results) or 'void'} ({', '.join(inputs)})>"


_BY_KEYWORD: Final = {
    each.mnemonic.removeprefix(_PREFIX): each.parse_body
    for each in (PointerType, VoidType, TokenType, ArrayType, StructType, FunctionType)
}


def _parse_nested(reader: Reader) -> Type:
    """One of the dialect's types needs no prefix inside another."""
    return _BY_KEYWORD[reader.keyword()](reader) if reader.peek_keyword() in _BY_KEYWORD else reader.type()


def _spell_nested(spell: Speller, *types: Type) -> str:
    return ", ".join(spell(type).removeprefix(_PREFIX) for type in types)


def _is_member(type: Type) -> bool:
    return not isinstance(type, VoidType | TokenType | FunctionType)


def scalar_or_vector(scalar: Constraint) -> Constraint:
    return scalar | VECTOR.ranked(1).of(scalar)


ptr: Final = PointerType()

POINTER: Final = instance_of("LLVM pointer type", PointerType)
REAL: Final = FLOAT.where("LLVM", lambda type: str(type) in _FLOAT_NAMES)
INTEGERS: Final = scalar_or_vector(SIGNLESS)
REALS: Final = scalar_or_vector(REAL)
POINTERS: Final = scalar_or_vector(POINTER)
LANES: Final = VECTOR.ranked(1).of(SIGNLESS | REAL | POINTER).called("LLVM dialect-compatible vector type")
NON_AGGREGATE: Final = (SIGNLESS | FLOAT | POINTER | LANES).called("LLVM-compatible non-aggregate type")
AGGREGATE: Final = instance_of("LLVM aggregate type", ArrayType, StructType)
TOKEN: Final = instance_of("LLVM token type", TokenType)
VALUE: Final = (NON_AGGREGATE | AGGREGATE | TOKEN).called("LLVM dialect-compatible type")
