"""Tensors that get a new buffer."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

from pyopt.conversions.bufferize.models.base import Plain
from pyopt.conversions.bufferize.models.tensor.views import subview
from pyopt.conversions.bufferize.rewriter import BufferRewriter
from pyopt.conversions.bufferize.types import BufferTypes
from pyopt.dialects import affine, arith, linalg, memref, tensor
from pyopt.ir import (
    DYNAMIC,
    Builder,
    Region,
    Type,
    Value,
    affine_symbols,
)
from pyopt.shapes.mixed import Mixed
from pyopt.shapes.refining import with_constants
from pyopt.shapes.windows import Window


def _allocate(buffers: BufferRewriter, result: Value, sizes: Sequence[Value] = ()) -> Value:
    return buffers.allocate(buffers.types.of(result), sizes)


def _dynamic_dims(value: Value) -> list[int]:
    return [dim for dim, size in enumerate(value.shape) if size == DYNAMIC]


def _sum(b: Builder, terms: Sequence[Mixed]) -> Mixed:
    first, *others = affine_symbols(len(terms))
    return affine.apply(b, sum(others, first), symbols=terms)


def _fill(buffers: BufferRewriter, buffer: Value, type: Type, element: Value | Region) -> Value:
    """With one value, or with what a region yields for the indices of each element. Returns the tensor."""
    b = buffers.builder
    op = b.insert(linalg.Map((), buffers.as_tensor(buffer, type)))

    def payload(_: Value) -> Sequence[Value]:
        if isinstance(element, Value):
            return [element]
        return b.inline_body(element.entry, [b(linalg.Index(dim)) for dim in range(buffer.rank)])

    op.build_body(b, payload)
    if not buffers.program.allows_dialect("linalg"):
        return op.results[0]
    b.set_operand(op, 0, buffer)
    b.set_results(op, ())
    return buffers.as_tensor(buffer, type)


class Empty(Plain[tensor.Empty]):
    def has_contents(self, result: Value) -> bool:
        return False

    def bufferize(self, buffers: BufferRewriter) -> None:
        op = self.op
        if op.is_used:
            buffers.replace(op, [_allocate(buffers, op.result, op.dynamic_sizes)])
        else:
            buffers.builder.erase(op)


class FromElements(Plain[tensor.FromElements]):
    def bufferize(self, buffers: BufferRewriter) -> None:
        op, b, shape = self.op, buffers.builder, self.op.result.shape
        buffer = _allocate(buffers, op.result)
        numbers = [arith.constant(b, k) for k in range(max(shape, default=0) if op.operands else 0)]
        for element, indices in zip(op.elements, product(*(numbers[:size] for size in shape)), strict=True):
            b.insert(memref.Store(element, buffer, indices))
        buffers.replace(op, [buffer])


class Splat(Plain[tensor.Splat]):
    def bufferize(self, buffers: BufferRewriter) -> None:
        op = self.op
        buffer = _allocate(buffers, op.aggregate, op.dynamic_sizes)
        buffers.replace(op, [_fill(buffers, buffer, op.aggregate.type, op.input)])


class Generate(Plain[tensor.Generate]):
    def bufferize(self, buffers: BufferRewriter) -> None:
        op = self.op
        buffer = _allocate(buffers, op.result, op.dynamic_extents)
        buffers.replace(op, [_fill(buffers, buffer, op.result.type, op.body)])


class Pad(Plain[tensor.Pad]):
    def buffer_type(self, value: Value, types: BufferTypes) -> Type:
        return types.dense_beside(value, self.op.source)

    def bufferize(self, buffers: BufferRewriter) -> None:
        op, b = self.op, buffers.builder
        source, low, high = buffers.of(op.source), with_constants(op.mixed_low), op.mixed_high
        terms = [[memref.size(b, source, dim), low[dim], high[dim]] for dim in _dynamic_dims(op.result)]
        sizes = [arith.as_value(b, _sum(b, each)) for each in terms]
        filled = buffers.of(_fill(buffers, _allocate(buffers, op.result, sizes), op.result.type, op.body))
        inside = subview(buffers, filled, Window.at(low, memref.sizes(b, source)), source.shape)
        b.insert(memref.Copy(source, inside))
        buffers.replace(op, [filled])


class Concat(Plain[tensor.Concat]):
    def bufferize(self, buffers: BufferRewriter) -> None:
        op, b, axis = self.op, buffers.builder, self.op.dim
        parts = buffers.of_all(op.inputs)
        buffer = _allocate(buffers, op.result, [self._size(b, parts, dim) for dim in _dynamic_dims(op.result)])
        offsets: list[Mixed] = [0] * buffer.rank
        sizes = [0 if dim == axis else memref.size(b, buffer, dim) for dim in range(buffer.rank)]
        for part in parts:
            offsets[axis] = _sum(b, [offsets[axis], sizes[axis]])
            sizes[axis] = memref.size(b, part, axis)
            b.insert(memref.Copy(part, memref.subview(b, buffer, Window.at(offsets, sizes))))
        buffers.replace(op, [buffer])

    def _size(self, b: Builder, parts: Sequence[Value], dim: int) -> Value:
        if dim == self.op.dim:
            return arith.as_value(b, _sum(b, [memref.size(b, part, dim) for part in parts]))
        known = self.op.inferred_shape[dim]
        return arith.as_value(b, memref.size(b, parts[0], dim) if known == DYNAMIC else known)
