"""Memory that holds one value, and the ops that can do without it."""

from __future__ import annotations

from typing import NamedTuple

from pyopt.interfaces.base import Interface
from pyopt.ir import Builder, Type, Value

_MODELS = "pyopt.transforms.dataflow.slots"


class MemorySlot(NamedTuple):
    pointer: Value
    type: Type
    """Of the value that it holds."""


class SlotAllocation(Interface):
    """An op that makes memory which nothing need free."""

    models = _MODELS

    def slot(self) -> MemorySlot | None:
        """None if the memory is for several values."""
        raise NotImplementedError

    def undefined(self, b: Builder, slot: MemorySlot) -> Value:
        """What the slot holds before the first write, from an op without operands."""
        raise NotImplementedError


class SlotUser(Interface):
    """An op that takes the pointer to a slot."""

    models = _MODELS

    def can_do_without(self, slot: MemorySlot) -> bool:
        """False if, say, it lets the pointer escape."""
        raise NotImplementedError

    def reads(self, slot: MemorySlot) -> bool:
        """Whether `promote` uses the content."""
        return False

    def writes(self, slot: MemorySlot) -> bool:
        return False

    def promote(self, b: Builder, slot: MemorySlot, content: Value) -> Value:
        """Do the op's work on the slot's content, replace its results, and return the new content."""
        raise NotImplementedError
