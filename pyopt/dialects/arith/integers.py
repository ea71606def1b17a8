"""Integer arithmetic."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from pyopt.dialects.arith.flags import OVERFLOW, OVERFLOW_CLAUSE, Overflow
from pyopt.dialects.shared.constants import splat_of
from pyopt.ir import IntegerAttr, Value
from pyopt.opdef import (
    FLAG,
    INTEGER_LIKE,
    Commutative,
    Elementwise,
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


class _Overflowing(IntBinary, traits=(Pure,)):
    overflow_flags: Overflow = prop(OVERFLOW, default=Overflow.NONE, key="overflowFlags")

    syntax = f"$lhs `,` $rhs {OVERFLOW_CLAUSE} attr-dict `:` type($result)"


class _Exact(IntBinary):
    is_exact: bool = prop(FLAG, default=False, key="isExact")

    syntax = "$lhs `,` $rhs (`exact` $is_exact^)? attr-dict `:` type($result)"


class _Division(IntBinary):
    unsafe_divisors: ClassVar[tuple[int, ...]] = (0, -1)
    """The least signed number over -1 overflows."""

    def is_speculatable(self) -> bool:
        divisor = splat_of(self.rhs)
        return isinstance(divisor, IntegerAttr) and divisor.signed not in self.unsafe_divisors


class _UnsignedDivision(_Division):
    unsafe_divisors = (0,)


class AddI(_Overflowing, name="arith.addi", traits=(Commutative,)):
    """Integer addition."""


class SubI(_Overflowing, name="arith.subi"):
    """Integer subtraction."""


class MulI(_Overflowing, name="arith.muli", traits=(Commutative,)):
    """Integer multiplication."""

    def suggest_result_names(self) -> Sequence[str]:
        for scale, factor in (self.operands, self.operands[::-1]):
            if scale.op and scale.op.name == "vector.vscale" and isinstance(count := factor.constant, IntegerAttr):
                return (f"c{count.value}_vscale",)
        return ()


class ShLI(_Overflowing, name="arith.shli"):
    """Shift left."""


class ShRSI(_Exact, name="arith.shrsi", traits=(Pure,)):
    """Shift right, copying the sign."""


class ShRUI(_Exact, name="arith.shrui", traits=(Pure,)):
    """Shift right, filling with zeros."""


class DivSI(_Exact, _Division, name="arith.divsi"):
    """Signed division, toward zero."""


class DivUI(_Exact, _UnsignedDivision, name="arith.divui"):
    """Unsigned division."""


class CeilDivSI(_Division, name="arith.ceildivsi"):
    """Signed division, rounded up."""


class CeilDivUI(_UnsignedDivision, name="arith.ceildivui"):
    """Unsigned division, rounded up."""


class FloorDivSI(_Division, name="arith.floordivsi"):
    """Signed division, rounded down."""


class RemSI(_Division, name="arith.remsi"):
    """Signed remainder, with the sign of the dividend."""


class RemUI(_UnsignedDivision, name="arith.remui"):
    """Unsigned remainder."""


class AndI(IntBinary, name="arith.andi", traits=(Pure, Commutative)):
    """Bitwise and."""


class OrI(IntBinary, name="arith.ori", traits=(Pure, Commutative)):
    """Bitwise or."""


class XOrI(IntBinary, name="arith.xori", traits=(Pure, Commutative)):
    """Bitwise exclusive or."""


class MaxSI(IntBinary, name="arith.maxsi", traits=(Pure, Commutative)):
    """Signed maximum."""


class MaxUI(IntBinary, name="arith.maxui", traits=(Pure, Commutative)):
    """Unsigned maximum."""


class MinSI(IntBinary, name="arith.minsi", traits=(Pure, Commutative)):
    """Signed minimum."""


class MinUI(IntBinary, name="arith.minui", traits=(Pure, Commutative)):
    """Unsigned minimum."""


class AddUIExtended(_TwoIntegers, name="arith.addui_extended", traits=(Pure, Commutative)):
    """Unsigned addition, with its carry."""

    sum: Value = output(_TwoIntegers.T)
    overflow: Value = output(booleans_like("lhs"))

    syntax = "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)"
    result_names = ("sum", "overflow")


class _ExtendedProduct(_TwoIntegers, traits=(Pure, Commutative)):
    low: Value = output(_TwoIntegers.T)
    high: Value = output(_TwoIntegers.T)

    syntax = "$lhs `,` $rhs attr-dict `:` type($lhs)"
    result_names = ("low", "high")


class MulSIExtended(_ExtendedProduct, name="arith.mulsi_extended"):
    """Both halves of a signed product."""


class MulUIExtended(_ExtendedProduct, name="arith.mului_extended"):
    """Both halves of an unsigned product."""
