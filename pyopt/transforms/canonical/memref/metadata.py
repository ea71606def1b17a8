"""Sizes, strides and offsets that types or other ops already give."""

from __future__ import annotations

from pyopt.dialects import arith, memref
from pyopt.interfaces.speculation import always_leads_to
from pyopt.ir import DYNAMIC, Builder, MemRefType, StridedLayout, Value, index
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, fold_pattern, pattern
from pyopt.shapes.buffers import before_buffer_cast, memref_type, strides_of
from pyopt.shapes.mixed import static_part
from pyopt.shapes.refining import with_constants, with_static_sizes
from pyopt.shapes.windows import Window


@fold_pattern
def size_from_creator(op: memref.Dim, b: Builder) -> Rewrite:
    creator, k = op.source.op, op.position
    if isinstance(creator, memref.Reshape) and _can_ask_at(creator, op):
        b.move_after(creator)  # Later, the buffer of sizes may hold others.
        dim = b.clone(op.index.op).results[0] if op.index.op else op.index
        size = b(memref.Load(creator.shape, [dim]))
        return [size if size.type is index else b(arith.IndexCast(size, result_type=index))]
    if k is None:
        return NoMatch("its dimension is not a constant")
    match creator:
        case memref.Allocation(dynamic_sizes=sizes) | memref.View(sizes=sizes) | memref.SubView(sizes=sizes):
            return [sizes[op.source.shape[:k].count(DYNAMIC)]]
        case memref.ReinterpretCast():
            return [arith.as_value(b, creator.window.sizes[k])]
    return NoMatch("its source does not list its sizes")


def _can_ask_at(creator: memref.Reshape, op: memref.Dim) -> bool:
    is_known = op.index.constant or (not op.index.op and op.index.block is creator.block)
    return bool(is_known) and (op.is_speculatable() or always_leads_to(creator, op))


def _known_window(window: Window, buffer: Value) -> Window:
    """With a number for each offset, size and stride that is constant, or that the buffer's type gives."""
    layout = strides_of(memref_type(buffer))
    typed = zip(window, ([layout.offset], buffer.shape, layout.strides), strict=True)
    return Window(*(with_constants(with_static_sizes(items, numbers)) for items, numbers in typed))


def _window_of(op: memref.ExtractStridedMetadata) -> Window:
    return Window([op.offset], op.sizes, op.strides)


@pattern
def constant_metadata(op: memref.ExtractStridedMetadata, b: Builder) -> Rewrite:
    known = [item for part in _known_window(_window_of(op), op.source) for item in part]
    found = [(value, n) for value, n in zip(op.results[1:], known, strict=True) if isinstance(n, int) and value.users]
    source = before_buffer_cast(op.source)
    if not found and source is op.source:
        return NoMatch("its type says nothing that is in use")
    for value, number in found:
        b.replace_uses(value, arith.constant(b, number))
    op.source = source
    return IN_PLACE


@fold_pattern
def reinterpret_original(op: memref.ReinterpretCast, b: Builder) -> Rewrite:
    """Only the memory of the source counts, and not how another op has arranged it."""
    match op.source.op:
        case memref.ReinterpretCast(source=source) | memref.Cast(source=source):
            pass
        case memref.SubView(source=source) as view if not any(with_constants(view.window.offsets)):
            pass
        case memref.ExtractStridedMetadata(source=source) as metadata:
            if _known_window(_window_of(metadata), source) == _known_window(op.window, op.result):
                return [memref.cast(b, source, op.result.type)]
        case _:
            return NoMatch("its source is not a view")
    op.source = source
    return IN_PLACE


@pattern
def reinterpret_constant_window(op: memref.ReinterpretCast, b: Builder) -> Rewrite:
    window, old = _known_window(op.window, op.result), memref_type(op.result)
    offsets, shape, strides = map(static_part, window)
    if window == op.window or any(DYNAMIC < number < 0 for number in offsets + shape):
        return NoMatch("none of its dynamic offsets, sizes and strides is a constant")
    type = MemRefType(shape, old.element, StridedLayout(strides, offsets[0]), old.memory_space)
    return [memref.cast(b, b(memref.ReinterpretCast(op.source, **window.fields(), result_type=type)), old)]
