"""Elementwise operators of one input."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pyopt import ir
from pyopt.dialects.tosa.attributes import NAN_MODE, NanMode
from pyopt.dialects.tosa.base import (
    Operator,
    ranked_shape,
    require_same_elements,
    require_same_rank,
    require_zero_point,
)
from pyopt.dialects.tosa.binary import compare
from pyopt.dialects.tosa.elementwise import ElementwiseOperator
from pyopt.dialects.tosa.syntax import BARE_ENUM_SYNTAX
from pyopt.dialects.tosa.types import BOOLEANS, NUMBERS, ZERO_POINT, of_rank, storage_type, tensor_of
from pyopt.folding import float_math
from pyopt.ir import DYNAMIC, Attribute, ScalarAttr, Shape, Value
from pyopt.opdef import FLOAT, AttributeKind, FoldResult, SameElementTypes, operand, prop
from pyopt.support.diagnostics import require

_BOUND: AttributeKind[Any] = AttributeKind("an integer or a float", Attribute, lambda it: isinstance(it, ScalarAttr))


class Activation(ElementwiseOperator, traits=(SameElementTypes,)):
    input: Value = operand(NUMBERS)


class Clamp(Activation, name="tosa.clamp"):
    """Limits the input to a range. If NaN is ignored, it becomes the lower bound."""

    min_val: ScalarAttr = prop(_BOUND)
    max_val: ScalarAttr = prop(_BOUND)
    nan_mode: NanMode = prop(NAN_MODE, default=NanMode.PROPAGATE)

    syntax = BARE_ENUM_SYNTAX

    def verify_signature(self) -> None:
        super().verify_signature()
        low, high = self.min_val, self.max_val
        fits = low.type is high.type is storage_type(self.input.type)
        require(fits, "min/max attributes types are incompatible with input/output element types")
        order = compare(low, high)
        require(order is not None, "min/max attributes should not be 'NaN'")
        require(order != 1, "expected min_val <= max_val, got min_val={}, max_val={}", low, high)


class Erf(Activation, name="tosa.erf"):
    """The error function."""


class Sigmoid(Activation, name="tosa.sigmoid"):
    """The logistic function."""


class Tanh(Activation, name="tosa.tanh"):
    """The hyperbolic tangent."""


class Unary(ElementwiseOperator, traits=(SameElementTypes,)):
    input1: Value = operand(NUMBERS)


class Abs(Unary, name="tosa.abs"):
    """The absolute value."""

    def fold(self) -> FoldResult:
        return self.input1 if self.input1.defined_by(Abs) else None


class BitwiseNot(Unary, name="tosa.bitwise_not"):
    """Flips every bit."""


class LogicalNot(Unary, name="tosa.logical_not"):
    """Whether the input is false."""

    input1: Value = operand(BOOLEANS)


class Clz(Unary, name="tosa.clz"):
    """The number of leading zero bits."""


class Ceil(Unary, name="tosa.ceil"):
    """Rounds up."""


class Floor(Unary, name="tosa.floor"):
    """Rounds down."""


class Cos(Unary, name="tosa.cos"):
    """The cosine."""

    input1: Value = operand(tensor_of(FLOAT))


class Sin(Unary, name="tosa.sin"):
    """The sine."""

    input1: Value = operand(tensor_of(FLOAT))


class Exp(Unary, name="tosa.exp"):
    """The natural exponential."""


class Log(Unary, name="tosa.log"):
    """The natural logarithm."""


class Reciprocal(Unary, name="tosa.reciprocal"):
    """One over the input."""

    def fold(self) -> FoldResult:
        return self.fold_splats(reciprocal) if ir.is_float(self.output.element) else None


class Rsqrt(Unary, name="tosa.rsqrt"):
    """One over the square root."""


class Negate(ElementwiseOperator, name="tosa.negate"):
    """Negation about the zero points. Integers saturate."""

    input1: Value = operand(NUMBERS)
    input1_zp: Value = operand(ZERO_POINT)
    output_zp: Value = operand(ZERO_POINT)

    @property
    def inputs(self) -> Sequence[Value]:
        return self.operands[:1]

    def verify(self) -> None:
        require_same_elements(self.input1, self.output)
        require_zero_point("input1", self.input1, self.input1_zp)
        require_zero_point("output", self.output, self.output_zp)

    def fold(self) -> FoldResult:
        inner = self.input1.defined_by(Negate)
        return inner.input1 if inner and ir.is_float(self.output.element) else None  # -128 would come back as -127.


class Table(Operator, name="tosa.table"):
    """Looks each i8 up in a table of 256, or interpolates each i16 in a table of 513."""

    input1: Value = operand(NUMBERS)
    table: Value = operand(of_rank(1, NUMBERS))

    def infer_shape(self) -> Shape | None:
        return ranked_shape(self.input1)

    def verify_signature(self) -> None:
        require_same_rank(self.input1, self.output)
        if self.input1.type.is_ranked and self.output.type.is_ranked:
            pairs = zip(self.input1.shape, self.output.shape, strict=True)
            require(all(new in (old, DYNAMIC) for old, new in pairs), "expected the result to have the input's shape")

    def is_speculatable(self) -> bool:
        entries = 256 if self.input1.element.width == 8 else 513
        return super().is_speculatable() and self.table.shape == (entries,)


def reciprocal(x: ir.FloatAttr) -> ir.FloatAttr | None:
    return float_math.divide(ir.FloatAttr.of(1, x.type), x)
