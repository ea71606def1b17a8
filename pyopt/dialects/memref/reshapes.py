"""Ops that give the same elements another shape."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from pyopt import ir
from pyopt.interfaces.speculation import Speculatable
from pyopt.interfaces.views import ViewLike
from pyopt.ir import DYNAMIC, MemRefType, Shape, StridedLayout, Value, multiply_sizes
from pyopt.opdef import (
    ANY_MEMREF,
    I64_ARRAY,
    INDEX,
    MEMREF,
    SIGNLESS,
    Access,
    Effect,
    FoldResult,
    NoMemoryEffect,
    Op,
    operand,
    operands,
    output,
    prop,
)
from pyopt.shapes.buffers import STRIDED_MEMREF, memref_type, require_identity_layouts, strides_of
from pyopt.shapes.mixed import DynamicIndexList, Mixed, mix, require_mixed
from pyopt.shapes.reassociation import REASSOCIATION, Reassociation, collapse_shape, verify_reassociation
from pyopt.shapes.reshaping import fold_regrouping
from pyopt.support.diagnostics import require


class CollapseShape(Op, ViewLike, Speculatable, name="memref.collapse_shape", traits=(NoMemoryEffect,)):
    """Merges each group of neighbouring dimensions into one. Each group must be contiguous."""

    src: Value = operand(STRIDED_MEMREF)
    reassociation: Reassociation = prop(REASSOCIATION)
    result: Value = output(STRIDED_MEMREF)

    syntax = "$src $reassociation attr-dict `:` type($src) `into` type($result)"
    result_names = ("collapse_shape",)

    def verify_signature(self) -> None:
        verify_reassociation(self.src.shape, self.result.shape, self.reassociation)
        wanted = collapsed_type(memref_type(self.src), self.reassociation)
        require(wanted, "invalid source layout map or collapsing non-contiguous dims")
        require(
            wanted is self.result.type, "expected collapsed type to be '{}' but found '{}'", wanted, self.result.type
        )

    def is_speculatable(self) -> bool:
        source = memref_type(self.src)
        return source.has_identity_layout or DYNAMIC not in (*source.shape, *strides_of(source).strides)

    def fold(self) -> FoldResult:
        return fold_regrouping(self, self.src.defined_by(ExpandShape))


def collapsed_type(source: MemRefType, groups: Reassociation) -> MemRefType | None:
    """None if some group is known not to be contiguous."""
    shape = collapse_shape(source.shape, groups)
    if source.has_identity_layout:
        return MemRefType(shape, source.element, None, source.memory_space)
    layout, merged = strides_of(source), []
    for group in groups:
        # The stride of a dimension of size one means nothing, and a dynamic size may be one.
        innermost = next((dim for dim in reversed(group) if source.shape[dim] != 1), group[0])
        is_known = source.shape[innermost] != DYNAMIC or innermost == group[0]
        stride = layout.strides[innermost] if is_known else DYNAMIC
        merged.append(stride)
        for inner, outer in pairwise(reversed(group)):
            stride = multiply_sizes(stride, source.shape[inner])
            if source.shape[outer] != 1 and not ir.sizes_agree(stride, layout.strides[outer]):
                return None
    return MemRefType(shape, source.element, StridedLayout(tuple(merged), layout.offset), source.memory_space)


class ExpandShape(Op, ViewLike, Speculatable, name="memref.expand_shape", traits=(NoMemoryEffect,)):
    """Splits each dimension into a group of them."""

    src: Value = operand(STRIDED_MEMREF)
    reassociation: Reassociation = prop(REASSOCIATION)
    output_shape: Sequence[Value] = operands(INDEX)
    static_output_shape: Sequence[int] = prop(I64_ARRAY)
    result: Value = output(STRIDED_MEMREF)

    syntax = """
        $src $reassociation `output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape) attr-dict
        `:` type($src) `into` type($result)
    """
    directives = (DynamicIndexList,)
    result_names = ("expand_shape",)

    @property
    def sizes(self) -> list[Mixed]:
        return mix(self.static_output_shape, self.output_shape)

    def verify_signature(self) -> None:
        shape = self.result.shape
        verify_reassociation(shape, self.src.shape, self.reassociation)
        wanted = expanded_type(memref_type(self.src), self.reassociation, shape)
        require(
            wanted is self.result.type, "expected expanded type to be '{}' but found '{}'", wanted, self.result.type
        )
        require_mixed("output_shape", self.static_output_shape, self.output_shape, len(shape))
        for k, (size, given) in enumerate(zip(shape, self.static_output_shape, strict=True)):
            require(size in (DYNAMIC, given), "invalid output shape provided at pos {}", k)

    def is_speculatable(self) -> bool:
        return self.src.type.is_static and self.result.type.is_static

    def fold(self) -> FoldResult:
        return fold_regrouping(self, self.src.defined_by(CollapseShape))


def expanded_type(source: MemRefType, groups: Reassociation, shape: Shape) -> MemRefType:
    if source.has_identity_layout:
        return MemRefType(shape, source.element, None, source.memory_space)
    layout, strides = strides_of(source), [1] * len(shape)
    for group, stride in zip(groups, layout.strides, strict=True):
        for dim in reversed(group):
            strides[dim], stride = stride, multiply_sizes(stride, shape[dim])
    return MemRefType(shape, source.element, StridedLayout(tuple(strides), layout.offset), source.memory_space)


class Reshape(Op, ViewLike, name="memref.reshape"):
    """Takes the new shape from a buffer."""

    source: Value = operand(ANY_MEMREF)
    shape: Value = operand(MEMREF.ranked(1).of(SIGNLESS | INDEX))
    result: Value = output(ANY_MEMREF)

    syntax = "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)"
    result_names = ("reshape",)

    def verify_signature(self) -> None:
        source, result = self.source, self.result
        require(source.element is result.element, "source and result must have the same element type")
        require_identity_layouts(source, result)
        if result.type.is_ranked:
            require(self.shape.shape == (result.rank,), "length of shape operand differs from the result's memref rank")

    def effects(self) -> Sequence[Effect]:
        return [Effect(Access.READ, self.shape)]
