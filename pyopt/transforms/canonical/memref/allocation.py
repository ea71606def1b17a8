"""Buffers of constant size, buffers that nothing reads, and copies that change nothing."""

from __future__ import annotations

from pyopt.dialects import memref
from pyopt.interfaces.loops import Loop
from pyopt.ir import Builder, Value
from pyopt.opdef import AllocationScope, own_effects
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.shapes.buffers import before_buffer_cast, memref_type
from pyopt.shapes.mixed import dynamic_part, static_part
from pyopt.shapes.refining import sizes_from_constants


@pattern
def allocate_constant_sizes(op: memref.Allocation, b: Builder) -> Rewrite:
    if not (sizes := sizes_from_constants(op.memref.type, op.dynamic_sizes)):
        return NoMatch("none of its dynamic sizes is a constant")
    sharper = memref_type(op.memref).with_shape(static_part(sizes))
    made = type(op)(dynamic_part(sizes), op.symbol_operands, alignment=op.alignment, result_type=sharper)
    return [memref.cast(b, b(made), op.memref.type)]


@pattern
def erase_unread_buffer(op: memref.Allocation | memref.Realloc, b: Builder) -> Rewrite:
    (buffer,) = op.results
    for user in buffer.users:
        if not (isinstance(user, memref.Dealloc) or (isinstance(user, memref.Store) and user.value is not buffer)):
            return NoMatch("{} may read it", user.name)
    for user in (*buffer.users, op):
        b.erase(user)
    return IN_PLACE


@pattern
def inline_scope(op: memref.AllocaScope, b: Builder) -> Rewrite:
    # The body of a loop is a scope too, but once it is lowered nothing frees what an iteration has put on the stack.
    is_in_scope = op.parent and op.parent.has(AllocationScope) and not isinstance(op.parent, Loop)
    ends_a_scope = is_in_scope and op.next is b.block.last and not b.block.successors
    if not ends_a_scope and any(effect.on_stack for each in op.walk() for effect in own_effects(each)):
        return NoMatch("its allocations would live longer")
    return b.inline_body(op.body_region.entry, ())


@pattern
def drop_idle_copy(op: memref.Copy, b: Builder) -> Rewrite:
    is_empty = any(each.type.is_ranked and 0 in each.shape for each in op.operands)
    return [] if is_empty or op.source is op.target else NoMatch("it copies something")


@pattern
def copy_before_casts(op: memref.Copy, b: Builder) -> Rewrite:
    if (operands := list(map(_with_own_layout, op.operands))) == op.operands:
        return NoMatch("neither operand is a cast that it can absorb")
    op.set_operands(operands)
    return IN_PLACE


def _with_own_layout(buffer: Value) -> Value:
    source = before_buffer_cast(buffer)
    return source if buffer.type.is_ranked and source.shape == buffer.shape else memref.before_cast(buffer)
