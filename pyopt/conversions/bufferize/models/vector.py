"""Vectors that are read from tensors, and written to them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt.conversions.bufferize.interface import Alias
from pyopt.conversions.bufferize.models.base import Plain, Yield
from pyopt.conversions.bufferize.rewriter import BufferRewriter
from pyopt.conversions.bufferize.types import BufferTypes, is_tensor
from pyopt.dialects import vector
from pyopt.ir import Operation, Type, Value, constant_int


class _TransferWrite(Plain[vector.TransferWrite]):
    def reads_operand(self, position: int) -> bool:
        op = self.op
        if op.mask or isinstance(op.parent, vector.Mask) or not op.base.type.is_static:
            return True
        lengths = dict(zip(op.axes, op.vector.shape, strict=False))
        covers_all = all(lengths.get(dim, 1) >= size for dim, size in enumerate(op.base.shape))
        return not covers_all or any(constant_int(index) != 0 for index in op.indices)

    def copy_point(self) -> Operation:
        parent = self.op.parent
        return parent if isinstance(parent, vector.Mask) else self.op


class _Scatter(Plain[vector.Scatter]):
    def writes_operand(self, position: int) -> bool:
        return True

    def aliases_of(self, position: int) -> Sequence[Alias]:
        return [Alias(result) for result in self.op.results]

    def buffer_type(self, value: Value, types: BufferTypes) -> Type:
        return types.of(self.op.base)

    def bufferize(self, buffers: BufferRewriter) -> None:
        operands = buffers.of_all(self.op.operands)
        buffers.builder.insert(self.op.copy(operands, ()))
        buffers.replace(self.op, operands[: len(self.op.results)])


class _Mask(Plain[vector.Mask]):
    def repeats_regions(self) -> bool:
        return False

    def buffer_type(self, value: Value, types: BufferTypes) -> Type:
        return types.of(self.op.mask_region.entry.terminator.operands[value.index])

    def bufferize(self, buffers: BufferRewriter) -> None:
        op, b = self.op, buffers.builder
        terminator = op.mask_region.entry.terminator
        b.move_after(op)
        for result, yielded in zip(op.results, terminator.operands, strict=True):
            if is_tensor(result):
                b.replace_uses(result, buffers.as_tensor(buffers.of(yielded), result.type))
        b.set_operands(terminator, [value for value in terminator.operands if not is_tensor(value)])
        b.keep_results(op, [not is_tensor(result) for result in op.results])


MODELS: Final = {
    vector.TransferRead: Plain,
    vector.TransferWrite: _TransferWrite,
    vector.Gather: Plain,
    vector.Scatter: _Scatter,
    vector.Mask: _Mask,
    vector.Yield: Yield,
}
