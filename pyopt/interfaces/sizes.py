"""Ops that ask for sizes, give them, or only change what a type says of them."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.interfaces.base import Interface
from pyopt.ir import Trait, Value


class AsksSize(Trait):
    """The op takes a shaped value and a dimension, and gives the size of that."""


class BufferCast(Trait):
    """The op gives its one operand, a buffer, a type that says more or less about its shape and layout."""


class GivenSizes(Interface):
    """An op that makes a buffer whose dynamic sizes are among its operands."""

    @property
    def given_sizes(self) -> Sequence[Value]:
        """One for each dynamic dimension of the result."""
        raise NotImplementedError
