"""Terminators that pass values to the blocks that follow."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import compress

from pyopt.interfaces.base import Interface
from pyopt.ir import Block, Builder, Type, Value

KnownInt = Callable[[Value], int | None]
"""Gives the integer that a value is, where that is known, as `constant_int` does."""


class Branching(Interface):
    """An op whose last operands become the arguments of its successors. Those before them choose the way."""

    def forwarded(self, k: int) -> Sequence[Value]:
        """The arguments of successor `k`."""
        raise NotImplementedError

    def set_forwarded(self, k: int, values: Sequence[Value]) -> None:
        raise NotImplementedError

    def can_forward(self, type: Type) -> bool:
        return True

    def successor_taken(self, known: KnownInt) -> int | None:
        """Which successor it is sure to go to, if any."""
        return None


def incoming_values(argument: Value) -> list[Value] | None:
    """What each edge passes for a block argument. None if some branch does not say."""
    assert argument.block
    values = []
    for branch, k in argument.block.incoming:
        if not isinstance(branch, Branching):
            return None
        values.append(branch.forwarded(k)[argument.index])
    return values


def narrow_block(b: Builder, block: Block, kept: Sequence[bool]) -> None:
    """Drop the other arguments, and what the branches pass for them."""
    for branch, k in block.incoming:
        Branching.required_of(branch).set_forwarded(k, list(compress(Branching.required_of(branch).forwarded(k), kept)))
        b.modified(branch)
    b.keep_arguments(block, kept)
