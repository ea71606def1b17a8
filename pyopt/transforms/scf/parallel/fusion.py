"""Fuses `scf.parallel` loops that follow each other and run over the same points."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from pyopt.analysis.aliases import Aliases
from pyopt.analysis.bounds import are_equal
from pyopt.analysis.dependences import Access, Dependence, Memory, between_points
from pyopt.dialects import scf
from pyopt.ir import Block, Builder, Operation, Value, types_of
from pyopt.opdef import is_effect_free
from pyopt.rewrite import NoMatch
from pyopt.support.limits import MAX_FUSED_ACCESSES
from pyopt.transforms.verdicts import decide, report, shallow_ops


def fuse_parallel_loops(root: Operation) -> None:
    """The arguments of a function may overlap, as they may for mlir-opt's pass."""
    blocks = dict.fromkeys(op.block for op in shallow_ops(root, post_order=True) if isinstance(op, scf.Parallel))
    memory = Memory(Aliases())
    plans = [run.loops for block in filter(None, blocks) for run in _runs(memory, block) if len(run.loops) > 1]
    for loops in plans:
        _fuse(loops)


class _Run:
    """Loops that can become one, in the place of the last."""

    def __init__(self, memory: Memory, first: scf.Parallel) -> None:
        self.loops: list[scf.Parallel] = []
        self._memory = memory
        self._accesses: list[Access] = []
        self._results: set[Value] = set()
        self._obstacle: NoMatch | None = None
        self.add(first)

    def add(self, loop: scf.Parallel) -> None:
        self.loops.append(loop)
        self._accesses += self._memory.accesses(loop)
        self._results.update(loop.results)

    def pass_over(self, op: Operation) -> None:
        if not self._obstacle and (not is_effect_free(op) or self._is_needed_by(op)):
            self._obstacle = NoMatch("{} must run between the loops", op.name)

    def objection(self, loop: scf.Parallel) -> NoMatch | None:
        last = self.loops[-1]
        if self._obstacle:
            return self._obstacle
        if len(loop.step) != len(last.step) or not all(map(are_equal, _bounds(last), _bounds(loop))):
            return NoMatch("its bounds or steps may differ from those of the loop before")
        if self._is_needed_by(loop):
            return NoMatch("it needs a result of the loop before")
        for each in last, loop:
            if any(isinstance(op, scf.Parallel) for op in each.walk()[1:]):
                return NoMatch("one of the loops holds another scf.parallel")
            if not is_effect_free(each.body.entry.terminator):
                return NoMatch("a reduction has effects")
        accesses = self._memory.accesses(loop)
        if len(self._accesses) + len(accesses) > MAX_FUSED_ACCESSES:
            return NoMatch("the fused loop would have more than {} accesses", MAX_FUSED_ACCESSES)
        dependence = decide(partial(between_points, self._memory, self._accesses, accesses))
        return NoMatch("{}", dependence) if isinstance(dependence, Dependence) else dependence

    def _is_needed_by(self, op: Operation) -> bool:
        return bool(self._results) and any(not self._results.isdisjoint(each.operands) for each in op.walk())


def _runs(memory: Memory, block: Block) -> list[_Run]:
    runs: list[_Run] = []
    for op in block:
        if not isinstance(op, scf.Parallel):
            if runs:
                runs[-1].pass_over(op)
        elif runs and report("fuse", op, runs[-1].objection(op)):
            runs[-1].add(op)
        else:
            runs.append(_Run(memory, op))
    return runs


def _bounds(loop: scf.Parallel) -> Iterator[Value]:
    return chain(loop.lower_bound, loop.upper_bound, loop.step)


def _fuse(loops: Sequence[scf.Parallel]) -> None:
    last = loops[-1]
    b = Builder.before(last)
    initial = [value for loop in loops for value in loop.init_vals]
    fused = b.insert(scf.Parallel(last.lower_bound, last.upper_bound, last.step, initial))
    reductions = [region.take() for loop in loops for region in loop.body.entry.terminator.regions]
    with b.at(fused.body.append(Block(types_of(last.step), b.loc))):
        values = [value for loop in loops for value in b.inline_body(loop.body.entry, fused.induction_variables)]
        b.insert(scf.Reduce.create(values, regions=reductions))
    results = iter(fused.results)
    for loop in loops:
        b.replace(loop, [next(results) for _ in loop.results])
