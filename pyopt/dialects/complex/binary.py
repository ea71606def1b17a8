"""Ops on two numbers. A fold keeps the sign of a zero and the reach of a NaN, unless fastmath flags waive them."""

from __future__ import annotations

from typing import ClassVar, Final

from pyopt.dialects.arith import FAST_MATH, FAST_MATH_CLAUSE, FastMath
from pyopt.dialects.complex.numbers import COMPLEX, is_real
from pyopt.ir import Value
from pyopt.opdef import (
    BOOL,
    SIGNLESS,
    Elementwise,
    FoldResult,
    Op,
    Pure,
    SameType,
    operand,
    output,
    prop,
)

_FINITE: Final = FastMath.NNAN | FastMath.NINF | FastMath.NSZ


class _TwoComplex(Op, traits=(Pure, Elementwise)):
    T: ClassVar[SameType] = SameType(COMPLEX)

    lhs: Value = operand(T)
    rhs: Value = operand(T)


class _Comparison(_TwoComplex):
    result: Value = output(BOOL)

    syntax = "$lhs `,` $rhs attr-dict `:` type($lhs)"


class Equal(_Comparison, name="complex.eq"):
    """Whether both parts are equal."""


class NotEqual(_Comparison, name="complex.neq"):
    """Whether either part differs, or is a NaN."""


class ComplexBinary(_TwoComplex):
    fastmath: FastMath = prop(FAST_MATH, default=FastMath.NONE)
    result: Value = output(_TwoComplex.T)

    syntax = f"$lhs `,` $rhs {FAST_MATH_CLAUSE} attr-dict `:` type($result)"


class Add(ComplexBinary, name="complex.add"):
    """Complex addition."""

    def fold(self) -> FoldResult:
        if FastMath.REASSOC in self.fastmath:
            for term, other in (self.lhs, self.rhs), (self.rhs, self.lhs):
                if (difference := term.defined_by(Sub)) and difference.rhs is other:
                    return difference.lhs
        return self.lhs if FastMath.NSZ in self.fastmath and is_real(self.rhs, 0.0) else None


class Sub(ComplexBinary, name="complex.sub"):
    """Complex subtraction."""

    def fold(self) -> FoldResult:
        total = self.lhs.defined_by(Add)
        if total and total.rhs is self.rhs and FastMath.REASSOC in self.fastmath:
            return total.lhs
        return self.lhs if is_real(self.rhs, 0.0) else None


class _Scaling(ComplexBinary):
    def fold(self) -> FoldResult:
        """An infinite part times the zero of 1 + 0i is a NaN."""
        return self.lhs if _FINITE in self.fastmath and is_real(self.rhs, 1.0) else None


class Mul(_Scaling, name="complex.mul"):
    """Complex multiplication."""


class Div(_Scaling, name="complex.div"):
    """Complex division."""


class Pow(ComplexBinary, name="complex.pow"):
    """`exp(rhs * log(lhs))`."""


class Atan2(ComplexBinary, name="complex.atan2"):
    """`-i * log((rhs + i * lhs) / sqrt(lhs**2 + rhs**2))`."""


class Powi(Op, name="complex.powi", traits=(Pure, Elementwise)):
    """A complex number to a signed integer power."""

    T: ClassVar[SameType] = SameType(COMPLEX)

    lhs: Value = operand(T)
    rhs: Value = operand(SIGNLESS)
    fastmath: FastMath | None = prop(FAST_MATH, default=None)
    result: Value = output(T)

    syntax = f"$lhs `,` $rhs {FAST_MATH_CLAUSE} attr-dict `:` type($result) `,` type($rhs)"
