"""Lets a load or a store reach through a view, to the buffer that it shows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pyopt.dialects import affine, arith, memref, vector
from pyopt.ir import (
    AffineMap,
    Builder,
    MemRefType,
    StridedLayout,
    Value,
    affine_dims,
    affine_symbols,
    constant_int,
    index,
)
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.shapes.buffers import memref_type, strides_of
from pyopt.shapes.mixed import Mixed, dynamic_part, static_part
from pyopt.shapes.refining import with_constants, with_static_sizes
from pyopt.shapes.windows import Window

_View = memref.SubView | memref.ExpandShape | memref.CollapseShape
_NOT_A_VIEW = NoMatch("its buffer is not a subview, or an expanded or collapsed shape")


@pattern
def access_element_directly(op: memref.Load | memref.Store, b: Builder) -> Rewrite:
    if not isinstance(view := op.memref.op, _View):
        return _NOT_A_VIEW
    op.memref, op.indices = view.operands[0], _source_indices(b, view, op.indices, is_in_bounds=True)
    return IN_PLACE


@pattern
def access_vector_directly(
    op: vector.Load | vector.Store | vector.MaskedLoad | vector.MaskedStore, b: Builder
) -> Rewrite:
    if not isinstance(view := op.base.op, _View):
        return _NOT_A_VIEW
    source = view.operands[0]
    lanes = op.value_to_store if isinstance(op, vector.Store | vector.MaskedStore) else op.result
    shape = lanes.shape[: lanes.rank - source.element.rank]
    if len(shape) > source.rank or (source.rank and strides_of(memref_type(source)).strides[-1] != 1):
        return NoMatch("{} has no contiguous rows for the vector", source.type)
    for back, size in enumerate(reversed(shape), start=1):
        dim = op.base.rank - back
        if size != 1 and _source_dim(view, dim, op.indices[dim], size) != source.rank - back:
            return NoMatch("the vector would cover other elements of {}", source.type)
    op.base, op.indices = source, _source_indices(b, view, op.indices, is_in_bounds=False)
    return IN_PLACE


@pattern
def transfer_directly(op: vector.TransferRead | vector.TransferWrite, b: Builder) -> Rewrite:
    view = op.base.op
    is_read = isinstance(op, vector.TransferRead)
    if not (isinstance(view, memref.SubView) or (is_read and isinstance(view, memref.ExpandShape))):
        return NoMatch("its buffer is not a subview, or an expanded shape that is read")
    assert isinstance(view, _View)
    source = view.operands[0]
    dims = affine_dims(source.rank)
    axes = []
    for result, dim, size, is_inside in zip(
        op.permutation_map.results, op.axes, op.vector_type.shape, op.in_bounds, strict=False
    ):
        if dim is None:
            axes.append(result)
            continue
        along = _source_dim(view, dim, op.indices[dim], size)
        if along is None:
            return NoMatch("the vector would cover other elements of {}", source.type)
        if not is_inside and not (isinstance(view, memref.ExpandShape) and len(view.reassociation[along]) == 1):
            return NoMatch("it may reach past the end of the view")
        axes.append(dims[along])
    op.base, op.indices = source, _source_indices(b, view, op.indices, is_in_bounds=False)
    op.permutation_map = AffineMap.of(source.rank, axes)
    return IN_PLACE


@pattern
def merge_subviews(op: memref.SubView, b: Builder) -> Rewrite:
    outer = op.source.defined_by(memref.SubView)
    if not outer:
        return NoMatch("its source is not a subview")
    if any(step != 1 for step in with_constants([*op.window.strides, *outer.window.strides])):
        return NoMatch("needs unit strides")
    sizes = list(outer.window.sizes)
    for dim, size in zip(_kept_dims(outer), op.window.sizes, strict=True):
        sizes[dim] = size
    window = Window(_within_subview(b, outer, op.window.offsets), sizes, outer.window.strides)
    layout = strides_of(memref.subview_type(memref_type(outer.source), window))
    merged = memref_type(op.result)
    kept = [_kept_dims(outer)[dim] for dim in _kept_dims(op)]
    known = StridedLayout(tuple(layout.strides[dim] for dim in kept), layout.offset)
    if known is not strides_of(merged):  # Constant operands have become numbers.
        merged = MemRefType(merged.shape, merged.element, known, merged.memory_space)
    return [memref.cast(b, memref.subview(b, outer.source, window, merged), op.result.type)]


def _kept_dims(view: memref.SubView) -> list[int]:
    dropped = view.dropped_dims
    return [dim for dim in range(view.source.rank) if dim not in dropped]


def _source_dim(view: _View, dim: int, start: Value, count: int) -> int | None:
    """The dimension of the source along which some neighbours in a dimension of the view lie, if there is one."""
    if isinstance(view, memref.SubView):
        along = _kept_dims(view)[dim]
        return along if constant_int(view.window.strides[along]) == 1 else None
    if isinstance(view, memref.ExpandShape):
        return next((k for k, group in enumerate(view.reassociation) if group[-1] == dim), None)
    *outer, last = view.reassociation[dim]
    row, first = view.src.shape[last], constant_int(start)
    is_one_row = all(view.src.shape[each] == 1 for each in outer)
    return last if is_one_row or (first is not None and row > 0 and first % row + count <= row) else None


def _source_indices(b: Builder, view: _View, indices: Sequence[Value], *, is_in_bounds: bool) -> list[Value]:
    if isinstance(view, memref.SubView):
        return [arith.as_value(b, item) for item in _within_subview(b, view, indices)]
    if isinstance(view, memref.ExpandShape):
        return [
            _joined(b, [indices[k] for k in group], [view.sizes[k] for k in group], is_in_bounds)
            for group in view.reassociation
        ]
    if not view.reassociation:
        return [arith.constant(b, 0)] * view.src.rank
    sizes = with_static_sizes(b.insert(memref.ExtractStridedMetadata(view.src)).sizes, view.src.shape)
    pairs = zip(indices, view.reassociation, strict=True)
    return [part for flat, group in pairs for part in _split(b, flat, [sizes[k] for k in group])]


def _within_subview(b: Builder, view: memref.SubView, indices: Sequence[Mixed]) -> list[Mixed]:
    offset, position, step = affine_symbols(3)
    positions = dict(zip(_kept_dims(view), with_constants(indices), strict=True))
    return [
        affine.apply(b, offset + position * step, symbols=[start, positions.get(dim, 0), stride])
        for dim, (start, stride) in enumerate(zip(view.window.offsets, view.window.strides, strict=True))
    ]


def _basis(sizes: Sequence[Mixed]) -> dict[str, Any]:
    return {"dynamic_basis": dynamic_part(sizes), "static_basis": static_part(sizes)}


def _joined(b: Builder, indices: Sequence[Value], sizes: Sequence[Mixed], is_in_bounds: bool) -> Value:
    if len(indices) == 1:
        return indices[0]
    return b(affine.LinearizeIndex(multi_index=indices, **_basis(sizes), disjoint=is_in_bounds))


def _split(b: Builder, flat: Value, sizes: Sequence[Mixed]) -> Sequence[Value]:
    if len(sizes) == 1:
        return [flat]
    basis = [max(size, 1) if isinstance(size, int) else size for size in sizes]  # An empty buffer is never read.
    split = affine.DelinearizeIndex(linear_index=flat, **_basis(basis), result_types=[index] * len(sizes))
    return b.insert(split).results
