"""Steps that the rewrites of ops with regions share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import compress

from pyopt.ir import Block, Builder, Operation, Region, Value, types_of
from pyopt.opdef import ReturnLike
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite


def is_empty(region: Region) -> bool:
    """Whether the region holds a terminator and nothing else."""
    return len(region.blocks) == 1 and region.entry.first is region.entry.last


def drop_else_if_empty(b: Builder, op: Operation, otherwise: Region) -> Rewrite:
    if op.results or not is_empty(otherwise):
        return NoMatch("has no empty else branch")
    b.erase_blocks(otherwise, [otherwise.entry])
    return IN_PLACE


def keep_operands(b: Builder, op: Operation, kept: Sequence[bool]) -> None:
    """`kept` speaks of the last operands."""
    dropped = [value.op for value in op.operands if value.op]
    op.set_operands(compress(op.operands, [True] * (len(op.operands) - len(kept)) + list(kept)))
    for each in op, *dropped:
        b.modified(each)


def splice_region(
    b: Builder, op: Operation, region: Region, jump: Callable[[Block, Sequence[Value]], Operation]
) -> Sequence[Value]:
    """Run the blocks of a region in place of an op, and return the values that are to replace the op.

    The terminator that enters them must stand just before the op. What follows the op becomes a block, to which `jump`
    leads from each return.
    """
    assert op.block and op.previous
    head, entering = op.block, op.previous
    rest = b.split_block(op, types_of(op.results))
    for end in entering, *(block.terminator for block in b.inline_region(region, after=head)):
        if end.has(ReturnLike):
            Builder.before(end, b.listener).insert(jump(rest, end.operands))
            b.erase(end)
    return rest.arguments
