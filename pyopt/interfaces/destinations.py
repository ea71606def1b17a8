"""Destination-passing style."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from pyopt.interfaces.base import Interface
from pyopt.ir import Value


class DestinationStyle(Interface):
    """An op that writes into some of its operands. A buffer changes in place; a tensor's new value is a result."""

    if TYPE_CHECKING:
        operands: list[Value]

    absorbs_casts: ClassVar[bool] = True
    """Whether an operand can get a type that says more, with no change to the op's sizes or block arguments."""

    @property
    def destination_positions(self) -> range:
        """Among the operands, one of which may be both a source and a destination. By default, the second."""
        return range(1, 2)

    @property
    def destinations(self) -> Sequence[Value]:
        positions = self.destination_positions
        return tuple(self.operands[positions.start : positions.stop])
