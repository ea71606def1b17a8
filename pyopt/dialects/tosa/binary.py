"""Elementwise operators of two inputs, and `select`."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from typing import ClassVar

from pyopt import ir
from pyopt.dialects.tosa.attributes import NAN_MODE, NanMode
from pyopt.dialects.tosa.base import broadcast_shape, require_same_elements, require_same_rank
from pyopt.dialects.tosa.constants import is_splat_of
from pyopt.dialects.tosa.elementwise import ElementwiseOperator
from pyopt.dialects.tosa.syntax import BARE_ENUM_SYNTAX
from pyopt.dialects.tosa.types import BOOLEANS, NUMBERS, any_of, one_value, storage_type, tensor_of
from pyopt.folding import float_math
from pyopt.ir import FloatAttr, IntegerAttr, ScalarAttr, Value, splat_of
from pyopt.opdef import BOOLEAN, Commutative, FoldResult, SameElementTypes, operand, output, prop
from pyopt.support.diagnostics import require


class Binary(ElementwiseOperator):
    input1: Value = operand(NUMBERS)
    input2: Value = operand(NUMBERS)

    def fold_arithmetic(
        self, floats: Callable[[FloatAttr, FloatAttr], FloatAttr | None], ints: Callable[[int, int], int]
    ) -> FoldResult:
        element = self.output.element
        if ir.is_float(element):
            return self.fold_splats(floats)
        return self.fold_splats(lambda x, y: IntegerAttr(ints(x.value, y.value), element))

    def fold_identity(self, identity: float, *, either_side: bool) -> Value | None:
        """The other input, where one is a splat of exactly this number."""
        if not self.input1.element.width or (wanted := ir.scalar_attr(identity, self.input1.element)).value != identity:
            return None
        if splat_of(self.input2) is wanted and self.unless_broadcast(self.input1):
            return self.input1
        return self.unless_broadcast(self.input2) if either_side and splat_of(self.input1) is wanted else None


class Arithmetic(Binary, traits=(SameElementTypes,)):
    """The result has the element type of the inputs."""


class Add(Arithmetic, name="tosa.add", traits=(Commutative,)):
    """Addition."""

    def fold(self) -> FoldResult:
        # Not +0.0, which turns -0.0 into +0.0.
        return self.fold_identity(-0.0, either_side=True) or self.fold_arithmetic(float_math.add, operator.add)


class Sub(Arithmetic, name="tosa.sub"):
    """Subtraction."""

    def fold(self) -> FoldResult:
        return self.fold_identity(0.0, either_side=False) or self.fold_arithmetic(float_math.subtract, operator.sub)


class Mul(Binary, name="tosa.mul"):
    """Multiplication. Integers are widened first, and an i32 product is then shifted right, with rounding."""

    shift: Value = operand(one_value(any_of(ir.i8)))

    @property
    def inputs(self) -> Sequence[Value]:
        return self.operands[:2]

    def verify_signature(self) -> None:
        lhs, rhs, result = (storage_type(each.type) for each in (*self.inputs, self.output))
        if isinstance(result, ir.IntegerType):
            require(lhs is rhs and isinstance(lhs, ir.IntegerType), "requires the same element type for all operands")
            require(lhs.width <= result.width, "invalid data type size for operands or result")
        else:
            require(lhs is rhs is result, "requires the same element type for all operands and results")
        require_same_rank(*self.inputs, self.output)
        broadcast_shape(self.inputs)

    def verify(self) -> None:
        if ir.is_float(self.output.element) and (shift := splat_of(self.shift)):
            require(shift.value == 0, "require shift to be 0 for float type")

    def fold(self) -> FoldResult:
        number, result = splat_of(self.shift), self.output.type
        if not isinstance(number, IntegerAttr) or not 0 <= (shift := number.value) < 64:
            return None
        is_zero = isinstance(result.element, ir.IntegerType) and any(is_splat_of(each, 0) for each in self.inputs)
        if is_zero and result.is_static:  # Not for floats: infinity times zero is NaN.
            return ir.DenseElements.splat(result, 0)
        return self.fold_identity(1 << shift, either_side=True) or self.fold_arithmetic(
            float_math.multiply, lambda x, y: (x * y + (1 << shift >> 1)) >> shift
        )


_DIVISIBLE = tensor_of(any_of(ir.i32, ir.i64))


class IntDiv(Arithmetic, name="tosa.intdiv"):
    """Integer division, rounded towards zero."""

    input1: Value = operand(_DIVISIBLE)
    input2: Value = operand(_DIVISIBLE)

    def is_speculatable(self) -> bool:
        divisor = splat_of(self.input2)
        is_safe = isinstance(divisor, IntegerAttr) and divisor.signed not in (0, -1)
        return is_safe and super().is_speculatable()

    def fold(self) -> FoldResult:
        if is_splat_of(self.input2, 0):
            return None
        if is_splat_of(self.input1, 0) and self.output.type.is_static:
            return ir.DenseElements.splat(self.output.type, 0)
        return self.fold_identity(1, either_side=False) or self.fold_arithmetic(
            float_math.divide, lambda x, y: abs(x) // abs(y) * (-1 if x * y < 0 else 1)
        )


class Pow(Arithmetic, name="tosa.pow"):
    """The first input to the power of the second."""


class Extremum(Arithmetic, traits=(Commutative,)):
    nan_mode: NanMode = prop(NAN_MODE, default=NanMode.PROPAGATE)

    syntax = BARE_ENUM_SYNTAX


class Maximum(Extremum, name="tosa.maximum"):
    """The larger input."""


class Minimum(Extremum, name="tosa.minimum"):
    """The smaller input."""


class BitwiseAnd(Arithmetic, name="tosa.bitwise_and", traits=(Commutative,)):
    """The bits that both inputs have."""


class BitwiseOr(Arithmetic, name="tosa.bitwise_or", traits=(Commutative,)):
    """The bits that either input has."""


class BitwiseXor(Arithmetic, name="tosa.bitwise_xor", traits=(Commutative,)):
    """The bits that just one input has."""


class ArithmeticRightShift(Arithmetic, name="tosa.arithmetic_right_shift"):
    """Shifts right and keeps the sign. With `round`, the last bit to leave is added."""

    round: bool = prop(BOOLEAN)


class LogicalLeftShift(Arithmetic, name="tosa.logical_left_shift"):
    """Shifts left."""


class LogicalRightShift(Arithmetic, name="tosa.logical_right_shift"):
    """Shifts right, and fills with zeros."""


class Logical(Arithmetic, traits=(Commutative,)):
    input1: Value = operand(BOOLEANS)
    input2: Value = operand(BOOLEANS)


class LogicalAnd(Logical, name="tosa.logical_and"):
    """Whether both inputs hold."""


class LogicalOr(Logical, name="tosa.logical_or"):
    """Whether either input holds."""


class LogicalXor(Logical, name="tosa.logical_xor"):
    """Whether just one input holds."""


class Comparison(Binary):
    """Any comparison with NaN is false."""

    output: Value = output(BOOLEANS)

    holds_for: ClassVar[tuple[int, ...]]
    """The signs that the first input less the second may have."""

    def verify_signature(self) -> None:
        require(self.input1.element is self.input2.element, "requires the same element type for all operands")
        super().verify_signature()

    def fold(self) -> FoldResult:
        return self.fold_splats(lambda x, y: IntegerAttr(compare(x, y) in self.holds_for, ir.i1))


class Equal(Comparison, name="tosa.equal", traits=(Commutative,)):
    """Whether the inputs are equal."""

    holds_for = (0,)

    def fold(self) -> FoldResult:
        is_reflexive = self.input1 is self.input2 and isinstance(self.input1.element, ir.IntegerType)
        if is_reflexive and self.output.type.is_static:
            return ir.DenseElements.splat(self.output.type, True)
        return super().fold()


class Greater(Comparison, name="tosa.greater"):
    """Whether the first input is the larger."""

    holds_for = (1,)


class GreaterEqual(Comparison, name="tosa.greater_equal"):
    """Whether the first input is at least the second."""

    holds_for = (0, 1)


class Select(ElementwiseOperator, name="tosa.select"):
    """The second input where the first holds, and the third elsewhere."""

    input1: Value = operand(BOOLEANS)
    input2: Value = operand(NUMBERS)
    input3: Value = operand(NUMBERS)

    def verify_signature(self) -> None:
        require_same_elements(self.input2, self.input3, self.output)
        super().verify_signature()

    def fold(self) -> FoldResult:
        if self.input2 is self.input3 or is_splat_of(self.input1, True):
            return self.unless_broadcast(self.input2)
        return self.unless_broadcast(self.input3) if is_splat_of(self.input1, False) else None


def compare(x: ScalarAttr, y: ScalarAttr) -> int | None:
    """-1, 0 or 1; None if either is NaN."""
    if isinstance(x, FloatAttr) and isinstance(y, FloatAttr):
        return float_math.compare(x, y)
    return (x.value > y.value) - (x.value < y.value)
