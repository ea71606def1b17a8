"""Works out how one pair of nests is to be fused, or why it cannot be."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from pyopt.analysis.dependences import Access, Memory, carried_by
from pyopt.dialects import affine
from pyopt.ir import Block, Operation, Value
from pyopt.rewrite import NoMatch
from pyopt.support.limits import MAX_FUSED_ACCESSES
from pyopt.transforms.affine.fusion.buffers import is_read_after, is_written_first
from pyopt.transforms.affine.fusion.costs import extra_work, storage
from pyopt.transforms.affine.fusion.legality import Fusion
from pyopt.transforms.affine.fusion.neighbours import Neighbours
from pyopt.transforms.affine.fusion.slices import Slice, shared_loops


class FusionOptions(NamedTuple):
    with_producers: bool
    with_siblings: bool
    is_maximal: bool
    tolerance: float
    fast_space: int
    most_fast_bytes: int


class Plan(NamedTuple):
    slice: Slice
    point: Operation
    """The fused nest goes before it."""
    keeps_source: bool = False
    private: Sequence[Value] = ()
    """The buffers in which nothing after the fused nest needs its writes."""


class Planner:
    def __init__(self, memory: Memory, block: Block, neighbours: Neighbours, options: FusionOptions) -> None:
        self._memory, self._block, self._neighbours, self._options = memory, block, neighbours, options

    def for_producer(self, source: affine.For, target: affine.For, only_sole: bool) -> Plan | NoMatch:
        neighbours = self._neighbours
        stores, loads = (
            neighbours.affine_accesses(source, writes=True),
            neighbours.affine_accesses(target, writes=False),
        )
        shared = [buffer for buffer in stores if buffer in loads]
        if not source.is_before(target) or not shared:
            return NoMatch("it no longer feeds that nest")
        if only_sole and any(len(self._dependents(source, buffer)) > 1 for buffer in shared):
            return NoMatch("several ops need what it writes")
        if isinstance(point := self._point(source, target), NoMatch):
            return point
        seeds = [store for buffer in shared for store in stores[buffer]]
        uses = [access for access in neighbours.accesses(target) if access.buffer in shared]
        pairs = [(store, use) for store in seeds for use in uses if store.buffer is use.buffer]
        outcomes = [self._plan_slice(pairs, hosts, point, shared) for hosts in _prefixes(shared_loops(uses))]
        return self._choose(outcomes, seeds)

    def for_sibling(self, sibling: affine.For, target: affine.For, buffer: Value) -> Plan | NoMatch:
        neighbours = self._neighbours
        first, second = (sibling, target) if sibling.is_before(target) else (target, sibling)
        if isinstance(point := self._point(first, second), NoMatch):
            return point
        if neighbours.depends(first, second):
            return NoMatch("it reads the same buffer as another nest, but one of them depends on the other")
        (load,) = neighbours.affine_accesses(sibling, writes=False)[buffer]
        uses = neighbours.affine_accesses(target, writes=False)[buffer]
        pairs = [(load, use) for use in uses]
        whole = [loop for loop in load.loops if carried_by(self._memory, loop)]
        outcomes = [self._plan_whole(pairs, hosts, point, whole) for hosts in _prefixes(shared_loops(uses))]
        return self._choose(outcomes, [load])

    def _point(self, first: affine.For, second: affine.For) -> Operation | NoMatch:
        if len(self._neighbours.accesses(first)) + len(self._neighbours.accesses(second)) > MAX_FUSED_ACCESSES:
            return NoMatch("the fused nest would have more than {} accesses", MAX_FUSED_ACCESSES)
        return self._neighbours.meeting_point(first, second)

    def _dependents(self, op: Operation, buffer: Value) -> list[Operation]:
        later = (user for user in self._neighbours.users(buffer) if op.is_before(user))
        return [user for user in later if self._neighbours.depends(op, user, buffer)]

    def _plan_slice(
        self, pairs: Sequence[tuple[Access, Access]], hosts: Sequence[affine.For], point: Operation, shared: list[Value]
    ) -> Plan | NoMatch:
        if not (slice := Slice.needed(self._memory, pairs, hosts)):
            return NoMatch("no box of its iterations gives the other nest what it needs")
        source, target = slice.source, hosts[0]
        accesses, others = self._neighbours.accesses(source), self._neighbours.accesses(target)
        fusion = Fusion(self._memory, slice, accesses, others)
        is_needed = {
            each.buffer: self._is_needed_later(each.buffer, source, target) for each in accesses if each.writes
        }
        keeps_source = any(is_needed[each.buffer] and fusion.skips(each) for each in accesses if each.writes)
        if refusal := fusion.objection(keeps_source=keeps_source):
            return refusal
        rewritten = {each.buffer for each in others if each.writes}
        private = [buffer for buffer in shared if not is_needed[buffer] or (keeps_source and buffer not in rewritten)]
        return Plan(slice, point, keeps_source, private)

    def _plan_whole(
        self,
        pairs: Sequence[tuple[Access, Access]],
        hosts: Sequence[affine.For],
        point: Operation,
        whole: list[affine.For],
    ) -> Plan | NoMatch:
        if not (slice := Slice.needed(self._memory, pairs, hosts, whole)):
            return NoMatch("no box of its iterations reads what the other nest does")
        accesses = self._neighbours.accesses(slice.source)
        fusion = Fusion(self._memory, slice, accesses, self._neighbours.accesses(hosts[0]))
        if fusion.repeats or any(map(fusion.skips, accesses)):
            return NoMatch("its slices would not run each of its iterations once")
        return fusion.objection(keeps_source=False) or Plan(slice, point)

    def _is_needed_later(self, buffer: Value | None, source: affine.For, target: affine.For) -> bool:
        if buffer is None or is_read_after(buffer, source, (source, target)):
            return True
        if buffer.block is self._block:
            return False
        # The block may run again, and then see what this run left.
        own, others = ([x for x in self._neighbours.accesses(op) if x.buffer is buffer] for op in (source, target))
        return not is_written_first(own, others)

    def _choose(self, outcomes: Sequence[Plan | NoMatch], seeds: Sequence[Access]) -> Plan | NoMatch:
        """The outcomes are those of ever greater depths."""
        plans = [each for each in reversed(outcomes) if isinstance(each, Plan)]
        if not plans:
            return outcomes[0] if outcomes else NoMatch("the accesses of the other nest share no loop")
        if self._options.is_maximal:
            return plans[0]
        extras = [(plan, extra_work(plan.slice)) for plan in plans]
        cheap = [plan for plan, extra in extras if extra is not None and extra <= self._options.tolerance]
        if not cheap:
            known = [extra for _, extra in extras if extra is not None]
            return (
                NoMatch("it would cost {:.0%} more work", min(known)) if known else NoMatch("a trip count is not known")
            )
        return min(cheap, key=lambda plan: storage(plan.slice, seeds[0]) or inf) if len(seeds) == 1 else cheap[0]


def _prefixes(loops: Sequence[affine.For]) -> list[Sequence[affine.For]]:
    return [loops[:depth] for depth in range(1, len(loops) + 1)]
