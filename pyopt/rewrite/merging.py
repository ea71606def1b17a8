"""Merges blocks that do the same, and drops the block arguments that can have only one value."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from pyopt.interfaces.branches import Branching, narrow_block
from pyopt.ir import Block, Builder, Listener, Region, Use, Value
from pyopt.rewrite.equality import op_signature


def merge_blocks(region: Region, listener: Listener) -> bool:
    """Where twins use different values from outside, the one that stays takes those as new arguments."""
    b, changed = Builder(region.entry, listener=listener), False
    while merged := _merge_twins(b, region):
        b.erase_blocks(region, merged)
        changed = True
    return changed


def drop_redundant_arguments(region: Region, listener: Listener) -> bool:
    changed = False
    for block in region.blocks:
        b, edges = Builder(block, listener=listener), block.incoming
        passed = [branch.forwarded(k) for branch, k in edges if isinstance(branch, Branching)]
        if not passed or len(passed) < len(edges):
            continue
        varies = [len(set(column)) > 1 for column in zip(*passed, strict=True)]
        for argument, value, is_needed in zip(block.arguments, passed[0], varies, strict=True):
            if not is_needed:
                b.replace_uses(argument, value)
        if not all(varies):
            narrow_block(b, block, varies)
            changed = True
    return changed


def _merge_twins(b: Builder, region: Region) -> list[Block]:
    """Returns the blocks that nothing leads to any more."""
    families: dict[Hashable, list[Block]] = {}
    for block in region.blocks[1:]:
        if _is_self_contained(block):
            families.setdefault(_signature(block), []).append(block)
    merged = []
    for twins in families.values():
        # A merge changes the branches that lead to it, so such blocks wait for the next round.
        if len(twins) > 1 and len(set(map(_signature, twins))) == 1 and _merge(b, twins):
            merged += twins[1:]
    return merged


def _is_self_contained(block: Block) -> bool:
    values = [*block.arguments, *(result for op in block for result in op.results)]
    return not any(op.regions for op in block) and all(user.block is block for each in values for user in each.users)


def _signature(block: Block) -> Hashable:
    """Of a value from outside, only the type counts."""
    numbers = {value: k for k, value in enumerate([*block.arguments, *(each for op in block for each in op.results)])}
    ops = [(op_signature(op), *(numbers.get(operand, operand.type) for operand in op.operands)) for op in block]
    return block.argument_types, block.successors, *ops


def _merge(b: Builder, twins: Sequence[Block]) -> bool:
    leader, edges = twins[0], {twin: twin.incoming for twin in twins}
    differences: dict[tuple[Value, ...], list[Use]] = {}
    for ops in zip(*twins, strict=True):
        for position, values in enumerate(zip(*(op.operands for op in ops), strict=True)):
            if values[0].block is not leader and len(set(values)) > 1:
                differences.setdefault(values, []).append(Use(ops[0], position))
    if differences and not all(isinstance(branch, Branching) for twin in twins for branch, _ in edges[twin]):
        return False
    for values, uses in differences.items():
        argument = leader.add_argument(values[0].type, values[0].loc)
        for op, position in uses:
            b.set_operand(op, position, argument)
    for n, twin in enumerate(twins):
        for branch, k in edges[twin]:
            if isinstance(branch, Branching):
                branch.set_forwarded(k, [*branch.forwarded(k), *(values[n] for values in differences)])
            b.set_successors(branch, (*branch.successors[:k], leader, *branch.successors[k + 1 :]))
    return True
