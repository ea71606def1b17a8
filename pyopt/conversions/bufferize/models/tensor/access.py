"""Ops that read or write a part of a tensor, or ask for its shape."""

from __future__ import annotations

from pyopt.conversions.bufferize.models.base import Plain
from pyopt.conversions.bufferize.models.tensor.views import subview
from pyopt.conversions.bufferize.rewriter import BufferRewriter
from pyopt.dialects import memref, tensor
from pyopt.ir import Operation, constant_int


class Query(Plain[tensor.Dim | tensor.Rank]):
    def reads_operand(self, position: int) -> bool:
        return False

    def bufferize(self, buffers: BufferRewriter) -> None:
        op = self.op
        buffer = buffers.of(op.operands[0])
        query = memref.Dim(buffer, op.index) if isinstance(op, tensor.Dim) else memref.Rank(buffer)
        buffers.replace(op, [buffers.builder(query)])


class Extract(Plain[tensor.Extract]):
    def bufferize(self, buffers: BufferRewriter) -> None:
        op = self.op
        buffers.replace(op, [buffers.builder(memref.Load(buffers.of(op.tensor), op.indices))])


class Insert(Plain[tensor.Insert]):
    def bufferize(self, buffers: BufferRewriter) -> None:
        op, dest = self.op, buffers.of(self.op.dest)
        buffers.builder.insert(memref.Store(op.scalar, dest, op.indices))
        buffers.replace(op, [dest])


class InsertSlice(Plain[tensor.SliceInsertion]):
    def reads_operand(self, position: int) -> bool:
        overwrites_all = tuple(map(constant_int, self.op.window.sizes)) == self.op.dest.shape
        return position == 0 or not overwrites_all

    def bufferize(self, buffers: BufferRewriter) -> None:
        op = self.op
        dest = buffers.of(op.dest)
        window = subview(buffers, dest, op.window, op.source.shape)
        # If the source was computed in place, this copies a window to itself, which --cse --canonicalize removes.
        buffers.builder.insert(memref.Copy(buffers.of(op.source), window))
        buffers.replace(op, [dest] if op.results else [])


class ParallelInsertSlice(InsertSlice):
    def writes_operand(self, position: int) -> bool:
        return position == 1

    def must_stay_in_place(self, position: int) -> bool:
        return position == 1

    def is_elementwise_on(self, read: int, written: int) -> bool:
        """A source that is all of the destination's buffer fits only the window in which it lies."""
        return True

    def copy_point(self) -> Operation:
        assert self.op.parent
        return self.op.parent

    def bufferize(self, buffers: BufferRewriter) -> None:
        buffers.builder.move_before(self.copy_point())
        super().bufferize(buffers)
