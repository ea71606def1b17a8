"""Removes the blocks that nothing reaches, and the ops and block arguments that nothing needs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from pyopt.interfaces.branches import Branching, narrow_block
from pyopt.ir import Builder, Edge, Listener, Operation, Region, Value
from pyopt.opdef import is_dead, is_removable
from pyopt.rewrite.journal import current_journal


def branching_regions(ops: Iterable[Operation]) -> list[Region]:
    return [region for op in ops if op.regions for region in op.regions if len(region.blocks) > 1]


def erase_unreachable_blocks(regions: Iterable[Region], listener: Listener) -> bool:
    changed = False
    for region in regions:
        unreached, pending = set(region.blocks[1:]), [region.entry]
        for block in pending:
            found = unreached.intersection(block.successors)
            pending += found
            unreached -= found
        if unreached:
            doomed = [block for block in region.blocks if block in unreached]
            Builder(region.entry, listener=listener).erase_blocks(region, doomed)
            changed = True
    return changed


def erase_dead_code(ops: Sequence[Operation], regions: Iterable[Region], listener: Listener) -> bool:
    """Unlike asking each op whether it is used, this also finds values that only feed each other.

    `ops` are in pre-order, and `regions` are all those around and among them that have several blocks.
    """
    targets = [block for region in regions for block in region.blocks[1:]]
    live = _find_live(ops)
    dead_ops = [op for op in reversed(ops) if op not in live]
    for op in dead_ops:
        current_journal().record("dead code", op)
        Builder.before(op, listener).erase(op)
    narrowed = [block for block in targets if block.first and not live.issuperset(block.arguments)]
    for block in narrowed:
        narrow_block(Builder(block, listener=listener), block, [argument in live for argument in block.arguments])
    return bool(dead_ops or narrowed)


def erase_unused(root: Operation) -> None:
    """Erase the ops inside `root` that have no use and no effect, from the last to the first."""
    for op in reversed(root.walk()[1:]):
        if op.block and is_dead(op):
            Builder.before(op).erase(op)


def _find_live(ops: Sequence[Operation]) -> set[Operation | Value]:
    live: set[Operation | Value] = set()
    needed: set[Operation] = set()
    for root in reversed(ops):  # Users first, so that few ops are asked for their effects.
        if root in live or is_removable(root, needed):
            continue
        live.add(root)
        pending = list(_branch_needs(root) if root.successors else root.operands)
        for value in pending:
            if (definition := value.op or value) in live:
                continue
            live.add(definition)
            if value.op:
                pending += value.op.operands
            elif value.block:
                pending += _passed_to(value, value.block.incoming)
    return live


def _branch_needs(op: Operation) -> Sequence[Value]:
    if isinstance(op, Branching):
        forwarded = sum(len(op.forwarded(k)) for k in range(len(op.successors)))
        return op.operands[: len(op.operands) - forwarded]
    return [*op.operands, *(argument for block in op.successors for argument in block.arguments)]


def _passed_to(argument: Value, edges: Iterable[Edge]) -> Iterator[Value]:
    return (branch.forwarded(k)[argument.index] for branch, k in edges if isinstance(branch, Branching))
