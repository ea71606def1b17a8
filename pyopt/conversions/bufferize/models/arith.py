"""Constants, which become globals, and the ops that choose or convert a whole tensor."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt import ir
from pyopt.conversions.bufferize.interface import Alias, Bufferizable
from pyopt.conversions.bufferize.models.base import Plain
from pyopt.conversions.bufferize.rewriter import BufferRewriter
from pyopt.conversions.bufferize.types import BufferTypes, is_tensor
from pyopt.dialects import arith, memref
from pyopt.ir import Type, Value


class _Constant(Plain[arith.Constant]):
    def is_writable(self, value: Value) -> bool:
        return False

    def bufferize(self, buffers: BufferRewriter) -> None:
        op, b, type = self.op, buffers.builder, buffers.types.of(self.op.result)
        name = buffers.program.constants_around(op).name_for(op, type, buffers.alignment, b.listener)
        buffers.replace(op, [b(memref.GetGlobal(name, result_type=type))])


class _Select(Plain[arith.Select]):
    def reads_operand(self, position: int) -> bool:
        return False

    def aliases_of(self, position: int) -> Sequence[Alias]:
        return [Alias(self.op.result)]

    def buffer_type(self, value: Value, types: BufferTypes) -> Type:
        return types.common(value, self.op.operands[1:])

    def bufferize(self, buffers: BufferRewriter) -> None:
        op, type = self.op, buffers.types.of(self.op.result)
        choices = [buffers.convert(buffer, type, op) for buffer in buffers.of_all(op.operands[1:])]
        buffers.replace(op, [buffers.builder(arith.Select(op.condition, *choices))])


def _select(op: arith.Select) -> Bufferizable | None:
    """With a tensor of conditions it is an elementwise op, and has to be lowered like the others."""
    return None if is_tensor(op.condition) else _Select(op)


class _IndexCast(Plain[arith.IndexCast]):
    """It stays a cast, of a buffer. Its result shows the operand, whose elements may have another width."""

    def buffer_type(self, value: Value, types: BufferTypes) -> Type:
        source = types.of(self.op.source)
        assert isinstance(source, ir.AnyMemRefType)
        return source.with_element(value.element)

    def is_writable(self, value: Value) -> bool:
        return False

    def aliases_of(self, position: int) -> Sequence[Alias]:
        return [Alias(self.op.results[0], is_whole=False)]

    def bufferize(self, buffers: BufferRewriter) -> None:
        op = self.op
        type = self.buffer_type(op.results[0], buffers.types)
        buffers.replace(op, [buffers.builder(arith.IndexCast(buffers.of(op.source), result_type=type))])


MODELS: Final = {arith.Constant: _Constant, arith.Select: _select, arith.IndexCast: _IndexCast}
