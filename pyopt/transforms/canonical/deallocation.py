"""What `bufferization.dealloc` need not list, and copies that `bufferization.clone` need not make."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Final

from pyopt import ir
from pyopt.analysis.aliases import Aliases
from pyopt.analysis.buffer_flow import allocation_of, freed_by
from pyopt.dialects import arith, bufferization, memref
from pyopt.ir import Builder, Operation, UnregisteredOp, Value, constant_int
from pyopt.opdef import Access, memory_effects
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite, pattern
from pyopt.transforms.buffer_types import is_sure_to_cast

_LONGEST_SEARCH: Final = 200

Duty = tuple[Value, Value]
"""A buffer, and the condition under which it is to be freed."""


def duties_of(op: bufferization.Dealloc) -> list[Duty]:
    return list(zip(op.memrefs, op.conditions, strict=True))


def set_duties(op: bufferization.Dealloc, duties: Sequence[Duty]) -> Rewrite:
    op.memrefs, op.conditions = [buffer for buffer, _ in duties], [condition for _, condition in duties]
    return IN_PLACE


def build_dealloc(b: Builder, duties: Sequence[Duty], retained: Iterable[Value]) -> Sequence[Value]:
    memrefs, conditions = [buffer for buffer, _ in duties], [condition for _, condition in duties]
    return b.insert(bufferization.Dealloc(memrefs, conditions, list(retained))).results


@pattern
def free_each_buffer_once(op: bufferization.Dealloc, b: Builder) -> Rewrite:
    if len(set(op.memrefs)) == len(op.memrefs):
        return NoMatch("lists no buffer twice")
    merged: dict[Value, Value] = {}
    for buffer, condition in duties_of(op):
        earlier = merged.get(buffer, condition)
        merged[buffer] = condition if earlier is condition else b(arith.OrI(earlier, condition))
    return set_duties(op, list(merged.items()))


@pattern
def retain_each_buffer_once(op: bufferization.Dealloc, b: Builder) -> Rewrite:
    distinct = dict.fromkeys(op.retained)
    if len(distinct) == len(op.results):
        return NoMatch("retains no buffer twice")
    flags = dict(zip(distinct, build_dealloc(b, duties_of(op), distinct), strict=True))
    return [flags[buffer] for buffer in op.retained]


@pattern
def erase_empty_dealloc(op: bufferization.Dealloc, b: Builder) -> Rewrite:
    if op.memrefs:
        return NoMatch("lists a buffer")
    return [arith.constant(b, 0, ir.i1)] * len(op.results)


@pattern
def skip_false_conditions(op: bufferization.Dealloc, b: Builder) -> Rewrite:
    duties = [(buffer, condition) for buffer, condition in duties_of(op) if constant_int(condition) != 0]
    return set_duties(op, duties) if len(duties) < len(op.memrefs) else NoMatch("no condition is false")


@pattern
def free_allocation_directly(op: bufferization.Dealloc, b: Builder) -> Rewrite:
    def allocated(buffer: Value) -> Value:
        parts = buffer.defined_by(memref.ExtractStridedMetadata)
        return parts.source if parts and allocation_of(parts.source) else buffer

    if (memrefs := tuple(map(allocated, op.memrefs))) == op.memrefs:
        return NoMatch("lists no base of an allocation")
    op.memrefs = memrefs
    return IN_PLACE


@pattern
def erase_buffer_that_is_only_freed(op: bufferization.Dealloc, b: Builder) -> Rewrite:
    idle = {buffer: alloc for buffer in op.memrefs if (alloc := buffer.defined_by(memref.Alloc)) and buffer.has_one_use}
    if not idle:
        return NoMatch("each of its buffers has another use")
    set_duties(op, [(buffer, condition) for buffer, condition in duties_of(op) if buffer not in idle])
    for alloc in idle.values():
        b.erase(alloc)
    return IN_PLACE


@pattern
def erase_unused_clone(op: bufferization.Clone, b: Builder) -> Rewrite:
    if op.is_used:
        return NoMatch("is used")
    b.erase(op)
    return IN_PLACE


@pattern
def share_instead_of_cloning(op: bufferization.Clone, b: Builder) -> Rewrite:
    """If either buffer is freed before anything could tell the two apart, one will do for both."""
    if op.input.type is not op.output.type and not is_sure_to_cast(op.input.type, op.output.type):
        return NoMatch("its operand cannot be cast to its type")
    source = op.input
    while cast := source.defined_by(memref.Cast):
        source = cast.source
    frees = [[user for user in buffer.users if buffer in freed_by(user)] for buffer in (op.output, source)]
    nearby = [free for found in frees for free in found if free.block is op.block]
    if any(len(found) > 1 for found in frees) or len(nearby) != 1 or not isinstance(nearby[0], memref.Dealloc):
        return NoMatch("needs exactly one of the two buffers to be freed in its block")
    if not _stay_equal(op, nearby[0]):
        return NoMatch("either buffer may be written or freed while both live")
    b.erase(nearby[0])
    return [memref.cast(b, op.input, op.output.type)]


def _stay_equal(clone: bufferization.Clone, end: Operation) -> bool:
    aliases, op = Aliases(), clone.next
    for _ in range(_LONGEST_SEARCH):
        if op is None or op is end:
            return op is end
        # The specification forbids such changes, which is all that there is to know of an unregistered op.
        for access, buffer, _ in () if isinstance(op, UnregisteredOp) else memory_effects(op):
            if Access.FREE in access:
                return False
            if Access.WRITE in access and (not buffer or _is_either(aliases, buffer, clone)):
                return False
        op = op.next
    return False


def _is_either(aliases: Aliases, buffer: Value, clone: bufferization.Clone) -> bool:
    return aliases.may_alias(buffer, clone.input) or aliases.may_alias(buffer, clone.output)
