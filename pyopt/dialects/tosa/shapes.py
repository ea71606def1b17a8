"""Arithmetic on shapes, which a compiler does before the model runs."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects.tosa.base import MakesShape, TakesShapes, length_of, require_axis
from pyopt.dialects.tosa.constants import known_integers
from pyopt.dialects.tosa.syntax import PLAIN_SYNTAX
from pyopt.dialects.tosa.types import NUMBERS_WITH_AXES, SHAPE, any_of, one_value
from pyopt.interfaces.speculation import Speculatable
from pyopt.ir import Value
from pyopt.opdef import I32, NoMemoryEffect, Op, Pure, operand, operands, output, prop
from pyopt.support.diagnostics import require


class ShapeOperator(Op, traits=(NoMemoryEffect, MakesShape, TakesShapes)):
    output: Value = output(SHAPE)

    syntax = PLAIN_SYNTAX


class Dim(ShapeOperator, Speculatable, name="tosa.dim"):
    """The size of a tensor along an axis."""

    input1: Value = operand(NUMBERS_WITH_AXES)
    axis: int = prop(I32)

    def verify_signature(self) -> None:
        require(length_of(self.output) == 1, "expect output shape type to contain one element")
        require_axis(self.axis, self.input1)

    def is_speculatable(self) -> bool:
        return self.input1.type.is_ranked


class ConcatShape(ShapeOperator, name="tosa.concat_shape", traits=(Pure,)):
    """The sizes of several shapes, one after another."""

    input: Sequence[Value] = operands(SHAPE)

    def verify_signature(self) -> None:
        total = sum(map(length_of, self.input))
        require(length_of(self.output) == total, "expect the result to have {} sizes", total)


class SliceShape(ShapeOperator, name="tosa.slice_shape"):
    """A run of the sizes in a shape."""

    input: Value = operand(SHAPE)
    start: Value = operand(one_value(any_of(ir.i32)))
    size: Value = operand(one_value(any_of(ir.i32)))

    def verify(self) -> None:
        start, size = known_integers(self.start), known_integers(self.size)
        require(not start or start[0] >= 0, "expected non-negative start index")
        if size:
            require(0 < size[0] == length_of(self.output), "expected a positive size, equal to that of the result")
            require(not start or start[0] + size[0] <= length_of(self.input), "the slice ends outside the shape")


class ElementwiseShape(ShapeOperator):
    def verify_signature(self) -> None:
        require(all(each.type is self.output.type for each in self.operands), "operands don't have matching ranks")


class UnaryShape(ElementwiseShape):
    input: Value = operand(SHAPE)


class BinaryShape(ElementwiseShape):
    input1: Value = operand(SHAPE)
    input2: Value = operand(SHAPE)


class AddShape(BinaryShape, name="tosa.add_shape", traits=(Pure,)):
    """The sum of each pair of sizes."""


class SubShape(BinaryShape, name="tosa.sub_shape", traits=(Pure,)):
    """The difference of each pair of sizes."""


class MulShape(BinaryShape, name="tosa.mul_shape", traits=(Pure,)):
    """The product of each pair of sizes."""


class DivCeilShape(BinaryShape, name="tosa.div_ceil_shape"):
    """The quotient of each pair of sizes, rounded up."""


class DivFloorShape(BinaryShape, name="tosa.div_floor_shape"):
    """The quotient of each pair of sizes, rounded down."""


class ModShape(BinaryShape, name="tosa.mod_shape"):
    """The remainder of each pair of sizes."""


class MaxShape(BinaryShape, name="tosa.max_shape", traits=(Pure,)):
    """The larger of each pair of sizes."""


class MinShape(BinaryShape, name="tosa.min_shape", traits=(Pure,)):
    """The smaller of each pair of sizes."""


class Exp2Shape(UnaryShape, name="tosa.exp2_shape"):
    """Two to the power of each size."""


class Log2CeilShape(UnaryShape, name="tosa.log2_ceil_shape"):
    """The binary logarithm of each size, rounded up."""


class Log2FloorShape(UnaryShape, name="tosa.log2_floor_shape"):
    """The binary logarithm of each size, rounded down."""
