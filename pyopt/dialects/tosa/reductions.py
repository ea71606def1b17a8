"""Operators that combine the elements along an axis."""

from __future__ import annotations

from pyopt.dialects.tosa.base import Operator
from pyopt.ir import Value
from pyopt.opdef import ANY_TENSOR, I32, SameElementTypes, operand, prop
from pyopt.support.diagnostics import require


class ReduceSum(Operator, name="tosa.reduce_sum", traits=(SameElementTypes,)):
    """The sum along an axis, which stays with size one."""

    input: Value = operand(ANY_TENSOR)
    axis: int = prop(I32)

    def verify_signature(self) -> None:
        require(0 <= self.axis < self.input.rank, "expect the axis to be a dimension of the input")


class MatMul(Operator, name="tosa.matmul"):
    """A batch of matrix products."""

    a: Value = operand(ANY_TENSOR.ranked(3))
    b: Value = operand(ANY_TENSOR.ranked(3))
    a_zp: Value = operand(ANY_TENSOR)
    b_zp: Value = operand(ANY_TENSOR)
