"""Operators that move elements and compute nothing."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects.tosa.base import SHAPE, Operator
from pyopt.ir import Value
from pyopt.opdef import ANY_TENSOR, I32_ARRAY, FoldResult, SameElementTypes, operand, prop
from pyopt.support.diagnostics import require


class Transpose(Operator, name="tosa.transpose", traits=(SameElementTypes,)):
    """Dimension `k` of the result is dimension `perms[k]` of the input."""

    input1: Value = operand(ANY_TENSOR)
    perms: Sequence[int] = prop(I32_ARRAY)

    def verify_signature(self) -> None:
        require(sorted(self.perms) == list(range(self.input1.rank)), "expected valid permutation indices")
        permuted = [self.input1.shape[dim] for dim in self.perms]
        require(ir.shapes_agree(permuted, self.output.shape), "expected the result to have the permuted shape")

    def fold(self) -> FoldResult:
        is_identity = list(self.perms) == sorted(self.perms) and self.input1.type is self.output.type
        return self.input1 if is_identity else None


class Reshape(Operator, name="tosa.reshape"):
    """The same elements in another shape. One size may be -1, which stands for whatever remains."""

    input1: Value = operand(ANY_TENSOR)
    shape: Value = operand(SHAPE)

    def verify_signature(self) -> None:
        old, new = self.input1.type, self.output.type
        if old.is_static and new.is_static:
            require(old.element_count == new.element_count, "cannot reshape {} into {}", old, new)

    def fold(self) -> FoldResult:
        if self.input1.type is self.output.type and self.output.type.is_static:
            return self.input1
        if inner := self.input1.defined_by(Reshape):
            self.input1 = inner.input1
            return self.output
        dense = self.input1.constant
        if isinstance(dense, ir.DenseElements) and self.output.type.is_static:
            return dense.reshaped(self.output.type) if dense.is_splat or self.input1.has_one_use else None
        return None


class Slice(Operator, name="tosa.slice"):
    """A box within the input."""

    input1: Value = operand(ANY_TENSOR)
    start: Value = operand(SHAPE)
    size: Value = operand(SHAPE)
