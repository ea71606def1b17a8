"""Chooses the pairs of nests to fuse, in mlir-opt's three rounds: sole producers, siblings, and all producers."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from pyopt.analysis.dependences import Memory
from pyopt.dialects import affine, memref
from pyopt.interfaces.functions import Function
from pyopt.ir import Block, Builder, Operation, Value
from pyopt.opdef import is_effect_free
from pyopt.rewrite import NoMatch
from pyopt.transforms.affine.fusion.buffers import Shrinking, plan_shrinking
from pyopt.transforms.affine.fusion.neighbours import Neighbours, in_order
from pyopt.transforms.affine.fusion.planning import FusionOptions, Plan, Planner
from pyopt.transforms.affine.fusion.sinking import interchange, parallel_first
from pyopt.transforms.affine.loops import loops_among
from pyopt.transforms.verdicts import decide, report, shallow_ops


def fuse_loops(memory: Memory, function: Function, options: FusionOptions) -> None:
    for op in shallow_ops(function, post_order=True):
        for block in (block for region in op.regions for block in region.blocks):
            if len(loops_among(block)) > 1 and not isinstance(block.last, affine.For):
                _Fuser(memory, block, options).run()


def _visiting_order(block: Block) -> list[affine.For]:
    """mlir-opt numbers the ops that matter, and takes them from a hash table. Its order decides what the result is."""
    numbered = [op for op in block if isinstance(op, affine.For) or op.is_used or not is_effect_free(op)]
    buckets = max(64, 1 << (len(numbered) * 4 // 3).bit_length())
    places = {op: 37 * k % buckets for k, op in enumerate(numbered)}
    return sorted((loop for loop in loops_among(block) if not loop.results), key=places.__getitem__, reverse=True)


class _Fuser:
    def __init__(self, memory: Memory, block: Block, options: FusionOptions) -> None:
        self._memory, self._block, self._options = memory, block, options
        self._neighbours = Neighbours(memory, block)
        self._planner = Planner(memory, block, self._neighbours, options)
        self._nests = _visiting_order(block)
        self._fused: set[tuple[affine.For, affine.For]] = set()
        self._allocations: dict[Operation | None, None] = dict.fromkeys(
            each.memref.op
            for nest in self._nests
            for each in nest.find(affine.Subscripted)
            if isinstance(each.memref.op, memref.Alloc)
        )

    def run(self) -> None:
        if self._options.with_producers and self._options.with_siblings:
            self._fuse_producers(only_sole=True)
        if self._options.with_siblings:
            for target in self._remaining():
                self._fuse_siblings_into(target)
        if self._options.with_producers:
            self._fuse_producers(only_sole=False)
        for op in self._allocations:
            if op and op.block and not op.is_used:
                Builder.before(op).erase(op)

    def _remaining(self) -> Iterator[affine.For]:
        return (nest for nest in self._nests if nest.block)

    def _fuse_producers(self, *, only_sole: bool) -> None:
        for target in self._remaining():
            if isinstance(order := decide(partial(parallel_first, self._memory, target)), list):
                interchange(target, order)
                self._neighbours.changed(target)
                report("interchange", target, None)
            while self._fuse_producers_into(target, only_sole=only_sole):
                pass  # What a slice reads may have producers too.

    def _fuse_producers_into(self, target: affine.For, *, only_sole: bool) -> bool:
        count = len(self._fused)
        for source in reversed(self._producers(target)):
            if (source, target) not in self._fused:
                self._carry_out(source, decide(partial(self._planner.for_producer, source, target, only_sole)))
        return len(self._fused) > count

    def _producers(self, target: affine.For) -> list[affine.For]:
        neighbours = self._neighbours
        found = [
            nest
            for buffer in neighbours.affine_accesses(target, writes=False)
            for nest in loops_among(neighbours.users(buffer))
            if nest.is_before(target) and not nest.results and buffer in neighbours.affine_accesses(nest, writes=True)
        ]
        return loops_among(in_order(found))

    def _fuse_siblings_into(self, target: affine.For) -> None:
        tried: set[Operation] = {target}
        while found := next((pair for pair in self._siblings(target) if pair[0] not in tried), None):
            sibling, buffer = found
            tried.add(sibling)
            self._carry_out(sibling, decide(partial(self._planner.for_sibling, sibling, target, buffer)))

    def _siblings(self, target: affine.For) -> Iterator[tuple[affine.For, Value]]:
        """Those that read an argument which the target reads, or a buffer that an earlier op has written."""
        neighbours = self._neighbours
        loaded = neighbours.affine_accesses(target, writes=False)
        arguments: list[Value] = [argument for argument in self._block.arguments if argument in loaded]
        candidates = [(nest, buffer) for buffer in arguments for nest in reversed(neighbours.users(buffer))]
        for buffer in loaded:
            users = neighbours.users(buffer)
            writers = (
                op for op in users if op.is_before(target) and buffer in neighbours.affine_accesses(op, writes=True)
            )
            if writer := next(writers, None):
                candidates += [(nest, buffer) for nest in users if writer.is_before(nest)]
        for nest, buffer in candidates:
            if isinstance(nest, affine.For) and not nest.results:
                loads = neighbours.affine_accesses(nest, writes=False).get(buffer, ())
                if len(loads) == 1 and len(neighbours.affine_accesses(nest, writes=True)) <= 1:
                    yield nest, buffer

    def _carry_out(self, source: affine.For, plan: Plan | NoMatch) -> None:
        if isinstance(plan, NoMatch):
            report("fuse", source, plan)
            return
        target = plan.slice.hosts[0]
        self._fused.add((source, target))
        plan.slice.insert(at_start=source.is_before(target))
        if plan.point is not target:
            Builder.before(plan.point).insert(target)
        if not plan.keeps_source:
            Builder.before(target).erase(source)
        report("fuse", source, None)
        for buffer in plan.private:
            shrinking = decide(partial(plan_shrinking, self._memory, plan.slice.hosts, buffer))
            if isinstance(shrinking, Shrinking):
                private = shrinking.apply(self._block, self._options.fast_space, self._options.most_fast_bytes)
                self._allocations[private.op] = None
            report("shrink buffer", target, shrinking if isinstance(shrinking, NoMatch) else None)
        self._neighbours.changed(target)
