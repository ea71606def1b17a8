"""Floating-point arithmetic."""

from __future__ import annotations

from typing import ClassVar

from pyopt import opdef
from pyopt.dialects.arith.flags import FAST_MATH, FAST_MATH_CLAUSE, FastMath
from pyopt.ir import Value
from pyopt.opdef import FLOAT_LIKE, Commutative, Elementwise, Op, Pure, SameType, output, prop


class FloatOp(Op, traits=(Pure, Elementwise)):
    T: ClassVar[SameType] = SameType(FLOAT_LIKE)

    fastmath: FastMath = prop(FAST_MATH, default=FastMath.NONE, kw_only=True)


class FloatUnary(FloatOp):
    operand: Value = opdef.operand(FloatOp.T)
    result: Value = output(FloatOp.T)

    syntax = f"$operand {FAST_MATH_CLAUSE} attr-dict `:` type($result)"


class FloatBinary(FloatOp):
    lhs: Value = opdef.operand(FloatOp.T)
    rhs: Value = opdef.operand(FloatOp.T)
    result: Value = output(FloatOp.T)

    syntax = f"$lhs `,` $rhs {FAST_MATH_CLAUSE} attr-dict `:` type($result)"


class NegF(FloatUnary, name="arith.negf"):
    """Floating-point negation."""


class AddF(FloatBinary, name="arith.addf", traits=(Commutative,)):
    """Floating-point addition."""


class SubF(FloatBinary, name="arith.subf"):
    """Floating-point subtraction."""


class MulF(FloatBinary, name="arith.mulf", traits=(Commutative,)):
    """Floating-point multiplication."""


class DivF(FloatBinary, name="arith.divf"):
    """Floating-point division."""


class RemF(FloatBinary, name="arith.remf"):
    """Floating-point remainder, with the sign of the dividend."""


class MaximumF(FloatBinary, name="arith.maximumf", traits=(Commutative,)):
    """The maximum, or NaN if either operand is."""


class MinimumF(FloatBinary, name="arith.minimumf", traits=(Commutative,)):
    """The minimum, or NaN if either operand is."""


class MaxNumF(FloatBinary, name="arith.maxnumf", traits=(Commutative,)):
    """The maximum, ignoring a NaN."""


class MinNumF(FloatBinary, name="arith.minnumf", traits=(Commutative,)):
    """The minimum, ignoring a NaN."""
