"""The types, enums and syntax that TOSA's operators share."""

from __future__ import annotations

from enum import Enum
from typing import Final

from pyopt.ir import DialectType, Speller, Value
from pyopt.opdef import ANY_TENSOR, DialectEnum, Op, Pure, Reader, instance_of, output
from pyopt.support.diagnostics import require


class ShapeType(DialectType):
    """The type of a list of sizes that is known at compile time."""

    length: int

    mnemonic = "!tosa.shape"

    @staticmethod
    def parse_body(reader: Reader) -> ShapeType:
        reader.expect("<")
        length = reader.int64()
        reader.expect(">")
        return ShapeType(length)

    def validate(self) -> None:
        require(self.length >= 0, "invalid rank (must be >= 0): {}", self.length)

    def spell(self, spell: Speller) -> str:
        return f"{self.mnemonic}<{self.length}>"


class NanMode(Enum):
    PROPAGATE = "PROPAGATE"
    IGNORE = "IGNORE"


SHAPE: Final = instance_of("tosa shape", ShapeType)
NAN_MODE: Final = DialectEnum(NanMode, "#tosa.nan_mode")


class Operator(Op, traits=(Pure,)):
    output: Value = output(ANY_TENSOR)

    syntax = "operands attr-dict `:` functional-type(operands, results)"
