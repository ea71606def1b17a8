"""The base of the operators that work on each element. Dimensions of size one broadcast."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects.tosa.base import Operator, broadcast_shape, require_same_rank, require_shape
from pyopt.folding.elementwise import ScalarRule, is_too_wide
from pyopt.ir import DenseElements, Shape, Value, splat_of


class ElementwiseOperator(Operator):
    @property
    def inputs(self) -> Sequence[Value]:
        """The operands that broadcast, which zero points and shifts do not."""
        return self.operands

    def infer_shape(self) -> Shape | None:
        return broadcast_shape(self.inputs) if all(each.type.is_ranked for each in self.inputs) else None

    def verify_signature(self) -> None:
        require_same_rank(*self.inputs, self.output)
        require_shape("the result", self.output, broadcast_shape(self.inputs))

    def fold_splats(self, rule: ScalarRule) -> DenseElements | None:
        numbers = [splat_of(each) for each in self.inputs]
        is_plain = all(each.element.width for each in (*self.inputs, self.output))
        if None in numbers or not is_plain or not self.output.type.is_static:
            return None
        if is_too_wide(self.output.type, *ir.types_of(self.inputs)):
            return None
        number = rule(*numbers)
        return DenseElements.splat(self.output.type, number) if number else None

    def unless_broadcast(self, value: Value) -> Value | None:
        """An input, if the result is sure to have its type and, at run time, its shape."""
        if value.type is not self.output.type or not all(each.type.is_ranked for each in self.inputs):
            return None
        others = [each.shape for each in self.inputs if each is not value]
        open_axes = [axis for axis, size in enumerate(value.shape) if size == ir.DYNAMIC]
        return value if all(shape[axis] == 1 for shape in others for axis in open_axes) else None
