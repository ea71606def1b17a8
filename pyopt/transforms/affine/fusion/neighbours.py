"""How the ops of one block depend on each other, and so where a fused nest can stand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cmp_to_key
from itertools import islice
from typing import Final

from pyopt.analysis.dependences import Access, Memory
from pyopt.dialects import affine
from pyopt.ir import Block, Operation, Value
from pyopt.rewrite import NoMatch
from pyopt.transforms.affine.fusion.buffers import holder_in

_FURTHEST_LOOK: Final = 256
"""Ops between two nests, and users of one buffer, so that a long block takes linear time."""


class Neighbours:
    def __init__(self, memory: Memory, block: Block) -> None:
        self._memory, self._block = memory, block
        self._accesses: dict[Operation, list[Access]] = {}

    def accesses(self, op: Operation) -> list[Access]:
        if op not in self._accesses:
            self._accesses[op] = self._memory.accesses(op)
        return self._accesses[op]

    def changed(self, op: Operation) -> None:
        self._accesses.pop(op, None)

    def affine_accesses(self, nest: Operation, *, writes: bool) -> dict[Value, list[Access]]:
        """By their buffer."""
        found: dict[Value, list[Access]] = {}
        for access in self.accesses(nest):
            if isinstance(access.op, affine.Subscripted) and access.writes == writes:
                found.setdefault(access.op.memref, []).append(access)
        return found

    def users(self, buffer: Value) -> list[Operation]:
        """The ops of the block that hold an access to it, in their order."""
        holders = (holder_in(self._block, user) for user in islice(buffer.users, _FURTHEST_LOOK))
        return in_order(filter(None, holders))

    def depends(self, first: Operation, second: Operation, buffer: Value | None = None) -> bool:
        """Through memory, or through that one buffer."""
        earlier, following = (
            [each for each in self.accesses(op) if buffer is None or each.buffer is buffer] for op in (first, second)
        )
        return any(self._memory.conflicts(earlier, following))

    def meeting_point(self, first: affine.For, second: affine.For) -> Operation | NoMatch:
        """The op before which both can run: the first that needs the first nest, or else the second nest itself."""
        between = list(islice(_between(first, second), _FURTHEST_LOOK + 1))
        if len(between) > _FURTHEST_LOOK:
            return NoMatch("more than {} ops lie between the nests", _FURTHEST_LOOK)
        stop = next((k for k, op in enumerate(between) if self.depends(first, op)), len(between))
        used = {operand.op for op in second.walk() for operand in op.operands}
        for op in between[stop:]:
            if op in used or self.depends(op, second):
                return NoMatch("{} must run between the nests", op.name)
        return between[stop] if stop < len(between) else second


def in_order(ops: Iterable[Operation]) -> list[Operation]:
    """Of one block, each once."""
    return sorted(set(ops), key=cmp_to_key(_compare_places))


def _compare_places(first: Operation, second: Operation) -> int:
    return -1 if first.is_before(second) else 1


def _between(first: Operation, second: Operation) -> Iterator[Operation]:
    op = first.next
    while op is not None and op is not second:
        yield op
        op = op.next
