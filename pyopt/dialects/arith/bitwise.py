"""Bitwise logic and shifts. A shift by the width or more is poison, and never folds."""

from __future__ import annotations

from pyopt.dialects.arith.integers import ExactBinary, IntBinary, OverflowingBinary, other_operand
from pyopt.folding.elementwise import filled_with, is_integer
from pyopt.ir import IntegerAttr, Value
from pyopt.opdef import Commutative, FoldResult, Pure


class Bitwise(IntBinary, traits=(Pure, Commutative)):
    @property
    def has_opposite_operands(self) -> bool:
        return complement_of(self.lhs) is self.rhs or complement_of(self.rhs) is self.lhs


class AndI(Bitwise, name="arith.andi"):
    """Bitwise and."""

    identity, absorbing = -1, 0

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int:
        return x.bits & y.bits

    def simplify(self) -> FoldResult:
        if self.has_opposite_operands:
            return filled_with(0, self.result.type)
        for first, second in self.operands, self.operands[::-1]:
            if first is second or other_operand(first.defined_by(AndI), second):
                return first
        return None


class OrI(Bitwise, name="arith.ori"):
    """Bitwise or."""

    identity, absorbing = 0, -1

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int:
        return x.bits | y.bits

    def simplify(self) -> FoldResult:
        if self.has_opposite_operands:
            return filled_with(-1, self.result.type)
        return self.lhs if self.lhs is self.rhs else None


class XOrI(Bitwise, name="arith.xori"):
    """Bitwise exclusive or."""

    identity = 0

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int:
        return x.bits ^ y.bits

    def simplify(self) -> FoldResult:
        lhs, rhs = self.operands
        if lhs is rhs:
            return filled_with(0, self.result.type)
        return other_operand(lhs.defined_by(XOrI), rhs) or other_operand(rhs.defined_by(XOrI), lhs)


def complement_of(value: Value) -> Value | None:
    """What the value is with every bit flipped, if it was made so."""
    flip = value.defined_by(XOrI)
    return flip.lhs if flip and is_integer(flip.rhs, -1) else None


class ShLI(OverflowingBinary, name="arith.shli"):
    """Shift left."""

    identity = 0

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int | None:
        return x.bits << y.bits if y.bits < x.type.width else None


class ShRSI(ExactBinary, name="arith.shrsi", traits=(Pure,)):
    """Shift right, copying the sign."""

    identity = 0

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int | None:
        return x.signed >> y.bits if y.bits < x.type.width else None


class ShRUI(ExactBinary, name="arith.shrui", traits=(Pure,)):
    """Shift right, filling with zeros."""

    identity = 0

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int | None:
        return x.bits >> y.bits if y.bits < x.type.width else None
