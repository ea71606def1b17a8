"""Integer quotients and remainders. One that is undefined never folds."""

from __future__ import annotations

from typing import ClassVar

from pyopt.dialects.arith.flags import Overflow
from pyopt.dialects.arith.integers import ExactBinary, IntBinary, MulI, other_operand
from pyopt.folding.elementwise import filled_with, is_integer
from pyopt.interfaces.speculation import KeepsSymbols, Speculatable
from pyopt.ir import IntegerAttr, Value, splat_of
from pyopt.opdef import FoldResult
from pyopt.support.integers import ceil_div


class _Division(IntBinary, Speculatable):
    unsafe_divisors: ClassVar[tuple[int, ...]]

    def is_speculatable(self) -> bool:
        divisor = splat_of(self.rhs)
        return isinstance(divisor, IntegerAttr) and divisor.signed not in self.unsafe_divisors

    def divide(self, x: int, y: int) -> int:
        raise NotImplementedError


class _Signed(_Division):
    unsafe_divisors = (0, -1)  # The least number over -1 overflows.

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int | None:
        if not y.bits:
            return None
        result = self.divide(x.signed, y.signed)
        return result if result.bit_length() < x.type.width or result < 0 else None


class _Unsigned(_Division):
    unsafe_divisors = (0,)

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int | None:
        return self.divide(x.bits, y.bits) if y.bits else None


class _Remainder(_Division, traits=(KeepsSymbols,)):
    def simplify(self) -> FoldResult:
        return filled_with(0, self.result.type) if is_integer(self.rhs, 1) else None

    def divide(self, x: int, y: int) -> int:
        return x - y * _toward_zero(x, y)


class DivSI(ExactBinary, _Signed, name="arith.divsi"):
    """Signed division, toward zero."""

    identity = 1

    def divide(self, x: int, y: int) -> int:
        return _toward_zero(x, y)

    def simplify(self) -> FoldResult:
        return _other_factor(self, Overflow.NSW)


class DivUI(ExactBinary, _Unsigned, name="arith.divui"):
    """Unsigned division."""

    identity = 1

    def divide(self, x: int, y: int) -> int:
        return x // y

    def simplify(self) -> FoldResult:
        return _other_factor(self, Overflow.NUW)


class CeilDivSI(_Signed, name="arith.ceildivsi"):
    """Signed division, rounded up."""

    identity = 1

    def divide(self, x: int, y: int) -> int:
        return ceil_div(x, y)


class CeilDivUI(_Unsigned, name="arith.ceildivui"):
    """Unsigned division, rounded up."""

    identity = 1

    def divide(self, x: int, y: int) -> int:
        return ceil_div(x, y)


class FloorDivSI(_Signed, name="arith.floordivsi", traits=(KeepsSymbols,)):
    """Signed division, rounded down."""

    identity = 1

    def divide(self, x: int, y: int) -> int:
        return x // y


class RemSI(_Remainder, _Signed, name="arith.remsi"):
    """Signed remainder, with the sign of the dividend."""


class RemUI(_Remainder, _Unsigned, name="arith.remui"):
    """Unsigned remainder."""


def _toward_zero(x: int, y: int) -> int:
    return x // y if (x < 0) == (y < 0) else ceil_div(x, y)


def _other_factor(division: IntBinary, no_wrap: Overflow) -> Value | None:
    product = division.lhs.defined_by(MulI)
    return other_operand(product, division.rhs) if product and no_wrap in product.overflow_flags else None
