"""Moves ops into the one branch that uses them, so that they run only if it does. Each op moves at most once."""

from __future__ import annotations

from collections.abc import Iterable

from pyopt import ir
from pyopt.dialects.affine import is_symbol_anywhere
from pyopt.interfaces.regions import RegionBranch
from pyopt.interfaces.speculation import Immovable, never_loops_for_ever
from pyopt.ir import AnyTensorType, Block, Builder, Operation, Region, Value
from pyopt.opdef import AffineScope, ConstantLike, Terminator, is_effect_free
from pyopt.rewrite import NoMatch, current_journal


def sink_into_branches(root: Operation) -> int:
    """Returns how many ops have moved."""
    sinker = _Sinker(root)
    for op in root.walk(post_order=True)[:-1]:
        if op.regions:
            sinker.finish(op)
    return sinker.moved


def _branches_of(op: Operation) -> list[Region]:
    """The regions of an op whose operands choose among them, and that runs none twice."""
    entries = [flow for flow in op.flows() if flow.target or flow.source is op] if isinstance(op, RegionBranch) else []
    if not op.operands or any(flow.source is not op for flow in entries):
        return []
    return [flow.target for flow in entries if flow.target]


class _Sinker:
    def __init__(self, root: Operation) -> None:
        self.moved = 0
        self._journal = current_journal()
        self._holders: dict[Operation | None, Operation] = {}
        """For each op whose regions are done, itself or such an op around it."""
        self._unchecked: dict[Operation, list[Operation]] = {}
        self._objections: dict[Operation, NoMatch | None] = {}
        self._repeaters: dict[Block | None, Block | None] = {}
        """For the entry of each branch, the nearest block around it that is not one."""
        self._affine_inputs: set[Value] = set()
        for op in root.walk():
            for branch in _branches_of(op):
                self._repeaters[branch.entry] = self._repeaters.get(op.block, op.block)
            if op.dialect == "affine":
                self._add_affine_inputs(value for value in op.operands if value.type is ir.index)

    def finish(self, op: Operation) -> None:
        for branch in _branches_of(op):
            self._fill(branch)
        self._holders[op] = op

    def _fill(self, branch: Region) -> None:
        users = [op for block in branch.blocks for op in block]
        while users:
            for value in users.pop().operands:
                op = value.op
                if not op or not op.block or op.block.region is branch or not self._is_only_used_in(op, branch):
                    continue
                if objection := self._objection(op, branch):
                    self._journal.record("sink", op, objection)
                    continue
                if not self._affine_inputs.isdisjoint(op.results):
                    self._add_affine_inputs(op.operands)
                Builder(branch.entry, branch.entry.first).insert(op)
                self.moved += 1
                self._journal.rewrote("sink", op)
                users.append(op)

    def _objection(self, op: Operation, branch: Region) -> NoMatch | None:
        if op.regions and op not in self._holders:  # In a graph, it may even be the op around the branch.
            return NoMatch("it stands behind its use")
        if op not in self._objections:
            self._objections[op] = _objection_to_moving(op)
        if objection := self._objections[op]:
            return objection
        if not _is_cheap(op) and self._repeaters.get(op.block, op.block) is not self._repeaters[branch.entry]:
            return NoMatch("it is costly, and the branch may run more often than it does")
        symbols = [result for result in op.results if result in self._affine_inputs]
        if _is_at_top(op) and not all(map(is_symbol_anywhere, symbols)):
            return NoMatch("an affine op needs it at the top of the function")
        return None

    def _is_only_used_in(self, op: Operation, branch: Region) -> bool:
        """Users that lie in one branch lie together in or outside any later one, so one can stand for them all."""
        if op not in self._unchecked:
            self._unchecked[op] = [user for result in op.results for user in result.users]
        users, inside = self._unchecked[op], None
        while users and self._lies_in(users[-1], branch):
            inside = users.pop()
        is_all = not users
        if inside:
            users.append(inside)
        return is_all

    def _lies_in(self, op: Operation, branch: Region) -> bool:
        path = []
        while op.parent in self._holders:
            path.append(op.parent)
            op = self._holders[op.parent]
        self._holders.update(dict.fromkeys(path, op))
        return op.block is not None and op.block.region is branch

    def _add_affine_inputs(self, values: Iterable[Value]) -> None:
        """With all on which their validity may rest."""
        pending = list(values)
        for value in pending:
            if value not in self._affine_inputs:
                self._affine_inputs.add(value)
                if value.op and not _is_at_top(value.op):
                    pending += value.op.operands


def _objection_to_moving(op: Operation) -> NoMatch | None:
    if not is_effect_free(op):
        return NoMatch("it touches memory")
    if op.has(Immovable) or op.has(Terminator):
        return NoMatch("its result depends on where it stands")
    return None if never_loops_for_ever(op) else NoMatch("it may never end")


def _is_cheap(op: Operation) -> bool:
    makes_tensor = any(isinstance(result.type, AnyTensorType) for result in op.results)
    return op.has(ConstantLike) or not (op.regions or makes_tensor)


def _is_at_top(op: Operation) -> bool:
    return op.parent is not None and op.parent.has(AffineScope)
