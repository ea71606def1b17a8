"""Destination-passing style."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.ir import Value


class DestinationStyle:
    """An op that writes into some of its operands. A buffer changes in place; a tensor's new value is a result."""

    @property
    def destinations(self) -> Sequence[Value]:
        raise NotImplementedError
