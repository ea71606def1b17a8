"""Ops that give the same elements another shape."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects.tensor.creation import FromElements
from pyopt.dialects.tensor.shapes import Dim
from pyopt.folding.elementwise import fold_reshape, fold_splat
from pyopt.interfaces.safety import (
    implies_shape,
)
from pyopt.interfaces.speculation import Speculatable
from pyopt.ir import Builder, TensorType, Value, constant_int
from pyopt.opdef import (
    ANY_TENSOR,
    I64_ARRAY,
    INDEX,
    SIGNLESS,
    TENSOR,
    FoldResult,
    NoMemoryEffect,
    Op,
    operand,
    operands,
    output,
    prop,
)
from pyopt.shapes.mixed import DynamicIndexList, Mixed, dynamic_part, mix, require_mixed, static_part
from pyopt.shapes.reassociation import REASSOCIATION, Reassociation, collapse_shape, verify_reassociation
from pyopt.shapes.reshaping import fold_regrouping
from pyopt.support.diagnostics import require


class CollapseShape(Op, Speculatable, name="tensor.collapse_shape", traits=(NoMemoryEffect,)):
    """Merges each group of neighbouring dimensions into one."""

    src: Value = operand(TENSOR)
    reassociation: Reassociation = prop(REASSOCIATION)
    result: Value = output(TENSOR)

    syntax = "$src $reassociation attr-dict `:` type($src) `into` type($result)"
    result_names = ("collapsed",)

    def verify_signature(self) -> None:
        _require_same_element(self.src, self.result)
        verify_reassociation(self.src.shape, self.result.shape, self.reassociation)

    def is_speculatable(self) -> bool:
        return implies_shape(collapse_shape(self.src.shape, self.reassociation), self.result.shape)

    def fold(self) -> FoldResult:
        return fold_regrouping(self, self.src.defined_by(ExpandShape)) or fold_reshape(self.src, self.result.type)


def collapse(b: Builder, tensor: Value, groups: Reassociation) -> Value:
    type = TensorType(collapse_shape(tensor.shape, groups), tensor.element)
    return b(CollapseShape(tensor, groups, result_type=type))


class ExpandShape(Op, Speculatable, name="tensor.expand_shape", traits=(NoMemoryEffect,)):
    """Splits each dimension into a group of them."""

    src: Value = operand(TENSOR)
    reassociation: Reassociation = prop(REASSOCIATION)
    output_shape: Sequence[Value] = operands(INDEX)
    static_output_shape: Sequence[int] = prop(I64_ARRAY)
    result: Value = output(TENSOR)

    syntax = """
        $src $reassociation `output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape) attr-dict
        `:` type($src) `into` type($result)
    """
    directives = (DynamicIndexList,)
    result_names = ("expanded",)

    @property
    def sizes(self) -> list[Mixed]:
        return mix(self.static_output_shape, self.output_shape)

    def verify_signature(self) -> None:
        require_mixed("output_shape", self.static_output_shape, self.output_shape, self.result.rank)
        _require_same_element(self.src, self.result)
        verify_reassociation(self.result.shape, self.src.shape, self.reassociation)

    def is_speculatable(self) -> bool:
        return self.src.type.is_static and self.result.type.is_static and not self.output_shape

    def fold(self) -> FoldResult:
        return fold_regrouping(self, self.src.defined_by(CollapseShape)) or fold_reshape(self.src, self.result.type)


def expand(b: Builder, tensor: Value, groups: Reassociation, sizes: Sequence[Mixed]) -> Value:
    shape = static_part(sizes)
    return b(ExpandShape(tensor, groups, dynamic_part(sizes), shape, result_type=TensorType(shape, tensor.element)))


class Reshape(Op, name="tensor.reshape", traits=(NoMemoryEffect,)):
    """Takes the new shape from a tensor."""

    source: Value = operand(ANY_TENSOR)
    shape: Value = operand(TENSOR.ranked(1).of(SIGNLESS | INDEX))
    result: Value = output(ANY_TENSOR)

    syntax = "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)"
    result_names = ("reshape",)

    def verify_signature(self) -> None:
        _require_same_element(self.source, self.result)
        source, result = self.source.type, self.result.type
        if source.is_static and result.is_static:
            is_whole = source.element_count == result.element_count
            require(is_whole, "source and destination tensor should have the same number of elements")
        if result.is_ranked:
            require(self.shape.shape == (result.rank,), "length of shape operand differs from the result's tensor rank")

    def fold(self) -> FoldResult:
        source, type = self.source, self.result.type
        if earlier := source.defined_by(Reshape):
            self.source = earlier.source
            return self.results
        if source.type is type and type.is_ranked and (type.rank <= 1 or self._takes_own_shape()):
            return fold_splat(source, type) or source
        return fold_splat(source, type)

    def _takes_own_shape(self) -> bool:
        listed = self.shape.defined_by(FromElements)
        return listed is not None and all(map(self._is_own_size, listed.elements, range(self.source.rank)))

    def _is_own_size(self, size: Value, k: int) -> bool:
        if dim := size.defined_by(Dim):
            return dim.source is self.source and dim.position == k
        return constant_int(size) == self.source.shape[k]


def _require_same_element(source: Value, result: Value) -> None:
    require(source.element is result.element, "source and result must have the same element type")
