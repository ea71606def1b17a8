"""A handle stands for a list of ops or values of the program, its payload. A parameter stands for attributes."""

from __future__ import annotations

from typing import ClassVar, Final, Self

from pyopt.ir import DialectType, IntegerType, Speller, Type
from pyopt.opdef import Constraint, Reader, exactly, instance_of
from pyopt.support.diagnostics import require
from pyopt.support.strings import quote


class _Keyword(DialectType):
    """A type that is spelled as its name alone."""

    mnemonic: ClassVar[str]

    @classmethod
    def parse_body(cls, reader: Reader) -> Self:
        return cls()

    def spell(self, spell: Speller) -> str:
        return self.mnemonic


class AnyOpType(_Keyword):
    """A handle to ops of any kind."""

    mnemonic = "!transform.any_op"


class AnyValueType(_Keyword):
    """A handle to values."""

    mnemonic = "!transform.any_value"


class OperationType(DialectType):
    """A handle to ops of one name."""

    op_name: str

    mnemonic = "!transform.op"

    @staticmethod
    def parse_body(reader: Reader) -> OperationType:
        reader.expect("<")
        name = reader.string()
        reader.expect(">")
        return OperationType(name)

    def spell(self, spell: Speller) -> str:
        return f"{self.mnemonic}<{quote(self.op_name)}>"


class AnyParamType(_Keyword):
    """A parameter that holds attributes of any kind."""

    mnemonic = "!transform.any_param"


class TypeParamType(_Keyword):
    """A parameter that holds types."""

    mnemonic = "!transform.type"


class AffineMapParamType(_Keyword):
    """A parameter that holds affine maps."""

    mnemonic = "!transform.affine_map"


class ParamType(DialectType):
    """A parameter that holds integers of one type."""

    integer: Type

    mnemonic = "!transform.param"

    @staticmethod
    def parse_body(reader: Reader) -> ParamType:
        reader.expect("<")
        integer = reader.type()
        reader.expect(">")
        return ParamType(integer)

    def validate(self) -> None:
        require(isinstance(self.integer, IntegerType), "only integer types are supported as parameters")

    def spell(self, spell: Speller) -> str:
        return f"{self.mnemonic}<{spell(self.integer)}>"


HANDLE: Final = instance_of("a handle to ops", AnyOpType, OperationType)
VALUE_HANDLE: Final = instance_of("a handle to values", AnyValueType)
PARAM: Final = instance_of("a transform parameter", AnyParamType, ParamType, TypeParamType, AffineMapParamType)
HANDLE_OR_PARAM: Final = HANDLE | PARAM
ANY_HANDLE: Final = HANDLE | VALUE_HANDLE | PARAM


def handle_to(op_name: str) -> Constraint:
    return exactly(OperationType(op_name))


def are_alike(first: Type, second: Type) -> bool:
    """Whether both stand for ops, both for values or both for attributes."""
    return all(kind.accepts(first) == kind.accepts(second) for kind in (HANDLE, VALUE_HANDLE))
