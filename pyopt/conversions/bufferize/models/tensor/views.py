"""Tensors that lie in the buffer of another."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from pyopt import ir
from pyopt.conversions.bufferize.interface import Alias
from pyopt.conversions.bufferize.models.base import View
from pyopt.conversions.bufferize.reasons import Reason, explain_copy
from pyopt.conversions.bufferize.rewriter import BufferRewriter
from pyopt.conversions.bufferize.types import BufferTypes, cast_type
from pyopt.dialects import memref, tensor
from pyopt.ir import (
    DYNAMIC,
    MemRefType,
    Operation,
    StridedLayout,
    Type,
    Value,
)
from pyopt.shapes.buffers import memref_type, strides_of
from pyopt.shapes.reassociation import Reassociation
from pyopt.shapes.windows import Window, dropped_dims


def _ranked(type: Type) -> MemRefType:
    assert isinstance(type, MemRefType)
    return type


class Cast(View[tensor.Cast]):
    def buffer_type(self, value: Value, types: BufferTypes) -> Type:
        return cast_type(types.of(self.op.source), value.type)

    def bufferize(self, buffers: BufferRewriter) -> None:
        op = self.op
        type = self.buffer_type(op.dest, buffers.types)
        buffers.replace(op, [memref.cast(buffers.builder, buffers.of(op.source), type)])


def slice_type(whole: Type, window: Window, shape: ir.Shape) -> MemRefType:
    """Of the subview that has this shape, which may leave out dimensions of size one."""
    full = memref.subview_type(_ranked(whole), window)
    layout, dropped = strides_of(full), dropped_dims(full.shape, shape) or ()
    strides = tuple(stride for dim, stride in enumerate(layout.strides) if dim not in dropped)
    return MemRefType(shape, full.element, StridedLayout(strides, layout.offset), full.memory_space)


def subview(buffers: BufferRewriter, buffer: Value, window: Window, shape: ir.Shape) -> Value:
    return memref.subview(buffers.builder, buffer, window, slice_type(buffer.type, window, shape))


class ExtractSlice(View[tensor.ExtractSlice]):
    def aliases_of(self, position: int) -> Sequence[Alias]:
        return [Alias(self.op.result, is_whole=False)]

    def buffer_type(self, value: Value, types: BufferTypes) -> Type:
        return slice_type(types.of(self.op.source), self.op.window, value.shape)

    def bufferize(self, buffers: BufferRewriter) -> None:
        op = self.op
        buffers.replace(op, [subview(buffers, buffers.of(op.source), op.window, op.result.shape)])


class ExpandShape(View[tensor.ExpandShape]):
    def buffer_type(self, value: Value, types: BufferTypes) -> Type:
        return memref.expanded_type(_ranked(types.of(self.op.src)), self.op.reassociation, value.shape)

    def bufferize(self, buffers: BufferRewriter) -> None:
        op = self.op
        type = self.buffer_type(op.result, buffers.types)
        source = buffers.of(op.src)
        expanded = memref.ExpandShape(
            source, op.reassociation, op.output_shape, op.static_output_shape, result_type=type
        )
        buffers.replace(op, [buffers.builder(expanded)])


class CollapseShape(View[tensor.CollapseShape]):
    def reads_operand(self, position: int) -> bool:
        """It copies a buffer whose groups may not be contiguous."""
        return True

    def buffer_type(self, value: Value, types: BufferTypes) -> Type:
        source = _ranked(types.of(self.op.src))
        return _collapsed(source, self.op.reassociation) or types.dense_beside(value, self.op.src)

    def bufferize(self, buffers: BufferRewriter) -> None:
        op = self.op
        type, source = self.buffer_type(op.result, buffers.types), buffers.of(op.src)
        if not _collapsed(memref_type(source), op.reassociation):
            source = _contiguous_copy(buffers, op, source)
        buffers.replace(op, [buffers.builder(memref.CollapseShape(source, op.reassociation, result_type=type))])


def _collapsed(source: MemRefType, groups: Reassociation) -> MemRefType | None:
    """None unless each group is sure to be contiguous."""
    if not source.has_identity_layout:
        if not source.strided:
            return None
        shape, strides = source.shape, source.strided.strides
        pairs = [pair for group in groups for pair in pairwise(group) if shape[pair[0]] != 1]
        if any(DYNAMIC in (strides[outer], strides[inner], shape[inner]) for outer, inner in pairs):
            return None
    return memref.collapsed_type(source, groups)


class Reshape(View[tensor.Reshape]):
    def buffer_type(self, value: Value, types: BufferTypes) -> Type:
        return types.dense_beside(value, self.op.source)

    def bufferize(self, buffers: BufferRewriter) -> None:
        op = self.op
        source, shape = buffers.of_all(op.operands)
        if isinstance(source.type, MemRefType) and not source.type.has_identity_layout:
            source = _contiguous_copy(buffers, op, source)
        type = self.buffer_type(op.result, buffers.types)
        buffers.replace(op, [buffers.builder(memref.Reshape(source, shape, result_type=type))])


def _contiguous_copy(buffers: BufferRewriter, op: Operation, buffer: Value) -> Value:
    explain_copy(buffer.type, op, Reason(op, "needs a contiguous buffer"))
    return buffers.copy(buffer)
