"""Copies and allocations of buffers that are not one dense block of memory."""

from __future__ import annotations

from pyopt.dialects import affine, linalg, memref
from pyopt.ir import DYNAMIC, AffineMap, Builder, MemRefType, Operation, StridedLayout, Value, affine_symbols
from pyopt.rewrite import Rewrite, convert, pattern
from pyopt.shapes.buffers import before_buffer_cast, memory_space, memref_type, strides_of
from pyopt.shapes.mixed import Mixed, dynamic_part, mix, static_part
from pyopt.shapes.windows import Window


def lower_strided_buffers(root: Operation) -> None:
    convert(root, [copy_to_generic], _is_strided_copy)
    convert(root, [allocate_flat], _is_strided_allocation)


def _is_strided_allocation(op: Operation) -> bool:
    if not isinstance(op, memref.Allocation) or _is_dense(op.memref):
        return False
    layout = memref_type(op.memref).strided
    return layout is not None and all(each == DYNAMIC or each >= 0 for each in (layout.offset, *layout.strides))


def _is_strided_copy(op: Operation) -> bool:
    if not isinstance(op, memref.Copy) or all(map(_is_dense, op.operands)):
        return False
    return any(before_buffer_cast(buffer).type.is_ranked for buffer in op.operands)


def _is_dense(buffer: Value) -> bool:
    return isinstance(buffer.type, MemRefType) and buffer.type.has_identity_layout


@pattern
def copy_to_generic(op: memref.Copy, b: Builder) -> Rewrite:
    """Otherwise it would call the runner's `memrefCopy`."""
    buffers = [before_buffer_cast(each) for each in op.operands]
    rank = next(each.rank for each in buffers if each.type.is_ranked)
    source, target = (each if each.type.is_ranked else memref.cast(b, each, _any_of(each, rank)) for each in buffers)
    linalg.generic(b, [source], [target], [AffineMap.identity(rank)] * 2, lambda element, _: [element])
    return []


@pattern
def allocate_flat(op: memref.Allocation, b: Builder) -> Rewrite:
    """A dynamic offset becomes 0, and a dynamic stride steps over all that lies inside it."""
    type = memref_type(op.memref)
    sizes, layout = mix(type.shape, op.dynamic_sizes), strides_of(type)
    offset, strides = max(layout.offset, 0), list[Mixed](layout.strides)
    inner, size, stride = affine_symbols(3)
    span: Mixed = 1
    for dim in sorted(range(type.rank), key=lambda dim: (layout.strides[dim] == DYNAMIC, -dim)):
        if strides[dim] == DYNAMIC:
            strides[dim] = span
        span = affine.apply(b, inner + (size - 1) * stride, symbols=[span, sizes[dim], strides[dim]])
    count = affine.maximum(b, [inner + offset, 0], symbols=[span])
    flat = MemRefType(static_part([count]), type.element, None, type.memory_space)
    memory = b(op.__class__(dynamic_part([count]), alignment=op.alignment, result_type=flat))
    return [b(memref.ReinterpretCast(memory, **Window([offset], sizes, strides).fields(), result_type=type))]


def _any_of(buffer: Value, rank: int) -> MemRefType:
    unknown = (DYNAMIC,) * rank
    return MemRefType(unknown, buffer.element, StridedLayout(unknown, DYNAMIC), memory_space(buffer))
