"""The enums of the arith dialect."""

from __future__ import annotations

from enum import Enum, Flag
from typing import Final

from pyopt.ir import i32
from pyopt.opdef import DialectEnum, NumberedEnum


class FastMath(Flag):
    NONE = 0
    REASSOC = 1
    NNAN = 2
    NINF = 4
    NSZ = 8
    ARCP = 16
    CONTRACT = 32
    AFN = 64
    FAST = 127


class Overflow(Flag):
    NONE = 0
    NSW = 1
    NUW = 2


class Rounding(Enum):
    TO_NEAREST_EVEN, DOWNWARD, UPWARD, TOWARD_ZERO, TO_NEAREST_AWAY = range(5)


class IntPredicate(Enum):
    EQ, NE, SLT, SLE, SGT, SGE, ULT, ULE, UGT, UGE = range(10)


class FloatPredicate(Enum):
    FALSE, OEQ, OGT, OGE, OLT, OLE, ONE, ORD, UEQ, UGT, UGE, ULT, ULE, UNE, UNO, TRUE = range(16)


FAST_MATH: Final = DialectEnum(FastMath, "#arith.fastmath", separator=",")
OVERFLOW: Final = DialectEnum(Overflow, "#arith.overflow")
ROUNDING: Final = NumberedEnum(Rounding, i32)

FAST_MATH_CLAUSE: Final = "(`fastmath` `` $fastmath^)?"
OVERFLOW_CLAUSE: Final = "(`overflow` `` $overflow_flags^)?"
