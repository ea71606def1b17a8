"""Terminators that pass values to the blocks that follow."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.ir import Value


class Branching:
    """An op whose last operands become the arguments of its successors. Those before them choose the way."""

    def forwarded(self, k: int) -> Sequence[Value]:
        """The arguments of successor `k`."""
        raise NotImplementedError

    def set_forwarded(self, k: int, values: Sequence[Value]) -> None:
        raise NotImplementedError
