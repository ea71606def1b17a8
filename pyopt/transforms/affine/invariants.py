"""Moves out of affine loops what does not change in them, loads and stores included."""

from __future__ import annotations

from collections import defaultdict
from functools import partial

from pyopt.analysis.dependences import Access, Memory
from pyopt.dialects import affine
from pyopt.interfaces.speculation import is_speculatable, may_stop_itself
from pyopt.ir import Block, Builder, Operation, Value
from pyopt.opdef import is_effect_free
from pyopt.rewrite import NoMatch
from pyopt.transforms.affine.loops import loops_among, lower_bound, new_condition, trip_count, upper_bound
from pyopt.transforms.verdicts import decide, report, shallow_ops

_AFFINE_REGIONS = affine.For | affine.If | affine.Parallel


def hoist_affine_invariants(memory: Memory, root: Operation) -> None:
    for loop in loops_among(shallow_ops(root, post_order=True)):
        _Hoister(memory, loop).run()


class _Hoister:
    def __init__(self, memory: Memory, loop: affine.For) -> None:
        self._memory, self._loop = memory, loop
        self._is_sure_to_run = bool(trip_count(loop))
        self._may_have_stopped = False
        """Whether a run may end before it gets to the op in hand."""
        self._accesses: dict[Value | None, list[Access]] = defaultdict(list)
        self._writes: dict[Value | None, list[Access]] = defaultdict(list)
        for access in memory.accesses(loop):
            self._accesses[access.buffer].append(access)
            if access.writes:
                self._writes[access.buffer].append(access)

    def run(self) -> None:
        for op in list(self._loop.body.entry)[:-1]:
            refusal = self._objection(op)
            if not refusal:
                if not _is_harmless(op):
                    self._make_sure_it_runs()
                Builder.before(self._loop).insert(op)
            elif any(map(may_stop_itself, op.walk())):
                self._may_have_stopped = True
            report("invariant", op, refusal)

    def _make_sure_it_runs(self) -> None:
        if not self._is_sure_to_run and decide(partial(self._memory.always_runs, self._loop)) is not True:
            _guard(self._loop)
        self._is_sure_to_run = True

    def _objection(self, op: Operation) -> NoMatch | None:
        ops, body = op.walk(), self._loop.body.entry
        if any(operand.block is body for each in ops for operand in each.operands):
            return NoMatch("it uses a value that is computed in the loop")
        for each in ops:
            if isinstance(each, affine.Subscripted):
                if refusal := self._objection_to_access(each):
                    return refusal
            elif not isinstance(each, _AFFINE_REGIONS) and (each.regions or not is_effect_free(each)):
                return NoMatch("only affine ops are moved if they have regions or effects")
        if not _is_harmless(op) and (self._may_have_stopped or trip_count(self._loop) == 0):
            return NoMatch("it could fault or write if it ran where the loop would not have")
        return None

    def _objection_to_access(self, op: affine.Subscripted) -> NoMatch | None:
        rivals = self._accesses if isinstance(op, affine.Store | affine.VectorStore) else self._writes
        for buffer, accesses in rivals.items():
            if self._memory.may_overlap(op.memref, buffer) and (
                rival := next((x for x in accesses if x.op is not op), None)
            ):
                return NoMatch("{} in the loop may touch the same buffer", rival.op.name)
        return None


def _is_harmless(op: Operation) -> bool:
    return is_effect_free(op) and is_speculatable(op)


def _guard(loop: affine.For) -> None:
    """Put the loop under the condition that it runs."""
    b, count = Builder.before(loop), len(loop.lower_bound_map.results)
    bounds = lower_bound(loop).joined(upper_bound(loop))
    spans = [stop - start - 1 for start in bounds.exprs[:count] for stop in bounds.exprs[count:]]
    choice = new_condition(b, bounds._replace(exprs=spans), loop.result_types)
    for old, new in zip(loop.results, choice.results, strict=True):
        b.replace_uses(old, new)
    with b.at(choice.then_region.append(Block())):
        b.insert(affine.Yield(b.insert(loop).results))
    if loop.results:
        with b.at(choice.else_region.append(Block())):
            b.insert(affine.Yield(loop.initial))
