"""Steps that the rewrites of ops with regions share."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress

from pyopt.ir import Block, Builder, Operation, Region
from pyopt.rewrite import IN_PLACE, NoMatch, Rewrite


def is_empty(region: Region) -> bool:
    """Whether the region holds a terminator and nothing else."""
    return len(region.blocks) == 1 and region.entry.first is region.entry.last


def drop_else_if_empty(b: Builder, op: Operation, otherwise: Region) -> Rewrite:
    if op.results or not is_empty(otherwise):
        return NoMatch("has no empty else branch")
    b.erase(otherwise.entry.terminator)
    otherwise.set_blocks([])
    return IN_PLACE


def keep_results(b: Builder, op: Operation, kept: Sequence[bool]) -> None:
    """The others must be unused."""
    op.results = tuple(compress(op.results, kept))
    for k, result in enumerate(op.results):
        result.index = k
    b.modified(op)


def keep_arguments(block: Block, kept: Sequence[bool]) -> None:
    block.set_arguments(compress(block.arguments, kept))


def keep_operands(b: Builder, op: Operation, kept: Sequence[bool]) -> None:
    """`kept` speaks of the last operands."""
    dropped = [value.op for value in op.operands if value.op]
    op.set_operands(compress(op.operands, [True] * (len(op.operands) - len(kept)) + list(kept)))
    for each in op, *dropped:
        b.modified(each)
