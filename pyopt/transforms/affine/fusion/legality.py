"""Whether running a slice inside the target gives every read the value that it had."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pyopt.analysis.aliases import allocation_of
from pyopt.analysis.dependences import Access, Dependence, Memory, exposed_reads
from pyopt.analysis.dependences.integer_sets import example, later, prefix
from pyopt.analysis.dependences.orders import precedes
from pyopt.rewrite import NoMatch
from pyopt.transforms.affine.fusion.slices import Slice

if TYPE_CHECKING:
    from islpy import Map


class Fusion:
    """A slice, with the accesses of both nests."""

    def __init__(self, memory: Memory, slice: Slice, source: Sequence[Access], target: Sequence[Access]) -> None:
        self.slice = slice
        self._memory, self._source, self._target = memory, source, target
        self._runs = {access: slice.runs(access) for access in source}

    def skips(self, access: Access) -> bool:
        """Whether one of its iterations is in no slice."""
        return not access.iterations.domain.is_subset(self._runs[access].domain())

    @property
    def repeats(self) -> bool:
        return not all(runs.is_single_valued() for access, runs in self._runs.items() if access.writes)

    def objection(self, *, keeps_source: bool) -> NoMatch | None:
        allocates = any(allocation_of(value) for op in self.slice.source.walk() for value in op.results)
        runs_again = keeps_source or self.repeats or allocates  # No slice sees what another left in its own buffers.
        refusal = self._objection_to_repeating() if runs_again else self._objection_to_reordering()
        return refusal or self._objection_from_target(keeps_source=keeps_source)

    def _objection_to_repeating(self) -> NoMatch | None:
        """Each slice must work out its results anew from what the source does not write."""
        if opaque := next((each for each in self._source if each.writes and not each.place), None):
            return NoMatch("{} would have its effect twice", opaque.op.name)
        for first, second, pairs in self._memory.conflicts(self._source):
            for one, other, directed in (first, second, pairs), (second, first, pairs.reverse()):
                if not directed.reverse().apply_range(self._runs[one]).is_subset(self._runs[other]):
                    return NoMatch("a slice would part two accesses: {}", Dependence(one, other))
        for read, exposed in exposed_reads(self._source):
            for _, write, pairs in self._memory.conflicts([read], [each for each in self._source if each.writes]):
                if not pairs.intersect_domain(exposed).is_empty():
                    return NoMatch("an update in place would run twice: {}", Dependence(read, write))
        return None

    def _objection_to_reordering(self) -> NoMatch | None:
        for first, second, pairs in self._memory.conflicts(self._source):
            for one, other, directed in (first, second, pairs), (second, first, pairs.reverse()):
                ordered = directed.intersect(precedes(one, other))
                if (
                    one.writes
                    and other.reads
                    and not self._are_run(one, ordered.intersect_range(self._runs[other].domain()))
                ):
                    return _missing(one, other)
                if refusal := self._objection_to_order(one, other, ordered.apply_range(self._runs[other])):
                    return refusal
        return None

    def _objection_from_target(self, *, keeps_source: bool) -> NoMatch | None:
        depth = len(self.slice.hosts)
        for one, other, pairs in self._memory.conflicts(self._source, self._target):
            if list(other.loops[:depth]) != list(self.slice.hosts):
                return NoMatch("an access lies outside the loops that would be shared: {}", Dependence(one, other))
            needs = pairs.apply_range(prefix(len(other.loops), depth))
            if one.writes and other.reads and not keeps_source and not self._are_run(one, needs):
                return _missing(one, other)
            if not other.writes and needs.is_subset(self._runs[one]):
                continue  # It is written anew wherever it is read.
            if refusal := self._objection_to_order(one, other, needs):
                return refusal
        return None

    def _are_run(self, access: Access, pairs: Map) -> bool:
        return pairs.domain().is_subset(self._runs[access].domain())

    def _objection_to_order(self, first: Access, second: Access, needs: Map) -> NoMatch | None:
        """`needs` takes each iteration of the first to those of the hosts in which the second must follow it."""
        reversed = self._runs[first].reverse().apply_range(needs).intersect(later(len(self.slice.hosts)).reverse())
        if reversed.is_empty():
            return None
        return NoMatch("once fused, {}", Dependence(first, second, example(reversed.deltas())))


def _missing(write: Access, read: Access) -> NoMatch:
    return NoMatch("a write that is needed would be in no slice: {}", Dependence(write, read))
