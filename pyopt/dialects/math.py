"""The math dialect."""

from __future__ import annotations

from typing import ClassVar

from pyopt import opdef
from pyopt.dialects.arith import FAST_MATH_CLAUSE, FloatBinary, FloatOp, FloatUnary, IntBinary
from pyopt.dialects.arith import materialize_constant as materialize_constant
from pyopt.ir import Value
from pyopt.opdef import INTEGER_LIKE, Elementwise, Op, Pure, SameShapes, SameType, booleans_like, operand, output


class IntUnary(Op, traits=(Pure, Elementwise)):
    T: ClassVar[SameType] = SameType(INTEGER_LIKE)

    operand: Value = opdef.operand(T)
    result: Value = output(T)

    syntax = "$operand attr-dict `:` type($result)"


class _Classification(FloatOp):
    operand: Value = opdef.operand(FloatOp.T)
    result: Value = output(booleans_like("operand"))

    syntax = "$operand attr-dict `:` type($operand)"


class AbsF(FloatUnary, name="math.absf"):
    """Absolute value."""


class Acos(FloatUnary, name="math.acos"):
    """Inverse cosine."""


class Acosh(FloatUnary, name="math.acosh"):
    """Inverse hyperbolic cosine."""


class Asin(FloatUnary, name="math.asin"):
    """Inverse sine."""


class Asinh(FloatUnary, name="math.asinh"):
    """Inverse hyperbolic sine."""


class Atan(FloatUnary, name="math.atan"):
    """Inverse tangent."""


class Atanh(FloatUnary, name="math.atanh"):
    """Inverse hyperbolic tangent."""


class Cbrt(FloatUnary, name="math.cbrt"):
    """Cube root."""


class Ceil(FloatUnary, name="math.ceil"):
    """Rounds up."""


class Cos(FloatUnary, name="math.cos"):
    """Cosine."""


class Cosh(FloatUnary, name="math.cosh"):
    """Hyperbolic cosine."""


class Erf(FloatUnary, name="math.erf"):
    """The error function."""


class Erfc(FloatUnary, name="math.erfc"):
    """One minus the error function."""


class Exp(FloatUnary, name="math.exp"):
    """A power of e."""


class Exp2(FloatUnary, name="math.exp2"):
    """A power of two."""


class ExpM1(FloatUnary, name="math.expm1"):
    """A power of e, minus one."""


class Floor(FloatUnary, name="math.floor"):
    """Rounds down."""


class Log(FloatUnary, name="math.log"):
    """Natural logarithm."""


class Log10(FloatUnary, name="math.log10"):
    """Logarithm to base ten."""


class Log1p(FloatUnary, name="math.log1p"):
    """Natural logarithm of one plus the operand."""


class Log2(FloatUnary, name="math.log2"):
    """Logarithm to base two."""


class Round(FloatUnary, name="math.round"):
    """Rounds to nearest, ties away from zero."""


class RoundEven(FloatUnary, name="math.roundeven"):
    """Rounds to nearest, ties to even."""


class Rsqrt(FloatUnary, name="math.rsqrt"):
    """One over the square root."""


class Sin(FloatUnary, name="math.sin"):
    """Sine."""


class Sinh(FloatUnary, name="math.sinh"):
    """Hyperbolic sine."""


class Sqrt(FloatUnary, name="math.sqrt"):
    """Square root."""


class Tan(FloatUnary, name="math.tan"):
    """Tangent."""


class Tanh(FloatUnary, name="math.tanh"):
    """Hyperbolic tangent."""


class Trunc(FloatUnary, name="math.trunc"):
    """Rounds toward zero."""


class Atan2(FloatBinary, name="math.atan2"):
    """The angle of the point (rhs, lhs)."""


class CopySign(FloatBinary, name="math.copysign"):
    """The magnitude of one float with the sign of another."""


class PowF(FloatBinary, name="math.powf"):
    """A float to a float power."""


class AbsI(IntUnary, name="math.absi"):
    """Absolute value of a signed integer."""


class CountLeadingZeros(IntUnary, name="math.ctlz"):
    """The number of zeros above the highest set bit."""


class CountTrailingZeros(IntUnary, name="math.cttz"):
    """The number of zeros below the lowest set bit."""


class CtPop(IntUnary, name="math.ctpop"):
    """The number of set bits."""


class IsFinite(_Classification, name="math.isfinite"):
    """Whether a float is neither infinite nor NaN."""


class IsInf(_Classification, name="math.isinf"):
    """Whether a float is infinite."""


class IsNaN(_Classification, name="math.isnan"):
    """Whether a float is NaN."""


class IsNormal(_Classification, name="math.isnormal"):
    """Whether a float is finite, and neither zero nor subnormal."""


class IPowI(IntBinary, name="math.ipowi", traits=(Pure,)):
    """A signed integer to a signed power."""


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
