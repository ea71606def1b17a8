"""Functions and calls. They take part only with `bufferize-function-boundaries`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt import ir
from pyopt.conversions.bufferize.escapes import returns_of
from pyopt.conversions.bufferize.interface import Alias, Calling
from pyopt.conversions.bufferize.models.base import Plain
from pyopt.conversions.bufferize.rewriter import BufferRewriter
from pyopt.conversions.bufferize.summaries import (
    BUFFER_LAYOUT,
    WRITABLE,
    argument_attribute,
    tensor_positions,
)
from pyopt.conversions.bufferize.types import BufferTypes, cast_type, is_tensor
from pyopt.dialects import func, memref
from pyopt.ir import FunctionType, MemRefType, Operation, Type, Value


def _input_type(function: func.Func, position: int, types: BufferTypes) -> Type:
    declared = function.function_type.inputs[position]
    if not isinstance(declared, ir.AnyTensorType):
        return declared
    type, layout = types.at_boundary(declared, function), argument_attribute(function, position, BUFFER_LAYOUT)
    if layout is None:
        return type
    if not isinstance(layout, ir.AffineMap | ir.StridedLayout) or not isinstance(type, MemRefType):
        raise function.error(f"needs '{BUFFER_LAYOUT}' to be a layout, on a ranked tensor")
    rank = layout.dim_count if isinstance(layout, ir.AffineMap) else len(layout.strides)
    if rank != type.rank:
        raise function.error(f"has a '{BUFFER_LAYOUT}' of rank {rank} on {declared}")
    return MemRefType(type.shape, type.element, layout, type.memory_space)


def _result_type(function: func.Func, position: int, types: BufferTypes) -> Type:
    declared = function.function_type.results[position]
    return types.at_boundary(declared, function) if isinstance(declared, ir.AnyTensorType) else declared


class _Func(Plain[func.Func]):
    def is_writable(self, value: Value) -> bool:
        return argument_attribute(self.op, value.index, WRITABLE) is not ir.IntegerAttr(0, ir.i1)

    def buffer_type(self, value: Value, types: BufferTypes) -> Type:
        return _input_type(self.op, value.index, types)

    def bufferize(self, buffers: BufferRewriter) -> None:
        op, b, signature = self.op, buffers.builder, self.op.function_type
        inputs = [_input_type(op, k, buffers.types) for k in range(len(signature.inputs))]
        results = list(signature.results)
        for argument in filter(is_tensor, op.body.entry.arguments if op.body.blocks else ()):
            buffers.retype(argument)
        ends = returns_of(op)
        for k in tensor_positions(signature.results):
            results[k] = self._return_buffers(buffers, ends, k)
        op.function_type = FunctionType(tuple(inputs), tuple(results))
        kept = [{key: each[key] for key in each if key not in (WRITABLE, BUFFER_LAYOUT)} for each in op.arg_attrs or ()]
        op.arg_attrs = kept if any(kept) else None
        b.modified(op)

    def _return_buffers(self, buffers: BufferRewriter, ends: Sequence[Operation], position: int) -> Type:
        """Make each return give a buffer for one result, and say of what type."""
        op, b, program = self.op, buffers.builder, buffers.program
        type = _result_type(op, position, buffers.types)
        returned = [buffers.of(end.operands[position]) for end in ends]
        if program.options.function_boundary_type_conversion == "infer-layout-map" and op not in program.recursive:
            uncast = [_before_cast_to(type, buffer) for buffer in returned]
            if len({buffer.type for buffer in uncast}) == 1:
                returned, type = uncast, uncast[0].type
        for end, buffer in zip(ends, returned, strict=True):
            b.move_before(end)
            b.loc = end.loc
            b.set_operand(end, position, buffers.convert(buffer, type, end))
        return type


def _before_cast_to(type: Type, buffer: Value) -> Value:
    cast = buffer.defined_by(memref.Cast)
    return cast.source if cast and buffer.type is type else buffer


class _Return(Plain[func.Return]):
    def bufferize(self, buffers: BufferRewriter) -> None:
        """The function does it, which knows all of its returns."""


class _Call(Plain[func.Call], Calling):
    @property
    def _function(self) -> func.Func:
        assert isinstance(self.callee, func.Func)
        return self.callee

    def reads_operand(self, position: int) -> bool:
        return position in self.summary.read

    def writes_operand(self, position: int) -> bool:
        return position in self.summary.written

    def aliases_of(self, position: int) -> Sequence[Alias]:
        summary = self.summary
        return [Alias(self.op.results[k], summary.equivalents.get(k) == position) for k in summary.aliases[position]]

    def is_writable(self, value: Value) -> bool:
        return value.index not in self.summary.read_only

    def buffer_type(self, value: Value, types: BufferTypes) -> Type:
        """The callee may return its buffer from before a cast."""
        return cast_type(_result_type(self._function, value.index, types), value.type)

    def bufferize(self, buffers: BufferRewriter) -> None:
        op, b, callee = self.op, buffers.builder, self._function
        arguments = [
            buffers.convert(argument, _input_type(callee, k, buffers.types), op)
            for k, argument in enumerate(buffers.of_all(op.operands))
        ]
        call = b.insert(op.copy(arguments, [_result_type(callee, k, buffers.types) for k in range(len(op.results))]))
        pairs = zip(op.results, call.results, strict=True)
        buffers.replace(
            op, [memref.cast(b, new, buffers.types.of(old)) if is_tensor(old) else new for old, new in pairs]
        )


MODELS: Final = {func.Func: _Func, func.Return: _Return, func.Call: _Call}
