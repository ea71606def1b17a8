"""Turns memory slots into values and block arguments (Cytron and others, 1991), all those of a region in one walk."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cmp_to_key
from typing import NamedTuple

from pyopt.interfaces.branches import Branching
from pyopt.interfaces.slots import MemorySlot, SlotAllocation, SlotUser
from pyopt.ir import Block, Builder, Operation, Region, UnregisteredOp, Value
from pyopt.ir.dominance import DominatorTree, dominance_frontiers
from pyopt.opdef import GraphRegions
from pyopt.rewrite import NoMatch, current_journal


class Promoted(NamedTuple):
    slots: int
    block_arguments: int


def promote_slots(root: Operation) -> Promoted:
    """A slot is promoted if all its users stand in the region of its allocation."""
    allocations: dict[Region, list[Operation]] = {}
    for op in root.walk()[1:]:
        if SlotAllocation.of(op) and op.block and op.block.region:
            allocations.setdefault(op.block.region, []).append(op)
    slots = arguments = 0
    for region, pending in allocations.items():
        tree = DominatorTree(region)
        frontiers = dominance_frontiers(tree)
        while pending and (plans := _choose(pending, frontiers)):
            # A slot whose pointer was kept in one of these, or which was copied to one, may be next.
            touched = [value.op for plan in plans for user in plan.users for value in user.operands if value.op]
            arguments += _Promotion(region, tree, plans).run()
            slots += len(plans)
            pending = [op for op in dict.fromkeys(touched) if op.block and op.block.region is region]
    return Promoted(slots, arguments)


class _Plan:
    """A slot that can be promoted. As a source of its content, it stands for what no write has defined."""

    def __init__(self, allocation: Operation, slot: MemorySlot, users: dict[Operation, SlotUser]) -> None:
        self.allocation = allocation
        self.slot = slot
        self.users = users
        self.merges: list[_Merge] = []


class _Merge:
    """The start of a block that different contents of a slot may reach."""

    def __init__(self, plan: _Plan, block: Block) -> None:
        self.plan = plan
        self.block = block
        self.incoming: dict[Operation, _Source] = {}
        """For each branch to the block that can be reached."""


_Source = _Plan | _Merge | Operation


def _choose(allocations: Sequence[Operation], frontiers: dict[Block, list[Block]]) -> list[_Plan]:
    """Of two slots that one op uses, the second must wait."""
    plans: list[_Plan] = []
    taken: set[Operation] = set()
    for op in allocations:
        allocation = SlotAllocation.of(op)
        if not allocation or not (slot := allocation.slot()):
            continue
        plan = _plan(op, slot, frontiers)
        if isinstance(plan, NoMatch):
            current_journal().record("promote", op, plan)
        elif taken.isdisjoint(plan.users):
            taken.update(plan.users)
            plans.append(plan)
    return plans


def _plan(allocation: Operation, slot: MemorySlot, frontiers: dict[Block, list[Block]]) -> _Plan | NoMatch:
    owner = allocation.parent
    assert allocation.block and allocation.block.region and owner
    if owner.has(GraphRegions) or (isinstance(owner, UnregisteredOp) and len(allocation.block.region.blocks) == 1):
        return NoMatch("the ops around it may run in any order")
    plan, writing = _Plan(allocation, slot, {}), [allocation.block]
    for op in slot.pointer.users:
        user = SlotUser.of(op)
        if not user or not user.can_do_without(slot):
            return NoMatch("'{}' needs it in memory", op.name)
        if not op.block or op.block.region is not allocation.block.region:
            return NoMatch("'{}' uses it in another region", op.name)
        plan.users[op] = user
        if user.writes(slot):
            writing.append(op.block)
    for block in _iterated_frontier(writing, frontiers):
        for branch, _ in block.incoming:
            if not isinstance(branch, Branching) or not branch.can_forward(slot.type):
                return NoMatch("'{}' cannot pass its content on", branch.name)
        plan.merges.append(_Merge(plan, block))
    return plan


def _iterated_frontier(blocks: Sequence[Block], frontiers: dict[Block, list[Block]]) -> list[Block]:
    found: dict[Block, None] = {}
    pending = list(dict.fromkeys(blocks))
    for block in pending:
        new = [each for each in frontiers.get(block, ()) if each not in found]
        found.update(dict.fromkeys(new))
        pending += new
    return list(found)


class _Step(NamedTuple):
    op: Operation
    plan: _Plan
    source: _Source
    """Where the content that the op finds comes from."""


class _Promotion:
    def __init__(self, region: Region, tree: DominatorTree, plans: Sequence[_Plan]) -> None:
        self._plans = plans
        self._steps: list[_Step] = []
        """Each after all that dominate it."""
        self._merges: dict[Block, list[_Merge]] = {}
        self._ops: dict[Block | None, dict[Operation, _Plan]] = {}
        for plan in plans:
            for merge in plan.merges:
                self._merges.setdefault(merge.block, []).append(merge)
            for op in plan.allocation, *plan.users:
                self._ops.setdefault(op.block, {})[op] = plan
        self._trace(region.entry, tree)
        for block in region.blocks:
            if not tree.is_reachable(block):
                ops = self._ops.get(block, {})
                self._steps += [_Step(op, plan, plan) for op, plan in ops.items() if op in plan.users]

    def run(self) -> int:
        """Returns how many block arguments it adds."""
        contents: dict[_Source, Value] = {plan: _undefined(plan) for plan in self._plans}
        merges = self._needed_merges()
        for merge in merges:
            contents[merge] = merge.block.add_argument(merge.plan.slot.type, merge.plan.allocation.loc)
        for op, plan, source in self._steps:
            content = contents.get(source, contents[plan])  # No step reads a merge that was left out.
            contents[op] = plan.users[op].promote(Builder.before(op), plan.slot, content)
        _forward(merges, contents)
        for step in reversed(self._steps):
            Builder.before(step.op).erase(step.op)
        for plan in self._plans:
            current_journal().record("promote", plan.allocation)
            Builder.before(plan.allocation).erase(plan.allocation)
            if (undefined := contents[plan].op) and not undefined.is_used:
                Builder.before(undefined).erase(undefined)
        return len(merges)

    def _trace(self, start: Block, tree: DominatorTree) -> None:
        """Go down the tree of dominators, and find the source of what each op and each branch sees."""
        sources: dict[_Plan, _Source] = {}
        path: list[tuple[Iterator[Block], dict[_Plan, _Source]]] = [(iter([start]), {})]
        while path:
            if block := next(path[-1][0], None):
                path.append((iter(tree.children[block]), self._trace_block(block, sources)))
            else:
                sources.update(path.pop()[1])

    def _trace_block(self, block: Block, sources: dict[_Plan, _Source]) -> dict[_Plan, _Source]:
        """Returns what is needed to undo the changes to `sources`."""
        ops, merges = self._ops.get(block, {}), self._merges.get(block, ())
        earlier = {plan: sources.get(plan, plan) for plan in (*ops.values(), *(merge.plan for merge in merges))}
        sources.update((merge.plan, merge) for merge in merges)
        for op in sorted(ops, key=cmp_to_key(_by_position)):
            plan = ops[op]
            if op is plan.allocation:
                sources[plan] = plan
                continue
            self._steps.append(_Step(op, plan, sources.get(plan, plan)))
            if plan.users[op].writes(plan.slot):
                sources[plan] = op
        for successor in block.successors:
            for merge in self._merges.get(successor, ()):
                merge.incoming[block.terminator] = sources.get(merge.plan, merge.plan)
        return earlier

    def _needed_merges(self) -> list[_Merge]:
        pending = [source for op, plan, source in self._steps if plan.users[op].reads(plan.slot)]
        needed = set()
        for source in pending:
            if isinstance(source, _Merge) and source not in needed:
                needed.add(source)
                pending += source.incoming.values()
        return [merge for plan in self._plans for merge in plan.merges if merge in needed]


def _by_position(first: Operation, second: Operation) -> int:
    return -1 if first.is_before(second) else 1


def _undefined(plan: _Plan) -> Value:
    block = plan.allocation.block
    assert block
    b = Builder(block, block.first, plan.allocation.loc)
    return SlotAllocation.required_of(plan.allocation).undefined(b, plan.slot)


def _forward(merges: Sequence[_Merge], contents: dict[_Source, Value]) -> None:
    """Make the branches pass the new arguments, each all its own at once."""
    by_block: dict[Block, list[_Merge]] = {}
    for merge in merges:
        by_block.setdefault(merge.block, []).append(merge)
    for block, own in by_block.items():
        for op, k in block.incoming:
            branch = Branching.required_of(op)
            added = [contents[merge.incoming.get(op, merge.plan)] for merge in own]
            branch.set_forwarded(k, [*branch.forwarded(k), *added])
            Builder.before(op).modified(op)
