"""Common subexpression elimination."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import Final, NamedTuple

from pyopt.ir import UNKNOWN, Block, Builder, DominatorTree, Listener, Operation, Region, Symbol, UnregisteredOp
from pyopt.opdef import Access, GraphRegions, IsolatedFromAbove, NoMemoryEffect, Op, RecursiveEffects, Terminator
from pyopt.rewrite import current_journal
from pyopt.rewrite.equality import op_key

_Known = dict[Hashable, Operation]
_Task = Iterator["_Task"]
"""A step that yields its substeps, to be finished before it goes on: recursion without the Python stack."""

_HARMLESS: Final = Access.READ | Access.ALLOCATE


class Removals(NamedTuple):
    duplicates: int
    unused: int


def cse(root: Operation, listener: Listener | None = None) -> Removals:
    """Inside `root`, replace each op by an equal one that dominates it, and remove unused ops."""
    eliminator = _Eliminator(listener)
    tasks = [eliminator.visit_regions(root, {})]
    while tasks:
        if task := next(tasks[-1], None):
            tasks.append(task)
        else:
            tasks.pop()
    journal = current_journal()
    for op, is_duplicate in eliminator.doomed.items():
        journal.record("duplicate" if is_duplicate else "dead code", op)
        if op.block:
            Builder.before(op, listener).erase(op)
    duplicates = sum(eliminator.doomed.values())
    return Removals(duplicates, len(eliminator.doomed) - duplicates)


class _Eliminator:
    def __init__(self, listener: Listener | None) -> None:
        self.doomed: dict[Operation, bool] = {}
        """Whether each is a duplicate. They go at the end, as in mlir-opt, so an op that only they use stays."""
        self._listener = listener or Listener()
        self._inner_access: dict[Operation | None, Access] = {}
        """What the ops inside each visited op do to memory."""

    def visit_regions(self, op: Operation, known: _Known) -> _Task:
        is_isolated = op.has(IsolatedFromAbove) or isinstance(op, UnregisteredOp)
        for region in op.regions:
            if len(region.blocks) == 1 or (region.blocks and not op.has(GraphRegions)):
                yield self._visit_block(region.entry, _dominated(region), {} if is_isolated else known)

    def _visit_block(self, block: Block, dominated: dict[Block, list[Block]], known: _Known) -> _Task:
        inherited, writes, total = len(known), 0, Access.NONE
        for op in block:
            if op.regions:
                yield self.visit_regions(op, known)
            traits = op.traits
            access = None if NoMemoryEffect in traits else self._access(op)
            if access is not None:
                total |= access
                writes += Access.WRITE in access
            if Terminator in traits or Symbol in traits or (access is not None and access not in _HARMLESS):
                continue
            if not op.is_used:
                self.doomed[op] = False
            elif op.regions and any(len(region.blocks) > 1 for region in op.regions):
                continue
            elif access is None:
                self._merge(op, known.setdefault(op_key(op), op))
            elif access is Access.READ and isinstance(op, Op) and op.effects():
                self._merge(op, known.setdefault((op_key(op), block, writes), op))
        if total is not Access.NONE:
            self._inner_access[block.parent] = self._inner_access.get(block.parent, Access.NONE) | total
        for child in dominated.get(block, ()):
            yield self._visit_block(child, dominated, known)
        while len(known) > inherited:
            known.popitem()

    def _access(self, op: Operation) -> Access | None:
        """None for an op that leaves memory alone, as most do: every operator of a flag is slow."""
        effects = op.effects() if isinstance(op, Op) else None
        if effects is None and not op.has(RecursiveEffects):
            return ~Access.NONE
        access = self._inner_access.get(op, Access.NONE) if op.has(RecursiveEffects) else Access.NONE
        for effect in effects or ():
            access |= effect.access
        return None if access is Access.NONE else access

    def _merge(self, op: Operation, twin: Operation) -> None:
        if twin is op:
            return
        self._listener.replacing(op, twin.results)
        b = Builder.before(op, self._listener)
        for old, new in zip(op.results, twin.results, strict=True):
            b.replace_uses(old, new)
        if twin.loc is UNKNOWN:
            twin.loc = op.loc
        self.doomed[op] = True


def _dominated(region: Region) -> dict[Block, list[Block]]:
    return DominatorTree(region).children if len(region.blocks) > 1 else {}
