"""What the ops of the memref dialect do."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from math import prod
from typing import Final

from pyopt import ir
from pyopt.dialects import memref
from pyopt.interp.buffers import Buffer, Lifetime, Storage, dense_strides
from pyopt.interp.combining import combined
from pyopt.interp.constants import array_of
from pyopt.interp.data import Data
from pyopt.interp.faults import Unsupported, expect, spell_shape
from pyopt.interp.indexing import element_at, index_data, shape_from, size_of, window_of
from pyopt.interp.machine import Datum, Frame, Rules, checked_shape
from pyopt.interp.numbers import dtype_of, shape_of
from pyopt.interp.rules import expect_fit, expect_same_shapes, forward
from pyopt.ir import Operation, Type

_TAKING_VECTORS: Final = (
    *("memref.load", "memref.store", "memref.dim", "memref.dealloc", "affine.load", "affine.store"),
    *("vector.type_cast", "vector.transfer_read", "vector.transfer_write", "builtin.unrealized_conversion_cast"),
)


def free(buffer: Buffer) -> None:
    expect(not buffer.lifetime.is_over, "frees a buffer twice")
    expect(buffer.lifetime.storage is Storage.HEAP, "frees {}", buffer.lifetime.storage.value)
    buffer.lifetime.is_over = True


def copy_into(source: Data, target: Data) -> None:
    expect_same_shapes(source.shape, target.shape)
    target[...] = source


def _allocate(op: Operation, frame: Frame, sizes: Sequence[int], type: Type) -> Buffer:
    if isinstance(type.element, ir.VectorType):
        return _allocate_vectors(op, frame, sizes, type.element)
    return Buffer.holding(frame.machine.undefined(op, sizes, type.element, "leaves its buffer uninitialized"), type)


def _allocate_vectors(op: Operation, frame: Frame, sizes: Sequence[int], vector: ir.VectorType) -> Buffer:
    """The buffer has their dimensions after its own, which only some ops allow for."""
    pending = list(op.results)
    for value in pending:
        for user in value.users:
            if user.name not in _TAKING_VECTORS:
                raise Unsupported(f"makes a buffer of vectors, which '{user.name}' cannot take")
            pending += user.results if user.name == "vector.type_cast" else ()
    return _allocate(op, frame, [*sizes, *shape_of(vector)], vector.element)


def _realloc(op: memref.Realloc, frame: Frame) -> Buffer:
    size, old = frame.integer(op.dynamic_result_size or op.result.shape[0]), frame.contents(op.source)
    new, kept = _allocate(op, frame, [size], op.result.type), min(size, old.shape[0])
    new.data[:kept] = old[:kept]
    free(frame.buffer(op.source))
    return new


def _alloca_scope(op: memref.AllocaScope, frame: Frame) -> list[Datum]:
    with frame.machine.run.allocation_scope():
        return frame.run(op.body_region, [])


def _get_global(op: memref.GetGlobal, frame: Frame) -> Buffer:
    run = frame.machine.run
    if op.symbol not in run.globals:
        definition = frame.machine.lookup(op, op.symbol)
        assert isinstance(definition, memref.Global)
        buffer = Buffer.holding(_initial_contents(definition, frame), op.result.type)
        run.globals[op.symbol] = replace(buffer, lifetime=Lifetime(Storage.GLOBAL, definition, definition.is_constant))
    return run.globals[op.symbol]


def _initial_contents(op: memref.Global, frame: Frame) -> Data:
    if op.sym_name in frame.machine.run.variables:
        return frame.machine.run.variables[op.sym_name]
    if op.initial_value is None:
        raise Unsupported(f"needs the contents of @{op.sym_name}, which is external")
    if isinstance(op.initial_value, ir.ElementsAttr):
        return Data(array_of(op.initial_value))
    return frame.machine.undefined(op, op.type.shape, op.type.element, "leaves its buffer uninitialized")


def _load(op: memref.Load, frame: Frame) -> Data:
    data = frame.contents(op.memref)
    return data[element_at(frame, op.indices, data.shape)]


def _store(op: memref.Store, frame: Frame) -> None:
    data = frame.contents(op.memref)
    data[element_at(frame, op.indices, data.shape)] = frame[op.value]


def _atomic(op: memref.AtomicRMW | memref.GenericAtomicRMW, frame: Frame) -> Data:
    data = frame.buffer(op.memref).data  # Unwatched, since atomic ops do not race.
    index = element_at(frame, op.indices, data.shape)
    old = data[index]
    if isinstance(op, memref.AtomicRMW):
        data[index] = combined(op.kind, old, frame[op.value], op.result.type)
    else:
        (data[index],) = frame.run_to_data(op.atomic_body, [old])
    return old


def _typed(buffer: Buffer, type: Type) -> Buffer:
    """The buffer, once it is seen to be what the type says."""
    expect_fit(buffer.shape, type)
    if isinstance(type, ir.MemRefType) and (layout := type.strided) and 0 not in buffer.shape:
        strides = zip(buffer.shape, buffer.strides, layout.strides, strict=True)
        fits = all(size == 1 or ir.sizes_agree(actual, declared) for size, actual, declared in strides)
        message = "has the strides {} and the offset {} at run time, which do not fit {}"
        expect(
            fits and ir.sizes_agree(buffer.offset, layout.offset), message, list(buffer.strides), buffer.offset, type
        )
    return buffer


def _subview(op: memref.SubView, frame: Frame) -> Buffer:
    source = frame.buffer(op.source)
    offsets, sizes, steps = window_of(op, frame, source.shape)
    offset = source.offset + sum(start * stride for start, stride in zip(offsets, source.strides, strict=True))
    kept = [dim for dim in range(len(sizes)) if dim not in (op.dropped_dims or ())]
    return source.view(offset, [sizes[dim] for dim in kept], [source.strides[dim] * steps[dim] for dim in kept])


def _reinterpret(op: memref.ReinterpretCast, frame: Frame) -> Buffer:
    (offset,), sizes, strides = (frame.integers(items) for items in op.window)
    return frame.buffer(op.source).view(offset, checked_shape(sizes), strides)


def _transpose(op: memref.Transpose, frame: Frame) -> Buffer:
    source, order = frame.buffer(op.input), op.permutation
    return source.view(source.offset, order.evaluate(source.shape), order.evaluate(source.strides))


def _collapse(op: memref.CollapseShape, frame: Frame) -> Buffer:
    source, shape, strides = frame.buffer(op.src), [], []
    for group in op.reassociation:
        moving = [dim for dim in group if source.shape[dim] != 1] or group[-1:]
        sizes, stride = [source.shape[dim] for dim in moving], source.strides[moving[-1]]
        is_even = [source.strides[dim] for dim in moving] == [stride * each for each in dense_strides(sizes)]
        expect(is_even or 0 in source.shape, "collapses dimensions that are not contiguous")
        shape.append(prod(sizes))
        strides.append(stride)
    return source.view(source.offset, shape, strides)


def _expand(op: memref.ExpandShape, frame: Frame) -> Buffer:
    source, shape = frame.buffer(op.src), checked_shape(frame.integers(op.sizes))
    groups = [[shape[dim] for dim in group] for group in op.reassociation]
    expect_same_shapes(source.shape, tuple(map(prod, groups)))
    strides = [
        stride * each for stride, sizes in zip(source.strides, groups, strict=True) for each in dense_strides(sizes)
    ]
    return source.view(source.offset, shape, strides or dense_strides(shape))


def _reshape(op: memref.Reshape, frame: Frame) -> Buffer:
    source, shape = frame.buffer(op.source), checked_shape(frame.array(op.shape).tolist())
    expect(prod(shape) == prod(source.shape), "cannot give {} the shape {}", *map(spell_shape, (source.shape, shape)))
    return _typed(source.view(source.offset, shape, dense_strides(shape)), op.result.type)


def _view(op: memref.View, frame: Frame) -> Buffer:
    """An element counts as defined if its first byte is."""
    source, shape = frame.contents(op.source), shape_from(frame, op.result.type, op.sizes)
    dtype, start = dtype_of(op.result.element), frame.integer(op.byte_shift)
    span = slice(start, start + prod(shape) * dtype.itemsize)
    expect(start >= 0 and span.stop <= source.shape[0], "is out of bounds: it needs bytes {} to {}", start, span.stop)
    memory = Data(source.values[span].view(dtype), source.all_origins()[span][:: dtype.itemsize])
    return Buffer(memory, 0, shape, dense_strides(shape), frame.buffer(op.source).lifetime)


def _metadata(op: memref.ExtractStridedMetadata, frame: Frame) -> list[Datum]:
    source = frame.buffer(op.source)
    return [source.view(0, (), ()), *map(index_data, (source.offset, *source.shape, *source.strides))]


def _address(op: memref.ExtractAlignedPointerAsIndex, frame: Frame) -> Data:
    return index_data(frame.machine.run.address(frame.buffer(op.source).lifetime))


RULES: Final[Rules] = {
    memref.Allocation: lambda op, frame: _allocate(op, frame, frame.integers(op.sizes), op.memref.type),
    memref.Realloc: _realloc,
    memref.Dealloc: lambda op, frame: free(frame.buffer(op.memref)),
    memref.AllocaScope: _alloca_scope,
    memref.GetGlobal: _get_global,
    memref.Load: _load,
    memref.Store: _store,
    memref.Copy: lambda op, frame: copy_into(frame.contents(op.source), frame.contents(op.target)),
    memref.AtomicRMW: _atomic,
    memref.GenericAtomicRMW: _atomic,
    memref.Prefetch: lambda op, frame: None,
    memref.Cast: lambda op, frame: _typed(frame.buffer(op.source), op.dest.type),
    memref.MemorySpaceCast: forward,
    memref.AssumeAlignment: forward,
    memref.DistinctObjects: forward,
    memref.ReinterpretCast: _reinterpret,
    memref.SubView: _subview,
    memref.View: _view,
    memref.Transpose: _transpose,
    memref.CollapseShape: _collapse,
    memref.ExpandShape: _expand,
    memref.Reshape: _reshape,
    memref.Dim: lambda op, frame: size_of(frame, op.source, op.index),
    memref.Rank: lambda op, frame: index_data(len(frame.shape(op.memref))),
    memref.ExtractStridedMetadata: _metadata,
    memref.ExtractAlignedPointerAsIndex: _address,
}

ON_LANES: Final = (memref.Dim, memref.Load)
