"""Moves each allocation up to the block that dominates all the values that its buffer may flow to."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.analysis.buffer_flow import BufferFlow, buffers
from pyopt.dialects import memref
from pyopt.interfaces.calls import CallableLike
from pyopt.interfaces.loops import Loop
from pyopt.interfaces.regions import RegionBranch
from pyopt.ir import Block, DominatorTree, Operation, Value
from pyopt.opdef import ReturnLike
from pyopt.rewrite import NoMatch, current_journal
from pyopt.transforms.buffers.lifetimes import has_cycle, may_free, move_allocation


class _BlockTree:
    """Above a block is its immediate dominator, or for an entry, the block of the op around it."""

    def __init__(self, root: Operation) -> None:
        self.above: dict[Block | None, Block | None] = {}
        self.depth: dict[Block | None, int] = {root.block: 0}
        self.ceiling: dict[Block | None, int] = {root.block: 1}
        """The least depth to which an allocation can rise without being shared between iterations."""
        self._leaps: dict[Block | None, Block | None] = {root.block: root.block}
        """Skew-binary jump pointers (Myers, 1983), with which any ancestor is a logarithm of steps away."""
        for op in root.walk():
            for region in op.regions if op.block in self.depth else ():
                if not region.blocks:
                    continue
                self._add(region.entry, op.block, may_rise=isinstance(op, RegionBranch) and not isinstance(op, Loop))
                may_rise = not has_cycle(region)
                for block, dominated in DominatorTree(region).children.items():
                    for child in dominated:
                        self._add(child, block, may_rise=may_rise)

    def _add(self, block: Block, above: Block | None, *, may_rise: bool) -> None:
        self.above[block], self.depth[block] = above, self.depth[above] + 1
        self.ceiling[block] = self.ceiling[above] if may_rise else self.depth[block]
        leap = self._leaps[above]
        is_even = self.depth[above] - self.depth[leap] == self.depth[leap] - self.depth[self._leaps[leap]]
        self._leaps[block] = self._leaps[leap] if is_even else above

    def ancestor(self, block: Block | None, depth: int) -> Block | None:
        while self.depth[block] > depth:
            block = self._leaps[block] if self.depth[self._leaps[block]] >= depth else self.above[block]
        return block

    def meet(self, first: Block | None, second: Block | None) -> Block | None:
        first, second = self.ancestor(first, self.depth[second]), self.ancestor(second, self.depth[first])
        while first is not second:
            step = self.above if self._leaps[first] is self._leaps[second] else self._leaps
            first, second = step[first], step[second]
        return first


def hoist_buffers(root: Operation) -> None:
    allocations = [op for op in root.find(memref.Alloc) if op.block and op.block is not root.regions[0].entry]
    if not allocations:
        return
    *_, module = root, *root.ancestors()
    # Where nothing is freed yet, deallocation is still to come, and will see to the paths that return another buffer.
    is_managed = any(map(may_free, module.walk()))
    freed = BufferFlow().reaching(root, _given_up_by if is_managed else may_free)
    tree, journal = _BlockTree(root), current_journal()
    homes = _common_dominators(root, tree)
    for op in allocations:
        if op.memref not in homes:
            continue  # It cannot be reached.
        needs = [tree.depth.get(value.block, 0) for value in op.operands]
        target = max(tree.depth[homes[op.memref]], tree.ceiling[op.block], *needs)
        if target == tree.depth[op.block]:
            continue
        if op.memref in freed:
            journal.record(
                "hoist_allocation", op, NoMatch("the buffer is freed or returned, and would leak on the other paths")
            )
        else:
            journal.record("hoist_allocation", op)
            move_allocation(op, _anchor(tree, op, target))


def _given_up_by(op: Operation) -> Sequence[Value]:
    return buffers(op.operands) if op.has(ReturnLike) and isinstance(op.parent, CallableLike) else may_free(op)


def _common_dominators(root: Operation, tree: _BlockTree) -> dict[Value, Block | None]:
    flow = BufferFlow()
    values: list[Value] = []
    for op in root.walk():
        values += buffers(op.results)
        values += buffers(argument for region in op.regions for block in region.blocks for argument in block.arguments)
    homes = {value: value.block for value in values if value.block in tree.depth}
    pending = sorted(homes, key=lambda value: -tree.depth[homes[value]])  # The highest first, so few rise twice.
    while pending:
        value = pending.pop()
        for source in flow.possible_sources(value):
            if source in homes and (home := tree.meet(homes[source], homes[value])) is not homes[source]:
                homes[source] = home
                pending.append(source)
    return homes


def _anchor(tree: _BlockTree, op: Operation, depth: int) -> Operation:
    """The op by which control leaves the block at this depth, on its way to `op`."""
    below = tree.ancestor(op.block, depth + 1)
    target = tree.above[below]
    assert below and target
    return below.parent if below.parent and below.region is not target.region else target.terminator
