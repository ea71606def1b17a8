"""A handle stands for a list of ops of the program, its payload. A parameter stands for a list of attributes."""

from __future__ import annotations

from typing import Final

from pyopt.ir import DialectType, IntegerType, Speller, Type
from pyopt.opdef import Reader, instance_of
from pyopt.support.diagnostics import require
from pyopt.support.strings import quote


class AnyOpType(DialectType):
    """A handle to ops of any kind."""

    mnemonic = "!transform.any_op"

    @staticmethod
    def parse_body(reader: Reader) -> AnyOpType:
        return AnyOpType()

    def spell(self, spell: Speller) -> str:
        return self.mnemonic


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


class AnyParamType(DialectType):
    """A parameter that holds attributes of any kind."""

    mnemonic = "!transform.any_param"

    @staticmethod
    def parse_body(reader: Reader) -> AnyParamType:
        return AnyParamType()

    def spell(self, spell: Speller) -> str:
        return self.mnemonic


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
PARAM: Final = instance_of("a transform parameter", AnyParamType, ParamType)
HANDLE_OR_PARAM: Final = HANDLE | PARAM
