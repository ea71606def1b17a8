"""`bufferization.clone`, as an allocation and a copy."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.dialects import arith, bufferization, memref, scf
from pyopt.ir import DYNAMIC, Builder, MemRefType, Operation, StridedLayout, Value
from pyopt.rewrite import NoMatch, Rewrite, build_folded, convert, pattern
from pyopt.shapes.buffers import memory_space
from pyopt.shapes.mixed import Mixed, dynamic_part, mix
from pyopt.shapes.windows import Window
from pyopt.transforms.buffer_types import is_sure_to_cast
from pyopt.transforms.buffers.lowering import dealloc_lowering
from pyopt.transforms.canonical.folding import fold_other_dialects


def convert_bufferization_to_memref(root: Operation) -> None:
    """Any op of the dialect other than a clone or a dealloc is an error, unless it folds away."""
    fold_other_dialects(root, "arith", "func", "memref", "scf")
    convert(root, [lower_clone, dealloc_lowering()], lambda op: op.dialect == "bufferization")


@pattern
def lower_clone(op: bufferization.Clone, b: Builder) -> Rewrite:
    type = op.output.type
    if not isinstance(type, MemRefType):
        copy = _allocate_unranked(b, op.input, type)
    elif type.layout and (not type.strided or any(DYNAMIC < each < 0 for each in _numbers(type.strided))):
        return NoMatch("no allocation has the layout of {}", type)
    else:
        dynamic = [dim for dim, size in enumerate(type.shape) if size == DYNAMIC]
        sizes = [build_folded(b, memref.Dim(op.input, arith.constant(b, dim))) for dim in dynamic]
        copy = _allocate(b, mix(type.shape, sizes), type)
    b.insert(memref.Copy(op.input, copy))
    return [copy]


def _numbers(layout: StridedLayout) -> tuple[int, ...]:
    return layout.offset, *layout.strides


def _allocate(b: Builder, sizes: Sequence[Mixed], type: MemRefType) -> Value:
    dense = MemRefType(type.shape, type.element, None, type.memory_space)
    if dense is type or is_sure_to_cast(dense, type):
        return memref.cast(b, b(memref.Alloc(dynamic_part(sizes), result_type=dense)), type)
    assert type.strided
    return _allocate_with_gaps(b, sizes, type, type.strided)


def _allocate_with_gaps(b: Builder, sizes: Sequence[Mixed], wanted: MemRefType, layout: StridedLayout) -> Value:
    """Each stride that the type leaves open steps over all that the other dimensions span."""

    def compute(kind: type[arith.AddI | arith.MulI], first: Mixed, second: Mixed) -> Value:
        return build_folded(b, kind(arith.as_value(b, first), arith.as_value(b, second)))

    strides: list[Mixed] = list(layout.strides)
    span: Mixed = 1
    for size, stride in zip(sizes, layout.strides, strict=True):
        if stride != DYNAMIC:
            span = compute(arith.AddI, span, compute(arith.MulI, size, stride))
    for dim in reversed(range(wanted.rank)):
        if layout.strides[dim] == DYNAMIC:
            strides[dim] = arith.as_value(b, span)
            span = compute(arith.MulI, span, sizes[dim])
    offset = max(layout.offset, 0)
    flat = MemRefType((DYNAMIC,), wanted.element, None, wanted.memory_space)
    memory = b(memref.Alloc([compute(arith.AddI, span, offset)], result_type=flat))
    return b(memref.ReinterpretCast(memory, **Window([offset], sizes, strides).fields(), result_type=wanted))


def _allocate_unranked(b: Builder, like: Value, type: ir.Type) -> Value:
    zero, one = arith.constant(b, 0), arith.constant(b, 1)
    rank = b(memref.Rank(like))
    shape = b(memref.Alloca([rank], result_type=MemRefType((DYNAMIC,), ir.index)))
    with scf.for_(b, start=zero, stop=rank, step=one, carry=[one]) as loop:
        size = b(memref.Dim(like, loop.index))
        b.insert(memref.Store(size, shape, [loop.index]))
        loop.yield_(b(arith.MulI(loop.carried[0], size)))
    flat = b(memref.Alloc(loop.results, result_type=MemRefType((DYNAMIC,), like.element, None, memory_space(like))))
    return b(memref.Reshape(flat, shape, result_type=type))
