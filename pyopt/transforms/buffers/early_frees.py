"""Frees each buffer as soon as its last use is over."""

from __future__ import annotations

from pyopt.analysis.buffer_flow import BufferFlow, allocation_of, buffers, captured_by, freed_by
from pyopt.analysis.liveness import holder_in, last_users
from pyopt.dialects import memref
from pyopt.ir import Builder, Operation, Value
from pyopt.rewrite import NoMatch, current_journal


def free_early(root: Operation) -> None:
    pairs = [(buffer, free) for op in root.walk() for buffer in buffers(op.results) if (free := _only_free(buffer))]
    if not pairs:
        return
    last, captured, journal = last_users(root), BufferFlow().reaching(root, captured_by), current_journal()
    for buffer, free in pairs:
        if buffer not in last:
            continue
        assert free.block and buffer.op
        user = holder_in(free.block.region, last[buffer])
        if buffer in captured:
            journal.record("free_early", free, NoMatch("its memory may be reached without the buffer"))
        elif user.block is free.block and user.next and user.next is not free:
            journal.record("free_early", free)
            Builder.before(user.next).insert(free)


def _only_free(buffer: Value) -> Operation | None:
    """Of an allocation, if it is in the same block."""
    frees = [user for user in buffer.users if buffer in freed_by(user)] if allocation_of(buffer) else []
    is_simple = len(frees) == 1 and isinstance(frees[0], memref.Dealloc) and frees[0].block is buffer.block
    return frees[0] if is_simple else None
