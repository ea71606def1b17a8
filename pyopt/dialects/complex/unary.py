"""Ops that make a complex number, or take one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, Final

from pyopt import ir
from pyopt.dialects.arith import FAST_MATH, FAST_MATH_CLAUSE, FastMath
from pyopt.dialects.complex.numbers import COMPLEX
from pyopt.ir import Type, Value
from pyopt.opdef import (
    FLOAT,
    Derived,
    Elementwise,
    FoldResult,
    Op,
    Pure,
    SameType,
    operand,
    output,
    prop,
)
from pyopt.support.diagnostics import require

_PART: Final = Derived("complex", ir.number_type, FLOAT)


class Create(Op, name="complex.create", traits=(Pure,)):
    """The number with these real and imaginary parts."""

    real: Value = operand(_PART)
    imaginary: Value = operand(_PART)
    complex: Value = output(COMPLEX)

    syntax = "$real `,` $imaginary attr-dict `:` type($complex)"

    def infer_result_types(self) -> Sequence[Type]:
        return (ir.ComplexType(self.real.type),)

    def fold(self) -> FoldResult:
        real, imaginary = self.real.defined_by(Re), self.imaginary.defined_by(Im)
        return real.complex if real and imaginary and real.complex is imaginary.complex else None


class Bitcast(Op, name="complex.bitcast", traits=(Pure,)):
    """The bits of a complex number as an integer or a float, or the reverse."""

    source: Value = operand()
    result: Value = output()

    syntax = "$source attr-dict `:` type($source) `to` type($result)"

    def verify_signature(self) -> None:
        types = self.source.type, self.result.type
        if types[0] is not types[1]:
            is_mixed = sum(isinstance(type, ir.ComplexType) for type in types) == 1
            require(is_mixed, "requires that either input or output has a complex type")
            old, new = (type.width or 2 * ir.number_type(type).width for type in types)
            require(old == new, "casting bitwidths do not match")

    def fold(self) -> FoldResult:
        return self.source if self.source.type is self.result.type else None


class _OfComplex(Op, traits=(Pure, Elementwise)):
    T: ClassVar[SameType] = SameType(COMPLEX)

    complex: Value = operand(T)
    fastmath: FastMath = prop(FAST_MATH, default=FastMath.NONE)

    syntax = f"$complex {FAST_MATH_CLAUSE} attr-dict `:` type($complex)"


class ToReal(_OfComplex):
    result: Value = output(_PART)


class Part(ToReal):
    position: ClassVar[int]

    def fold(self) -> FoldResult:
        if isinstance(parts := self.complex.constant, ir.ArrayAttr):
            return parts.items[self.position]
        created = self.complex.defined_by(Create)
        return created.operands[self.position] if created else None


class Re(Part, name="complex.re"):
    """The real part."""

    position = 0


class Im(Part, name="complex.im"):
    """The imaginary part."""

    position = 1


class Abs(ToReal, name="complex.abs"):
    """The distance from zero."""


class Angle(ToReal, name="complex.angle"):
    """The angle to the positive real axis, from -pi to pi."""


class ComplexUnary(_OfComplex):
    result: Value = output(_OfComplex.T)


class _Involution(ComplexUnary):
    def fold(self) -> FoldResult:
        inner = self.complex.defined_by(type(self))
        return inner.complex if inner else None


class Neg(_Involution, name="complex.neg"):
    """Both parts with the other sign."""


class Conj(_Involution, name="complex.conj"):
    """The imaginary part with the other sign."""


class Exp(ComplexUnary, name="complex.exp"):
    """e to a power."""

    def fold(self) -> FoldResult:
        inner = self.complex.defined_by(Log)
        return inner.complex if inner and FastMath.REASSOC in self.fastmath else None


class Expm1(ComplexUnary, name="complex.expm1"):
    """`exp(z) - 1`, accurate near zero."""


class Log(ComplexUnary, name="complex.log"):
    """The natural logarithm, with an imaginary part from -pi to pi."""


class Log1p(ComplexUnary, name="complex.log1p"):
    """`log(1 + z)`, accurate near zero."""


class Sqrt(ComplexUnary, name="complex.sqrt"):
    """The square root whose real part is not negative."""


class Rsqrt(ComplexUnary, name="complex.rsqrt"):
    """`1 / sqrt(z)`."""


class Sign(ComplexUnary, name="complex.sign"):
    """`z / abs(z)`, or zero for zero."""


class Sin(ComplexUnary, name="complex.sin"):
    """The sine."""


class Cos(ComplexUnary, name="complex.cos"):
    """The cosine."""


class Tan(ComplexUnary, name="complex.tan"):
    """The tangent."""


class Tanh(ComplexUnary, name="complex.tanh"):
    """The hyperbolic tangent."""
