"""Gives a fused nest small buffers of its own, for what passes from the slice to the rest of one iteration."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import reduce
from itertools import chain
from math import prod
from typing import TYPE_CHECKING, NamedTuple

from pyopt import ir
from pyopt.analysis.dependences import Access, Memory, exposed_reads
from pyopt.analysis.dependences.accesses import meetings
from pyopt.analysis.dependences.footprints import box_around, bytes_of, united
from pyopt.analysis.dependences.integer_sets import later, prefix
from pyopt.dialects import affine, memref
from pyopt.dialects.affine import Formula
from pyopt.interfaces.views import ViewLike
from pyopt.ir import Block, Builder, MemRefType, Operation, Value
from pyopt.rewrite import NoMatch

if TYPE_CHECKING:
    from islpy import Set


def holder_in(block: Block, op: Operation) -> Operation | None:
    """The op of the block that is this one, or around it."""
    return next((each for each in chain([op], op.ancestors()) if each.block is block), None)


def is_local(buffer: Value | None) -> bool:
    """Whether it is new memory that only affine loads and stores use."""
    if buffer is None or not isinstance(buffer.op, memref.Allocation):
        return False
    is_access = (isinstance(user, affine.Subscripted) and user.memref is buffer for user in buffer.users)
    return all(is_access) and len(buffer.uses()) == len(buffer.users)


def is_read_after(buffer: Value | None, start: affine.For, ignored: Collection[Operation]) -> bool:
    """Whether what is in the buffer at `start` could be seen outside the ignored ops of that block."""
    if buffer is None or not is_local(buffer):
        return True
    assert start.block
    for reader in (user for user in buffer.users if user.results):
        holder = holder_in(start.block, reader)
        if holder not in ignored and (buffer.block is not start.block or holder is None or start.is_before(holder)):
            return True
    return False


def is_written_first(source: Sequence[Access], target: Sequence[Access]) -> bool:
    """Whether the accesses of two nests to one buffer read only elements that the first nest has written by then."""
    if any(exposed_reads(source)):
        return False
    writes = [write for write in source if write.writes and write.is_exact]
    for read in (each for each in target if each.reads):
        exposed = read.iterations.domain
        for write in writes if read.is_exact else ():
            exposed = exposed.subtract(meetings(write, read).range())
        if not exposed.is_empty():
            return False
    return True


def is_fresh(buffer: Value, nest: affine.For) -> bool:
    """Whether nothing has been written to a local buffer when the nest starts."""
    assert nest.block
    writers = (holder_in(nest.block, user) for user in buffer.users if not user.results)
    return buffer.block is nest.block and not any(each is None or each.is_before(nest) for each in writers)


class Shrinking(NamedTuple):
    buffer: Value
    ops: Sequence[affine.Subscripted]
    starts: Sequence[Formula]
    shape: tuple[int, ...]

    def apply(self, block: Block, fast_space: int, most_fast_bytes: int) -> Value:
        old = self.buffer.type
        assert isinstance(old, MemRefType) and block.first
        size = bytes_of(old.element)
        is_fast = fast_space and size and prod(self.shape) * size <= most_fast_bytes
        space = ir.IntegerAttr(fast_space, ir.i64) if is_fast else old.memory_space
        b = Builder.before(block.first)
        private = b(memref.Alloc(result_types=[MemRefType(self.shape, old.element, None, space)]))
        for op in self.ops:
            both = reduce(Formula.joined, self.starts, Formula.of(op.map, op.indices))
            subscripts, starts = both.exprs[: old.rank], both.exprs[old.rank :]
            moved = [
                0 if size == 1 else x - start for x, start, size in zip(subscripts, starts, self.shape, strict=True)
            ]
            formula = both._replace(exprs=list(map(ir.as_expr, moved))).composed().canonical()
            op.memref, op.map, op.indices = private, formula.map, formula.operands
        # A later pass that is to free the old buffer frees the new one instead.
        is_left_to_free = (
            isinstance(self.buffer.op, memref.Alloc) and self.buffer.block is block and is_local(self.buffer)
        )
        if not is_left_to_free:
            Builder.before(block.terminator).insert(memref.Dealloc(private))
        return private


def plan_shrinking(memory: Memory, hosts: Sequence[affine.For], buffer: Value) -> Shrinking | NoMatch:
    """The caller makes sure that nothing after the nest needs what it writes to the buffer."""
    nest, depth = hosts[0], len(hosts)
    accesses = [each for each in memory.accesses(nest) if memory.may_overlap(each.buffer, buffer)]
    ops = [each.op for each in accesses if isinstance(each.op, affine.Load | affine.Store) and each.buffer is buffer]
    if len(ops) < len(accesses) or not all(each.place and list(each.loops[:depth]) == list(hosts) for each in accesses):
        return NoMatch("not all its accesses are affine loads and stores in the fused loops")
    if isinstance(buffer.op, ViewLike):
        return NoMatch("it is a view")
    for read, exposed in exposed_reads(accesses, depth):
        if not (is_local(buffer) and is_fresh(buffer, nest)) or _sees_earlier_iteration(read, exposed, accesses, depth):
            return NoMatch("an iteration reads what it has not written")
    elements = united(each.elements.apply_domain(prefix(len(each.loops), depth)) for each in accesses)
    box, counters = box_around(elements, depth), [host.index for host in hosts]
    starts = [start for span in box or () if (start := memory.numbering.formula(span.start, counters))]
    if box is None or len(starts) < len(box):
        return NoMatch("the elements of one iteration lie in no box of a fixed size")
    return Shrinking(buffer, ops, starts, tuple(span.size for span in box))


def _sees_earlier_iteration(read: Access, exposed: Set, accesses: Sequence[Access], depth: int) -> bool:
    for write in (each for each in accesses if each.writes):
        pairs = meetings(write, read).intersect_range(exposed)
        outer = pairs.apply_domain(prefix(len(write.loops), depth)).apply_range(prefix(len(read.loops), depth))
        if not outer.intersect(later(depth)).is_empty():
            return True
    return False
