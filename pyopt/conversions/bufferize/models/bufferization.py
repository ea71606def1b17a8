"""The ops that steer bufferization."""

from __future__ import annotations

from typing import Final

from pyopt.conversions.bufferize.models.base import Plain
from pyopt.conversions.bufferize.rewriter import BufferRewriter
from pyopt.conversions.bufferize.types import BufferTypes
from pyopt.dialects import bufferization, memref
from pyopt.ir import OpT, Type, Value


class _AllocTensor(Plain[bufferization.AllocTensor]):
    def has_contents(self, result: Value) -> bool:
        return self.op.copied is not None

    def buffer_type(self, value: Value, types: BufferTypes) -> Type:
        op = self.op
        if op.copied and not op.memory_space:
            return types.dense_beside(value, op.copied)
        return types.dense(value, op.memory_space)

    def bufferize(self, buffers: BufferRewriter) -> None:
        op, type = self.op, buffers.types.of(self.op.result)
        if not op.is_used:
            buffers.builder.erase(op)
        elif op.copied:
            buffers.replace(op, [buffers.copy(buffers.of(op.copied), type)])
        else:
            buffers.replace(op, [buffers.allocate(type, op.dynamic_sizes)])


class _DeallocTensor(Plain[bufferization.DeallocTensor]):
    def reads_operand(self, position: int) -> bool:
        return False

    def bufferize(self, buffers: BufferRewriter) -> None:
        buffers.builder.insert(memref.Dealloc(buffers.of(self.op.tensor)))
        buffers.replace(self.op, [])


class _MaterializeInDestination(Plain[bufferization.MaterializeInDestination]):
    def reads_operand(self, position: int) -> bool:
        return position == 0

    def must_stay_in_place(self, position: int) -> bool:
        return position == 1

    def is_elementwise_on(self, read: int, written: int) -> bool:
        return True

    def bufferize(self, buffers: BufferRewriter) -> None:
        op = self.op
        dest, source = buffers.of_all([op.dest, op.source])
        buffers.builder.insert(memref.Copy(source, dest))
        buffers.replace(op, [dest] if op.results else [])


class _Bridge(Plain[OpT]):
    """It goes at the end, if both of its sides have become buffers."""

    def bufferize(self, buffers: BufferRewriter) -> None:
        pass


class _ToTensor(_Bridge[bufferization.ToTensor]):
    """Without `restrict`, other tensors and buffers may lie in the same memory."""

    def is_writable(self, value: Value) -> bool:
        return self.op.writable and self.op.restrict

    def is_borrowed(self, result: Value) -> bool:
        return not self.op.restrict

    def buffer_type(self, value: Value, types: BufferTypes) -> Type:
        return self.op.buffer.type


class _ToBuffer(_Bridge[bufferization.ToBuffer]):
    def writes_operand(self, position: int) -> bool:
        return not self.op.read_only

    def lends_operand(self, position: int) -> bool:
        return True


MODELS: Final = {
    bufferization.AllocTensor: _AllocTensor,
    bufferization.DeallocTensor: _DeallocTensor,
    bufferization.MaterializeInDestination: _MaterializeInDestination,
    bufferization.ToTensor: _ToTensor,
    bufferization.ToBuffer: _ToBuffer,
}
