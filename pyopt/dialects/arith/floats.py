"""Floating-point arithmetic."""

from __future__ import annotations

import math
from typing import ClassVar

from pyopt import opdef
from pyopt.dialects.arith.flags import FAST_MATH, FAST_MATH_CLAUSE, FastMath
from pyopt.folding import float_math
from pyopt.folding.elementwise import ScalarRule, fold_elementwise, is_float
from pyopt.ir import Value
from pyopt.opdef import FLOAT_LIKE, Commutative, Elementwise, FoldResult, Op, Pure, SameType, output, prop


class FloatOp(Op, traits=(Pure, Elementwise)):
    T: ClassVar[SameType] = SameType(FLOAT_LIKE)

    fastmath: FastMath = prop(FAST_MATH, default=FastMath.NONE, kw_only=True)

    rule: ClassVar[ScalarRule | None] = None
    """The result for constant operands."""

    def fold(self) -> FoldResult:
        rule = type(self).rule
        return fold_elementwise(rule, *self.operands, type=self.result_type, kernel=self.name) if rule else None


class FloatUnary(FloatOp):
    operand: Value = opdef.operand(FloatOp.T)
    result: Value = output(FloatOp.T)

    syntax = f"$operand {FAST_MATH_CLAUSE} attr-dict `:` type($result)"


class FloatBinary(FloatOp):
    lhs: Value = opdef.operand(FloatOp.T)
    rhs: Value = opdef.operand(FloatOp.T)
    result: Value = output(FloatOp.T)

    syntax = f"$lhs `,` $rhs {FAST_MATH_CLAUSE} attr-dict `:` type($result)"

    identity: ClassVar[float | None] = None
    """The right operand with which the result is the left one, be that a zero of either sign or NaN."""

    def fold(self) -> FoldResult:
        return self.lhs if self.identity is not None and is_float(self.rhs, self.identity) else super().fold()


class NegF(FloatUnary, name="arith.negf"):
    """Floating-point negation."""

    rule = float_math.negate

    def fold(self) -> FoldResult:
        inner = self.operand.defined_by(NegF)
        return inner.operand if inner else super().fold()


class AddF(FloatBinary, name="arith.addf", traits=(Commutative,)):
    """Floating-point addition."""

    rule = float_math.add
    identity = -0.0  # Not +0.0: -0.0 + 0.0 is +0.0.


class SubF(FloatBinary, name="arith.subf"):
    """Floating-point subtraction."""

    rule = float_math.subtract
    identity = 0.0


class MulF(FloatBinary, name="arith.mulf", traits=(Commutative,)):
    """Floating-point multiplication."""

    rule = float_math.multiply
    identity = 1.0

    def fold(self) -> FoldResult:
        if FastMath.NNAN | FastMath.NSZ in self.fastmath and (is_float(self.rhs, 0.0) or is_float(self.rhs, -0.0)):
            return self.rhs
        return super().fold()


class DivF(FloatBinary, name="arith.divf"):
    """Floating-point division."""

    rule = float_math.divide
    identity = 1.0


class RemF(FloatBinary, name="arith.remf"):
    """Floating-point remainder, with the sign of the dividend."""

    rule = float_math.remainder


class _Extreme(FloatBinary, traits=(Commutative,)):
    def fold(self) -> FoldResult:
        return self.lhs if self.lhs is self.rhs else super().fold()


class MaximumF(_Extreme, name="arith.maximumf"):
    """The maximum, or NaN if either operand is."""

    rule = float_math.maximum
    identity = -math.inf


class MinimumF(_Extreme, name="arith.minimumf"):
    """The minimum, or NaN if either operand is."""

    rule = float_math.minimum
    identity = math.inf


class MaxNumF(_Extreme, name="arith.maxnumf"):
    """The maximum, ignoring a NaN."""

    rule = float_math.maximum_number
    identity = math.nan


class MinNumF(_Extreme, name="arith.minnumf"):
    """The minimum, ignoring a NaN."""

    rule = float_math.minimum_number
    identity = math.nan
