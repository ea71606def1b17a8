"""The math dialect."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from pyopt import opdef
from pyopt.dialects.arith import FAST_MATH_CLAUSE, FloatBinary, FloatOp, FloatUnary, IntBinary
from pyopt.dialects.arith import materialize_constant as materialize_constant
from pyopt.folding import float_math, libm
from pyopt.folding.elementwise import fold_integers
from pyopt.interfaces.speculation import KeepsSymbols, Speculatable
from pyopt.ir import FloatAttr, IntegerAttr, Value, splat_of
from pyopt.opdef import (
    INTEGER_LIKE,
    Elementwise,
    FoldResult,
    NoMemoryEffect,
    Op,
    Pure,
    SameShapes,
    SameType,
    booleans_like,
    operand,
    output,
)


class IntUnary(Op, traits=(Pure, Elementwise)):
    T: ClassVar[SameType] = SameType(INTEGER_LIKE)

    operand: Value = opdef.operand(T)
    result: Value = output(T)

    syntax = "$operand attr-dict `:` type($result)"

    def compute(self, x: IntegerAttr) -> int:
        raise NotImplementedError

    def fold(self) -> FoldResult:
        return fold_integers(self.compute, self.operand, kernel=self.name)


class _Classification(FloatOp):
    operand: Value = opdef.operand(FloatOp.T)
    result: Value = output(booleans_like("operand"))

    syntax = "$operand attr-dict `:` type($operand)"

    test: ClassVar[Callable[[FloatAttr], bool]]

    def fold(self) -> FoldResult:
        return fold_integers(type(self).test, self.operand, type=self.result.type, kernel=self.name)


class AbsF(FloatUnary, name="math.absf"):
    """Absolute value."""

    rule = float_math.absolute


class Acos(FloatUnary, name="math.acos"):
    """Inverse cosine."""

    rule = libm.acos


class Acosh(FloatUnary, name="math.acosh"):
    """Inverse hyperbolic cosine."""

    rule = libm.acosh


class Asin(FloatUnary, name="math.asin"):
    """Inverse sine."""

    rule = libm.asin


class Asinh(FloatUnary, name="math.asinh"):
    """Inverse hyperbolic sine."""

    rule = libm.asinh


class Atan(FloatUnary, name="math.atan"):
    """Inverse tangent."""

    rule = libm.atan


class Atanh(FloatUnary, name="math.atanh"):
    """Inverse hyperbolic tangent."""

    rule = libm.atanh


class Cbrt(FloatUnary, name="math.cbrt"):
    """Cube root."""


class Ceil(FloatUnary, name="math.ceil"):
    """Rounds up."""

    rule = partial(float_math.to_integral, choose=math.ceil)


class Cos(FloatUnary, name="math.cos"):
    """Cosine."""

    rule = libm.cos


class Cosh(FloatUnary, name="math.cosh"):
    """Hyperbolic cosine."""

    rule = libm.cosh


class Erf(FloatUnary, name="math.erf"):
    """The error function."""

    rule = libm.erf


class Erfc(FloatUnary, name="math.erfc"):
    """One minus the error function."""

    rule = libm.erfc


class Exp(FloatUnary, name="math.exp"):
    """A power of e."""

    rule = libm.exp


class Exp2(FloatUnary, name="math.exp2"):
    """A power of two."""

    rule = libm.exp2


class ExpM1(FloatUnary, name="math.expm1"):
    """A power of e, minus one."""

    rule = libm.expm1


class Floor(FloatUnary, name="math.floor"):
    """Rounds down."""

    rule = partial(float_math.to_integral, choose=math.floor)


class Log(FloatUnary, name="math.log"):
    """Natural logarithm."""

    rule = libm.log


class Log10(FloatUnary, name="math.log10"):
    """Logarithm to base ten."""

    rule = libm.log10


class Log1p(FloatUnary, name="math.log1p"):
    """Natural logarithm of one plus the operand."""

    rule = libm.log1p


class Log2(FloatUnary, name="math.log2"):
    """Logarithm to base two."""

    rule = libm.log2


class Round(FloatUnary, name="math.round"):
    """Rounds to nearest, ties away from zero."""

    rule = libm.round


class RoundEven(FloatUnary, name="math.roundeven"):
    """Rounds to nearest, ties to even."""

    rule = partial(float_math.to_integral, choose=round)


class Rsqrt(FloatUnary, name="math.rsqrt"):
    """One over the square root."""


class Sin(FloatUnary, name="math.sin"):
    """Sine."""

    rule = libm.sin


class Sinh(FloatUnary, name="math.sinh"):
    """Hyperbolic sine."""

    rule = libm.sinh


class Sqrt(FloatUnary, name="math.sqrt"):
    """Square root."""

    rule = libm.sqrt


class Tan(FloatUnary, name="math.tan"):
    """Tangent."""

    rule = libm.tan


class Tanh(FloatUnary, name="math.tanh"):
    """Hyperbolic tangent."""

    rule = libm.tanh


class Trunc(FloatUnary, name="math.trunc"):
    """Rounds toward zero."""

    rule = libm.trunc


class Atan2(FloatBinary, name="math.atan2"):
    """The angle of the point (rhs, lhs)."""

    rule = libm.atan2


class CopySign(FloatBinary, name="math.copysign"):
    """The magnitude of one float with the sign of another."""

    rule = float_math.copy_sign


class PowF(FloatBinary, name="math.powf"):
    """A float to a float power."""

    rule = libm.pow


class AbsI(IntUnary, name="math.absi"):
    """Absolute value of a signed integer."""

    def compute(self, x: IntegerAttr) -> int:
        return abs(x.signed)


class CountLeadingZeros(IntUnary, name="math.ctlz"):
    """The number of zeros above the highest set bit."""

    def compute(self, x: IntegerAttr) -> int:
        return x.type.width - x.bits.bit_length()


class CountTrailingZeros(IntUnary, name="math.cttz"):
    """The number of zeros below the lowest set bit."""

    def compute(self, x: IntegerAttr) -> int:
        return (x.bits & -x.bits).bit_length() - 1 if x.bits else x.type.width


class CtPop(IntUnary, name="math.ctpop"):
    """The number of set bits."""

    def compute(self, x: IntegerAttr) -> int:
        return x.bits.bit_count()


class IsFinite(_Classification, name="math.isfinite"):
    """Whether a float is neither infinite nor NaN."""

    test = float_math.is_finite


class IsInf(_Classification, name="math.isinf"):
    """Whether a float is infinite."""

    test = float_math.is_infinite


class IsNaN(_Classification, name="math.isnan"):
    """Whether a float is NaN."""

    test = float_math.is_nan


class IsNormal(_Classification, name="math.isnormal"):
    """Whether a float is finite, and neither zero nor subnormal."""

    test = float_math.is_normal


class IPowI(IntBinary, Speculatable, name="math.ipowi", traits=(NoMemoryEffect, KeepsSymbols)):
    """A signed integer to a signed power."""

    def compute(self, x: IntegerAttr, y: IntegerAttr) -> int | None:
        if y.signed >= 0:
            return pow(x.bits, y.bits, 1 << x.type.width)
        if abs(x.signed) == 1:
            return x.signed if y.bits % 2 else 1
        return 0 if x.bits else None

    def is_speculatable(self) -> bool:
        exponent = splat_of(self.rhs)
        return isinstance(exponent, IntegerAttr) and exponent.signed >= 0  # Zero to a negative power divides by zero.


class FPowI(FloatOp, name="math.fpowi", traits=(SameShapes,)):
    """A float to a signed integer power."""

    lhs: Value = operand(FloatOp.T)
    rhs: Value = operand(INTEGER_LIKE)
    result: Value = output(FloatOp.T)

    syntax = f"$lhs `,` $rhs {FAST_MATH_CLAUSE} attr-dict `:` type($lhs) `,` type($rhs)"


class Fma(FloatOp, name="math.fma"):
    """a * b + c, rounded once."""

    a: Value = operand(FloatOp.T)
    b: Value = operand(FloatOp.T)
    c: Value = operand(FloatOp.T)
    result: Value = output(FloatOp.T)

    syntax = f"$a `,` $b `,` $c {FAST_MATH_CLAUSE} attr-dict `:` type($result)"


class ClampF(FloatOp, name="math.clampf"):
    """Limits a float to a range."""

    value: Value = operand(FloatOp.T)
    min: Value = operand(FloatOp.T)
    max: Value = operand(FloatOp.T)
    result: Value = output(FloatOp.T)

    syntax = f"$value `to` ` ` `[` $min `,` $max `]` {FAST_MATH_CLAUSE} attr-dict `:` type($result)"


class Sincos(FloatOp, name="math.sincos"):
    """Sine and cosine together."""

    operand: Value = opdef.operand(FloatOp.T)
    sin: Value = output(FloatOp.T)
    cos: Value = output(FloatOp.T)

    syntax = f"$operand {FAST_MATH_CLAUSE} attr-dict `:` type($operand)"
    result_names = ("sin", "cos")
