"""The last step: with every copy made, each op is replaced by its form on buffers."""

from __future__ import annotations

from collections.abc import Mapping

from pyopt.conversions.bufferize.program import Program
from pyopt.conversions.bufferize.rewriter import BufferRewriter
from pyopt.conversions.bufferize.timeline import Timeline, is_passed_by_branches
from pyopt.conversions.bufferize.types import BufferTypes
from pyopt.interfaces.branches import incoming_values
from pyopt.ir import Listener, Operation, Type, Value
from pyopt.support.diagnostics import Invalid


def rewrite(scope: Operation, program: Program, neighbours: Mapping[Value, Value], listener: Listener | None) -> int:
    """Returns the number of new buffers."""
    timeline = Timeline(scope, program)
    types = BufferTypes(program, neighbours)
    types.settle(timeline.tensors, lambda tensor: _buffer_type(tensor, timeline, types))
    buffers = BufferRewriter(types, listener)
    for op, model in timeline.models.items():
        if op.block:
            buffers.builder.move_before(op)
        buffers.builder.loc = op.loc
        try:
            model.bufferize(buffers)
        except Invalid as fault:
            raise op.error(f"cannot be bufferized: {fault}") from None
    buffers.remove_bridges(timeline.models)
    return buffers.allocations


def _buffer_type(tensor: Value, timeline: Timeline, types: BufferTypes) -> Type:
    if is_passed_by_branches(tensor):
        is_bufferized = types.program.allows_dialect("cf")
        return types.common(tensor, incoming_values(tensor) or ()) if is_bufferized else types.unknown(tensor)
    model = timeline.models.get(tensor.owner) if tensor.owner else None
    return model.buffer_type(tensor, types) if model else types.unknown(tensor)
