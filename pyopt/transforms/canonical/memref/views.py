"""Moving what constants and casts say into the types of views."""

from __future__ import annotations

from pyopt.dialects import memref
from pyopt.ir import Builder, MemRefType, StridedLayout, Value, constant_int
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, fold_pattern, pattern
from pyopt.shapes.buffers import before_buffer_cast, memref_type, strides_of
from pyopt.shapes.mixed import dynamic_part, static_part
from pyopt.shapes.refining import constant_window, fits_within, is_whole, sizes_from_constants
from pyopt.shapes.windows import Window


def _sharper_subview(b: Builder, op: memref.SubView, source: Value, window: Window) -> Rewrite:
    if not fits_within(window, source.shape):
        return NoMatch("the view would be out of bounds")
    full, dropped = memref.subview_type(memref_type(source), window), op.dropped_dims
    layout, kept = strides_of(full), [k for k in range(full.rank) if k not in dropped]
    reduced = StridedLayout(tuple(layout.strides[k] for k in kept), layout.offset)
    type = MemRefType(tuple(full.shape[k] for k in kept), full.element, reduced, full.memory_space)
    return [memref.cast(b, memref.subview(b, source, window, type), op.result.type)]


@pattern
def subview_constant_window(op: memref.SubView, b: Builder) -> Rewrite:
    if not (window := constant_window(op.window)):
        return NoMatch("none of its dynamic offsets, sizes and strides is a constant")
    return _sharper_subview(b, op, op.source, window)


@pattern
def subview_before_cast(op: memref.SubView, b: Builder) -> Rewrite:
    source = memref.before_cast(op.source)
    if source is op.source or any(constant_int(each) is not None for each in op.operands):
        return NoMatch("its source is not a cast that forgets sizes")
    return _sharper_subview(b, op, source, op.window)


@fold_pattern
def drop_whole_subview(op: memref.SubView, b: Builder) -> Rewrite:
    if op.source.rank == op.result.rank and is_whole(op.window, op.source.shape):
        return [memref.cast(b, op.source, op.result.type)]
    inner = op.source.defined_by(memref.SubView)
    if inner and op.source.type is op.result.type and op.window == Window.at_origin(inner.window.sizes):
        return [op.source]
    return NoMatch("it shows only a part of its source")


@pattern
def view_constant_sizes(op: memref.View, b: Builder) -> Rewrite:
    if not (sizes := sizes_from_constants(op.result.type, op.sizes)):
        return NoMatch("none of its dynamic sizes is a constant")
    type = memref_type(op.result).with_shape(static_part(sizes))
    view = b(memref.View(op.source, op.byte_shift, dynamic_part(sizes), result_type=type))
    return [memref.cast(b, view, op.result.type)]


@pattern
def view_before_cast(op: memref.View, b: Builder) -> Rewrite:
    source = before_buffer_cast(op.source)
    if source is op.source or not memref_type(source).has_identity_layout:
        return NoMatch("its source is not a cast of a dense buffer")
    op.source = source
    return IN_PLACE
