"""The first value of an `llvm.alloca` is a slot. It may be read and written as another type, or in part."""

from __future__ import annotations

from typing import Final

from pyopt import ir
from pyopt.dialects import llvm
from pyopt.interfaces.base import Model
from pyopt.interfaces.slots import MemorySlot, SlotAllocation, SlotUser
from pyopt.ir import Builder, Operation, Type, Value, constant_int
from pyopt.transforms.dataflow.slots.bits import can_reinterpret, is_dense, overwritten, reinterpret, repeated_byte

_LIFETIME_MARKS: Final = (llvm.LifetimeStart, llvm.LifetimeEnd)


class _Alloca(Model[llvm.Alloca], SlotAllocation):
    def slot(self) -> MemorySlot | None:
        return MemorySlot(self.op.res, self.op.elem_type)

    def undefined(self, b: Builder, slot: MemorySlot) -> Value:
        return b(llvm.Undef(result_type=slot.type))


class _Load(Model[llvm.Load], SlotUser):
    def can_do_without(self, slot: MemorySlot) -> bool:
        return not self.op.volatile and can_reinterpret(slot.type, self.op.res.type, self.op)

    def reads(self, slot: MemorySlot) -> bool:
        return True

    def promote(self, b: Builder, slot: MemorySlot, content: Value) -> Value:
        b.replace_uses(self.op.res, reinterpret(b, content, self.op.res.type))
        return content


class _Store(Model[llvm.Store], SlotUser):
    def can_do_without(self, slot: MemorySlot) -> bool:
        op = self.op
        return not op.volatile and op.value is not slot.pointer and can_reinterpret(slot.type, op.value.type, op)

    def reads(self, slot: MemorySlot) -> bool:
        stored = self.op.value.type
        return stored is not slot.type and llvm.bit_count(stored) < llvm.bit_count(slot.type)

    def writes(self, slot: MemorySlot) -> bool:
        return True

    def promote(self, b: Builder, slot: MemorySlot, content: Value) -> Value:
        value = self.op.value
        return overwritten(b, content, value) if self.reads(slot) else reinterpret(b, value, slot.type)


class _Fill(Model[llvm.Memset | llvm.MemsetInline], SlotUser):
    def can_do_without(self, slot: MemorySlot) -> bool:
        is_number = isinstance(slot.type, ir.IntegerType | ir.FloatType)
        return is_number and not self.op.is_volatile and _covers(self.op.len, slot.type)

    def writes(self, slot: MemorySlot) -> bool:
        return True

    def promote(self, b: Builder, slot: MemorySlot, content: Value) -> Value:
        return reinterpret(b, repeated_byte(b, self.op.val, slot.type.width), slot.type)


class _Copy(Model[llvm.Memcpy | llvm.Memmove | llvm.MemcpyInline], SlotUser):
    def can_do_without(self, slot: MemorySlot) -> bool:
        op = self.op
        return not op.is_volatile and op.src is not op.dst and _covers(op.len, slot.type)

    def reads(self, slot: MemorySlot) -> bool:
        return self.op.src is slot.pointer

    def writes(self, slot: MemorySlot) -> bool:
        return self.op.dst is slot.pointer

    def promote(self, b: Builder, slot: MemorySlot, content: Value) -> Value:
        """A copy takes any address, where a load or a store that does not say so needs an aligned one."""
        if self.writes(slot):
            return b(llvm.Load(self.op.src, alignment=1, result_type=slot.type))
        b.insert(llvm.Store(content, self.op.dst, alignment=1))
        return content


class _Unneeded(Model[Operation], SlotUser):
    """A mark of the slot's lifetime, or another pointer to it that only such marks use."""

    def can_do_without(self, slot: MemorySlot) -> bool:
        return all(isinstance(user, _LIFETIME_MARKS) for result in self.op.results for user in result.users)

    def promote(self, b: Builder, slot: MemorySlot, content: Value) -> Value:
        for mark in [user for result in self.op.results for user in result.users]:
            b.erase(mark)
        return content


def _covers(length: Value | ir.IntegerAttr, type: Type) -> bool:
    """Whether so many bytes are the value and no more. A value would lose the padding that a copy keeps."""
    count = constant_int(length) if isinstance(length, Value) else length.signed
    return is_dense(type) and count == llvm.layout_of(type).size


MODELS: Final = {
    llvm.Alloca: _Alloca,
    llvm.Load: _Load,
    llvm.Store: _Store,
    **dict.fromkeys((llvm.Memset, llvm.MemsetInline), _Fill),
    **dict.fromkeys((llvm.Memcpy, llvm.Memmove, llvm.MemcpyInline), _Copy),
    **dict.fromkeys((*_LIFETIME_MARKS, llvm.GetElementPtr, llvm.Bitcast, llvm.AddrSpaceCast), _Unneeded),
}
