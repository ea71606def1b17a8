"""Integer addition, multiplication and extremes, and what all ops on two integers share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from pyopt.dialects.arith.flags import OVERFLOW, OVERFLOW_CLAUSE, Overflow
from pyopt.folding.elementwise import filled_with, fold_integers, is_integer
from pyopt.ir import IntegerAttr, Value, splat_of
from pyopt.opdef import (
    FLAG,
    INTEGER_LIKE,
    Commutative,
    Elementwise,
    FoldResult,
    NoMemoryEffect,
    Op,
    Pure,
    SameType,
    booleans_like,
    operand,
    output,
    prop,
)


class _TwoIntegers(Op, traits=(Elementwise, NoMemoryEffect)):
    T: ClassVar[SameType] = SameType(INTEGER_LIKE)

    lhs: Value = operand(T)
    rhs: Value = operand(T)


class IntBinary(_TwoIntegers):
    result: Value = output(_TwoIntegers.T)

    syntax = "$lhs `,` $rhs attr-dict `:` type($result)"

    identity: ClassVar[int | None] = None
    """The right operand with which the result is the left one."""

    absorbing: ClassVar[int | None] = None
    """The right operand that is the result, whatever the left one is."""

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int | None:
        """The result for two numbers, before it wraps. None if it is undefined."""
        raise NotImplementedError

    def simplify(self) -> FoldResult:
        """What the op comes to by an identity that needs no constant result."""
        return None

    def fold(self) -> FoldResult:
        if self.identity is not None and is_integer(self.rhs, self.identity):
            return self.lhs
        if self.absorbing is not None and is_integer(self.rhs, self.absorbing):
            return self.rhs
        return self.simplify() or fold_integers(self.compute, self.lhs, self.rhs, kernel=self.name)


class OverflowingBinary(IntBinary, traits=(Pure,)):
    overflow_flags: Overflow = prop(OVERFLOW, default=Overflow.NONE, key="overflowFlags")

    syntax = f"$lhs `,` $rhs {OVERFLOW_CLAUSE} attr-dict `:` type($result)"


class ExactBinary(IntBinary):
    is_exact: bool = prop(FLAG, default=False, key="isExact")

    syntax = "$lhs `,` $rhs (`exact` $is_exact^)? attr-dict `:` type($result)"


def other_operand(op: IntBinary | None, known: Value) -> Value | None:
    """If the value is one operand of the op, the other."""
    if op is None or known not in op.operands:
        return None
    return op.lhs if op.rhs is known else op.rhs


class AddI(OverflowingBinary, name="arith.addi", traits=(Commutative,)):
    """Integer addition."""

    identity = 0

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int:
        return x.bits + y.bits

    def simplify(self) -> FoldResult:
        for first, second in self.operands, self.operands[::-1]:
            if (difference := first.defined_by(SubI)) and difference.rhs is second:
                return difference.lhs
        return None


class SubI(OverflowingBinary, name="arith.subi"):
    """Integer subtraction."""

    identity = 0

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int:
        return x.bits - y.bits

    def simplify(self) -> FoldResult:
        if self.lhs is self.rhs:
            return filled_with(0, self.result.type)
        return other_operand(self.lhs.defined_by(AddI), self.rhs)


class MulI(OverflowingBinary, name="arith.muli", traits=(Commutative,)):
    """Integer multiplication."""

    identity, absorbing = 1, 0

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int:
        return x.bits * y.bits

    def suggest_result_names(self) -> Sequence[str]:
        for scale, factor in (self.operands, self.operands[::-1]):
            if scale.op and scale.op.name == "vector.vscale" and isinstance(count := factor.constant, IntegerAttr):
                return (f"c{count.value}_vscale",)
        return ()


class _Extreme(IntBinary, traits=(Pure, Commutative)):
    is_signed: ClassVar[bool]
    is_maximum: ClassVar[bool]

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int:
        return (max if self.is_maximum else min)(self._read(x), self._read(y))

    def simplify(self) -> FoldResult:
        if self.lhs is self.rhs:
            return self.lhs
        if not isinstance(bound := splat_of(self.rhs), IntegerAttr):
            return None
        count = 1 << bound.type.width
        least = -(count // 2) if self.is_signed else 0
        loser, winner = sorted((least, least + count - 1), reverse=not self.is_maximum)
        return {loser: self.lhs, winner: self.rhs}.get(self._read(bound))

    def _read(self, number: IntegerAttr) -> int:
        return number.signed if self.is_signed else number.bits


class MaxSI(_Extreme, name="arith.maxsi"):
    """Signed maximum."""

    is_signed, is_maximum = True, True


class MaxUI(_Extreme, name="arith.maxui"):
    """Unsigned maximum."""

    is_signed, is_maximum = False, True


class MinSI(_Extreme, name="arith.minsi"):
    """Signed minimum."""

    is_signed, is_maximum = True, False


class MinUI(_Extreme, name="arith.minui"):
    """Unsigned minimum."""

    is_signed, is_maximum = False, False


class AddUIExtended(_TwoIntegers, name="arith.addui_extended", traits=(Pure, Commutative)):
    """Unsigned addition, with its carry."""

    sum: Value = output(_TwoIntegers.T)
    overflow: Value = output(booleans_like("lhs"))

    syntax = "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)"
    result_names = ("sum", "overflow")

    def fold(self) -> FoldResult:
        flags, width = self.overflow.type, self.sum.element.width
        if is_integer(self.rhs, 0) and (false := filled_with(0, flags)):
            return self.lhs, false
        total = fold_integers(lambda x, y: x.bits + y.bits, *self.operands, kernel=AddI.name)
        carry = fold_integers(
            lambda x, y: x.bits + y.bits >> width, *self.operands, type=flags, kernel=f"{self.name} carry"
        )
        return (total, carry) if total and carry else None


class ExtendedProduct(_TwoIntegers, traits=(Pure, Commutative)):
    low: Value = output(_TwoIntegers.T)
    high: Value = output(_TwoIntegers.T)

    syntax = "$lhs `,` $rhs attr-dict `:` type($lhs)"
    result_names = ("low", "high")

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int:
        """The whole product."""
        raise NotImplementedError

    def fold(self) -> FoldResult:
        if is_integer(self.rhs, 0):
            return self.rhs, self.rhs
        low = fold_integers(self.compute, *self.operands, kernel=MulI.name)
        high = fold_integers(
            lambda x, y: self.compute(x, y) >> x.type.width, *self.operands, kernel=f"{self.name} high"
        )
        return (low, high) if low and high else None


class MulSIExtended(ExtendedProduct, name="arith.mulsi_extended"):
    """Both halves of a signed product."""

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int:
        return x.signed * y.signed


class MulUIExtended(ExtendedProduct, name="arith.mului_extended"):
    """Both halves of an unsigned product."""

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int:
        return x.bits * y.bits

    def fold(self) -> FoldResult:
        if is_integer(self.rhs, 1) and (zero := filled_with(0, self.high.type)):
            return self.lhs, zero
        return super().fold()
