"""The enums of the arith dialect."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, Flag
from typing import Final

from pyopt.ir import i32
from pyopt.opdef import DialectEnum, NumberedEnum

_ANY_ORDER: Final = frozenset({-1, 0, 1})
_ORDERS: Final = {
    "EQ": frozenset({0}),
    "NE": frozenset({-1, 1}),
    "LT": frozenset({-1}),
    "LE": frozenset({-1, 0}),
    "GT": frozenset({1}),
    "GE": frozenset({0, 1}),
}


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

    @property
    def is_signed(self) -> bool:
        return self.name.startswith("S")

    @property
    def orders(self) -> frozenset[int]:
        """For which signs of `lhs - rhs` it holds."""
        return _ORDERS[self.name[-2:]]

    @staticmethod
    def of(orders: Iterable[int], *, is_signed: bool) -> IntPredicate:
        (relation,) = (name for name, each in _ORDERS.items() if each == set(orders))
        return IntPredicate[relation if relation in ("EQ", "NE") else "US"[is_signed] + relation]

    @property
    def swapped(self) -> IntPredicate:
        """The same test, for operands that have changed places."""
        return IntPredicate.of([-order for order in self.orders], is_signed=self.is_signed)

    @property
    def negated(self) -> IntPredicate:
        return IntPredicate.of(_ANY_ORDER - self.orders, is_signed=self.is_signed)


class FloatPredicate(Enum):
    FALSE, OEQ, OGT, OGE, OLT, OLE, ONE, ORD, UEQ, UGT, UGE, ULT, ULE, UNE, UNO, TRUE = range(16)

    @property
    def orders(self) -> frozenset[int]:
        """For which signs of `lhs - rhs` it holds."""
        if self in (FloatPredicate.TRUE, FloatPredicate.ORD):
            return _ANY_ORDER
        return _ORDERS.get(self.name[1:], frozenset())

    @property
    def accepts_nan(self) -> bool:
        return self is FloatPredicate.TRUE or self.name.startswith("U")


FAST_MATH: Final = DialectEnum(FastMath, "#arith.fastmath", separator=",")
OVERFLOW: Final = DialectEnum(Overflow, "#arith.overflow")
ROUNDING: Final = NumberedEnum(Rounding, i32)

FAST_MATH_CLAUSE: Final = "(`fastmath` `` $fastmath^)?"
OVERFLOW_CLAUSE: Final = "(`overflow` `` $overflow_flags^)?"
