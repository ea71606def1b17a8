"""A buffer on the stack is a slot if it has one element."""

from __future__ import annotations

from typing import Final

from pyopt.dialects import memref, ub
from pyopt.interfaces.base import Model
from pyopt.interfaces.slots import MemorySlot, SlotAllocation, SlotUser
from pyopt.ir import Builder, Value


class _Alloca(Model[memref.Alloca], SlotAllocation):
    def slot(self) -> MemorySlot | None:
        buffer = self.op.memref
        return MemorySlot(buffer, buffer.element) if all(size == 1 for size in buffer.shape) else None

    def undefined(self, b: Builder, slot: MemorySlot) -> Value:
        return b(ub.Poison(result_type=slot.type))


class _Load(Model[memref.Load], SlotUser):
    def can_do_without(self, slot: MemorySlot) -> bool:
        return True

    def reads(self, slot: MemorySlot) -> bool:
        return True

    def promote(self, b: Builder, slot: MemorySlot, content: Value) -> Value:
        b.replace_uses(self.op.result, content)
        return content


class _Store(Model[memref.Store], SlotUser):
    def can_do_without(self, slot: MemorySlot) -> bool:
        return self.op.value is not slot.pointer

    def writes(self, slot: MemorySlot) -> bool:
        return True

    def promote(self, b: Builder, slot: MemorySlot, content: Value) -> Value:
        return self.op.value


MODELS: Final = {memref.Alloca: _Alloca, memref.Load: _Load, memref.Store: _Store}
