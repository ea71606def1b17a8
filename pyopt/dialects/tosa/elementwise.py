"""Operators that work on each element. Dimensions of size one broadcast."""

from __future__ import annotations

from pyopt import ir
from pyopt.dialects.tosa.base import NAN_MODE, NanMode, Operator
from pyopt.ir import DYNAMIC, Attribute, Value
from pyopt.opdef import ANY_TENSOR, ATTRIBUTE, Commutative, SameElementTypes, SameShapes, operand, prop
from pyopt.support.diagnostics import require


class Binary(Operator):
    input1: Value = operand(ANY_TENSOR)
    input2: Value = operand(ANY_TENSOR)

    def verify_signature(self) -> None:
        shapes = [value.shape for value in (self.input1, self.input2, self.output) if value.type.is_ranked]
        require(len(set(map(len, shapes))) <= 1, "operands and result don't have matching ranks")
        for sizes in zip(*shapes, strict=True):
            require(len(set(sizes) - {1, DYNAMIC}) <= 1, "operands don't have broadcast-compatible shapes")


class Add(Binary, name="tosa.add", traits=(Commutative, SameElementTypes)):
    """Addition."""


class Sub(Binary, name="tosa.sub", traits=(SameElementTypes,)):
    """Subtraction."""


class Pow(Binary, name="tosa.pow", traits=(SameElementTypes,)):
    """The first input to the power of the second."""


class Mul(Binary, name="tosa.mul"):
    """Multiplication. An i32 product is then shifted right, with rounding."""

    shift: Value = operand(ANY_TENSOR)


class Reciprocal(Operator, name="tosa.reciprocal", traits=(SameShapes, SameElementTypes)):
    """One over the input."""

    input1: Value = operand(ANY_TENSOR)


class Clamp(Operator, name="tosa.clamp", traits=(SameShapes, SameElementTypes)):
    """Limits the input to a range."""

    input: Value = operand(ANY_TENSOR)
    min_val: Attribute = prop(ATTRIBUTE)
    max_val: Attribute = prop(ATTRIBUTE)
    nan_mode: NanMode = prop(NAN_MODE, default=NanMode.PROPAGATE)

    def verify_signature(self) -> None:
        fits = ir.type_of(self.min_val) is ir.type_of(self.max_val) is self.input.element
        require(fits, "min/max attributes types are incompatible with input/output element types")
