"""Operators that combine the elements along an axis."""

from __future__ import annotations

from pyopt import ir
from pyopt.dialects.tosa.attributes import NAN_MODE, NanMode
from pyopt.dialects.tosa.base import Operator, require_axis
from pyopt.dialects.tosa.syntax import BARE_ENUM_SYNTAX
from pyopt.dialects.tosa.types import NUMBERS_WITH_AXES
from pyopt.ir import Shape, Value
from pyopt.opdef import I32, FoldResult, SameElementTypes, operand, output, prop
from pyopt.support.diagnostics import require


class Reduction(Operator, traits=(SameElementTypes,)):
    """The axis stays, with size one."""

    input: Value = operand(NUMBERS_WITH_AXES)
    axis: int = prop(I32)
    output: Value = output(NUMBERS_WITH_AXES)

    def infer_shape(self) -> Shape | None:
        if not self.input.type.is_ranked:
            return None
        return (*self.input.shape[: self.axis], 1, *self.input.shape[self.axis + 1 :])

    def verify_signature(self) -> None:
        require_axis(self.axis, self.input, self.output)
        self.require_inferred_shape()
        is_reduced = not self.output.type.is_ranked or ir.sizes_agree(self.output.shape[self.axis], 1)
        require(is_reduced, "expect reduced dimension size to be 1")

    def fold(self) -> FoldResult:
        return self.input if self.input.type.is_ranked and self.input.shape[self.axis] == 1 else None


class ReduceAll(Reduction, name="tosa.reduce_all"):
    """Whether all elements along an axis hold."""


class ReduceAny(Reduction, name="tosa.reduce_any"):
    """Whether any element along an axis holds."""


class ReduceSum(Reduction, name="tosa.reduce_sum"):
    """The sum along an axis."""


class ReduceProduct(Reduction, name="tosa.reduce_product"):
    """The product along an axis."""


class ExtremeReduction(Reduction):
    """If NaN is ignored, it is the result only where there is nothing else."""

    nan_mode: NanMode = prop(NAN_MODE, default=NanMode.PROPAGATE)

    syntax = BARE_ENUM_SYNTAX


class ReduceMax(ExtremeReduction, name="tosa.reduce_max"):
    """The maximum along an axis."""


class ReduceMin(ExtremeReduction, name="tosa.reduce_min"):
    """The minimum along an axis."""


class ArgMax(Operator, name="tosa.argmax"):
    """The first position of the maximum along an axis, which the result lacks."""

    input: Value = operand(NUMBERS_WITH_AXES)
    axis: int = prop(I32)
    nan_mode: NanMode = prop(NAN_MODE, default=NanMode.PROPAGATE)

    syntax = BARE_ENUM_SYNTAX

    def infer_shape(self) -> Shape | None:
        if not self.input.type.is_ranked:
            return None
        return self.input.shape[: self.axis] + self.input.shape[self.axis + 1 :]

    def verify_signature(self) -> None:
        require(isinstance(self.output.element, ir.IntegerType), "result tensor is not of integer type")
        require_axis(self.axis, self.input)
        self.require_inferred_shape()

    def fold(self) -> FoldResult:
        has_one_choice = self.input.type.is_static and self.input.shape[self.axis] == 1
        return ir.DenseElements.splat(self.output.type, 0) if has_one_choice and self.output.type.is_static else None
