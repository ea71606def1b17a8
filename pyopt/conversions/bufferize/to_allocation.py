"""Gives one op a new buffer to write into, ahead of the bufferization of all the rest."""

from __future__ import annotations

from typing import NamedTuple

from pyopt import ir
from pyopt.conversions.bufferize.interface import Bufferizable
from pyopt.conversions.bufferize.options import Options
from pyopt.conversions.bufferize.program import Program
from pyopt.conversions.bufferize.rewriter import BufferRewriter
from pyopt.conversions.bufferize.types import BufferTypes, buffer_type, is_tensor
from pyopt.dialects import bufferization, linalg, memref, tensor, vector
from pyopt.ir import AffineMap, Attribute, Builder, Operation, Value, constant_int
from pyopt.rewrite import NoMatch
from pyopt.shapes.windows import Window
from pyopt.transforms.tensor.result_sizes import dynamic_sizes_without


class Placement(NamedTuple):
    memory_space: Attribute | None = None
    copy_op: str = bufferization.MaterializeInDestination.name
    """Or `memref.copy`, or `linalg.copy`."""
    on_stack: bool = False
    frees: bool = False
    """Whether a buffer on the heap is freed at the end of its block."""
    destination_only: bool = False
    """Whether the op itself stays on tensors."""


def bufferize_to_allocation(b: Builder, op: Operation, placement: Placement) -> Value | NoMatch:
    """Returns the buffer. The builder must stand before the op."""
    if isinstance(op, tensor.Pad):
        return _place_pad(b, op, placement)
    if isinstance(op, bufferization.AllocTensor) and op.result.type.is_ranked:
        buffer = _allocate(b, op.result, placement)
        if op.copied:
            _copy(b, op.copied, buffer, placement)
        b.replace(op, [_as_tensor(b, buffer, op.result)])
        return buffer
    if isinstance(op.parent, vector.Mask):
        return NoMatch("it is masked; bufferize the vector.mask")
    return _place_destination(b, op, placement)


def _place_pad(b: Builder, op: tensor.Pad, placement: Placement) -> Value | NoMatch:
    if placement.destination_only:
        return NoMatch("a tensor.pad has no destination")
    buffer = _allocate(b, op.result, placement)
    if any(constant_int(amount) != 0 for amount in (*op.mixed_low, *op.mixed_high)):
        _fill_as_padding(b, op, buffer)
    inside = memref.subview(b, buffer, Window.at(op.mixed_low, tensor.sizes(b, op.source)))
    _copy(b, op.source, inside, placement)
    b.replace(op, [_as_tensor(b, buffer, op.result)])
    return buffer


def _fill_as_padding(b: Builder, op: tensor.Pad, buffer: Value) -> None:
    if value := op.uniform_value:
        b.insert(linalg.Fill([b(ir.clone(value.op)) if value.op and op.encloses(value) else value], [buffer]))
        return

    def padding(_: Value) -> list[Value]:
        return b.clone_body(op.body.entry, [b(linalg.Index(dim)) for dim in range(buffer.rank)])

    linalg.generic(b, [], [buffer], [AffineMap.identity(buffer.rank)], padding)


def _place_destination(b: Builder, op: Operation, placement: Placement) -> Value | NoMatch:
    writer = (op.masked if isinstance(op, vector.Mask) else None) or op
    if not (model := Bufferizable.of(writer)):
        return NoMatch("it cannot be bufferized")
    tensors = [k for k, value in enumerate(writer.operands) if is_tensor(value)]
    written = [k for k in tensors if model.writes_operand(k) or model.aliases_of(k)]
    if len(written) != 1 or not writer.operands[written[0]].type.is_ranked:
        return NoMatch("it does not write into exactly one ranked tensor")
    if not placement.destination_only and any(
        is_tensor(value) for each in writer.walk()[1:] for value in each.operands
    ):
        return NoMatch("its regions work on tensors; bufferize its destination only")

    dest = writer.operands[written[0]]
    buffer = _allocate(b, dest, placement)
    if not dest.defined_by(tensor.Empty):
        _copy(b, dest, buffer, placement)
    is_bridge = not placement.destination_only
    b.set_operand(writer, written[0], _as_tensor(b, buffer, dest, is_only_one=not is_bridge))
    if is_bridge:
        _bufferize(b, list(dict.fromkeys([writer, op])))
    return buffer


def _bufferize(b: Builder, ops: list[Operation]) -> None:
    """Inner ops first. The results of the last become tensors that later bufferization may write into."""
    uses = [use for result in ops[-1].results if is_tensor(result) for use in result.uses()]
    buffers = BufferRewriter(BufferTypes(Program(ops[-1], Options()), {}), b.listener)
    buffers.builder.loc = b.loc
    for op in ops:
        buffers.builder.move_before(op)
        Bufferizable.required_of(op).bufferize(buffers)
    for use in uses:
        if bridge := use.value.defined_by(bufferization.ToTensor):
            bridge.restrict = bridge.writable = True
            b.modified(bridge)
    buffers.remove_bridges(())


def _allocate(b: Builder, like: Value, placement: Placement) -> Value:
    type = buffer_type(like.type, "identity-layout-map", placement.memory_space)
    kind = memref.Alloca if placement.on_stack else memref.Alloc
    buffer = b(kind(dynamic_sizes_without(b, like), result_type=type))
    if placement.frees and not placement.on_stack:
        with b.at(b.block, b.block.terminator):
            b.insert(memref.Dealloc(buffer))
    return buffer


def _copy(b: Builder, source: Value, buffer: Value, placement: Placement) -> None:
    if placement.copy_op == bufferization.MaterializeInDestination.name:
        b.insert(bufferization.MaterializeInDestination(source, buffer, writable=True, result_types=()))
        return
    type = buffer_type(source.type, "fully-dynamic-layout-map", None)
    view = b(bufferization.ToBuffer(source, read_only=True, result_type=type))
    b.insert(memref.Copy(view, buffer) if placement.copy_op == memref.Copy.name else linalg.Copy([view], [buffer]))


def _as_tensor(b: Builder, buffer: Value, like: Value, *, is_only_one: bool = True) -> Value:
    return b(bufferization.ToTensor(buffer, restrict=is_only_one, writable=is_only_one, result_type=like.type))
