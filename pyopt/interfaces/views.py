"""Ops that give another way to reach memory that exists."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyopt.interfaces.base import Interface
from pyopt.ir import Value


class ViewLike(Interface):
    """An op whose buffers and pointers lead into the memory of its operands."""

    if TYPE_CHECKING:
        operands: list[Value]

    def viewed_by(self, result: Value) -> Value | None:
        """The operand that a result leads into; None if the result is, say, a size. By default the first, the first."""
        return self.operands[0] if result.index == 0 else None


def viewed(value: Value) -> Value | None:
    """What the value is a view of, if it is one."""
    return value.op.viewed_by(value) if isinstance(value.op, ViewLike) else None


def unviewed(value: Value) -> Value:
    """Where a chain of views starts."""
    while source := viewed(value):
        value = source
    return value
