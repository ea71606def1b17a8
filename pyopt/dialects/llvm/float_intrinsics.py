"""The intrinsics on floats, which work on each lane of a vector."""

from __future__ import annotations

from typing import ClassVar, Final

from pyopt.dialects.llvm.arithmetic import WithFastMath
from pyopt.dialects.llvm.types import AGGREGATE, INTEGERS, REALS, StructType
from pyopt.ir import Value
from pyopt.opdef import I32, Derived, Elementwise, Op, Pure, SameType, booleans_like, operand, output, prop

LIKE_A_CALL: Final = "`(` operands `)` attr-dict `:` functional-type(operands, results)"


class FloatIntrinsic(WithFastMath, traits=(Pure, Elementwise)):
    T: ClassVar[SameType] = SameType(REALS)

    a: Value = operand(T)
    res: Value = output(T)

    syntax = LIKE_A_CALL


class _Binary(FloatIntrinsic):
    b: Value = operand(FloatIntrinsic.T)


class _Ternary(_Binary):
    c: Value = operand(FloatIntrinsic.T)


class FAbs(FloatIntrinsic, name="llvm.intr.fabs"):
    """The magnitude."""


class Ceil(FloatIntrinsic, name="llvm.intr.ceil"):
    """Rounds up to an integer."""


class Floor(FloatIntrinsic, name="llvm.intr.floor"):
    """Rounds down to an integer."""


class FTrunc(FloatIntrinsic, name="llvm.intr.trunc"):
    """Rounds toward zero to an integer."""


class Round(FloatIntrinsic, name="llvm.intr.round"):
    """The nearest integer, with ties away from zero."""


class RoundEven(FloatIntrinsic, name="llvm.intr.roundeven"):
    """The nearest integer, with ties to the even one."""


class Rint(FloatIntrinsic, name="llvm.intr.rint"):
    """Rounds to an integer in the current mode."""


class NearbyInt(FloatIntrinsic, name="llvm.intr.nearbyint"):
    """As `rint`, but it never signals an inexact result."""


class Sqrt(FloatIntrinsic, name="llvm.intr.sqrt"):
    """The square root."""


class Exp(FloatIntrinsic, name="llvm.intr.exp"):
    """e to a power."""


class Exp2(FloatIntrinsic, name="llvm.intr.exp2"):
    """2 to a power."""


class Exp10(FloatIntrinsic, name="llvm.intr.exp10"):
    """10 to a power."""


class Log(FloatIntrinsic, name="llvm.intr.log"):
    """The natural logarithm."""


class Log2(FloatIntrinsic, name="llvm.intr.log2"):
    """The logarithm to base 2."""


class Log10(FloatIntrinsic, name="llvm.intr.log10"):
    """The logarithm to base 10."""


class Sin(FloatIntrinsic, name="llvm.intr.sin"):
    """The sine."""


class Cos(FloatIntrinsic, name="llvm.intr.cos"):
    """The cosine."""


class Tan(FloatIntrinsic, name="llvm.intr.tan"):
    """The tangent."""


class ASin(FloatIntrinsic, name="llvm.intr.asin"):
    """The inverse sine."""


class ACos(FloatIntrinsic, name="llvm.intr.acos"):
    """The inverse cosine."""


class ATan(FloatIntrinsic, name="llvm.intr.atan"):
    """The inverse tangent."""


class Sinh(FloatIntrinsic, name="llvm.intr.sinh"):
    """The hyperbolic sine."""


class Cosh(FloatIntrinsic, name="llvm.intr.cosh"):
    """The hyperbolic cosine."""


class Tanh(FloatIntrinsic, name="llvm.intr.tanh"):
    """The hyperbolic tangent."""


class ATan2(_Binary, name="llvm.intr.atan2"):
    """The angle of the point (b, a)."""


class Pow(_Binary, name="llvm.intr.pow"):
    """`a` to the power `b`."""


class CopySign(_Binary, name="llvm.intr.copysign"):
    """The magnitude of `a` with the sign of `b`."""


class MaxNum(_Binary, name="llvm.intr.maxnum"):
    """The greater operand, or the one that is not a NaN."""


class MinNum(_Binary, name="llvm.intr.minnum"):
    """The lesser operand, or the one that is not a NaN."""


class Maximum(_Binary, name="llvm.intr.maximum"):
    """The greater operand. A NaN wins, and 0.0 is above -0.0."""


class Minimum(_Binary, name="llvm.intr.minimum"):
    """The lesser operand. A NaN wins, and -0.0 is below 0.0."""


class FMA(_Ternary, name="llvm.intr.fma"):
    """`a * b + c`, rounded once."""


class FMulAdd(_Ternary, name="llvm.intr.fmuladd"):
    """`a * b + c`, rounded once or twice, whichever is faster."""


class _WithExponent(FloatIntrinsic):
    power: Value = operand(INTEGERS)


class PowI(_WithExponent, name="llvm.intr.powi"):
    """A float to an integer power."""


class LoadExp(_WithExponent, name="llvm.intr.ldexp"):
    """A float times 2 to an integer power."""


class _FromFloat(Op, traits=(Pure,)):
    a: Value = operand(REALS)
    res: Value = output(INTEGERS)

    syntax = LIKE_A_CALL


class LRound(_FromFloat, name="llvm.intr.lround"):
    """`round`, as a C `long`."""


class LLRound(_FromFloat, name="llvm.intr.llround"):
    """`round`, as a C `long long`."""


class LRint(_FromFloat, name="llvm.intr.lrint"):
    """`rint`, as a C `long`."""


class LLRint(_FromFloat, name="llvm.intr.llrint"):
    """`rint`, as a C `long long`."""


class FractionExp(_FromFloat, WithFastMath, name="llvm.intr.frexp"):
    """A struct of the fraction and the exponent."""

    res: Value = output(AGGREGATE)


class SinCos(_FromFloat, WithFastMath, name="llvm.intr.sincos"):
    """A struct of the sine and the cosine."""

    res: Value = output(Derived("a", lambda type: StructType((type, type))))


class IsFPClass(Op, name="llvm.intr.is.fpclass", traits=(Pure, Elementwise)):
    """Whether a float is of a class that `bit` selects.

    From the low bit: signaling NaN, quiet NaN, and then from negative infinity up through normal, subnormal and zero.
    """

    a: Value = operand(REALS)
    bit: int = prop(I32)
    res: Value = output(booleans_like("a"))
