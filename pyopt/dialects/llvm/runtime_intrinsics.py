"""The intrinsics on memory and the stack, those that stop the program, and hints to the optimizer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, Final

from pyopt import ir
from pyopt.dialects.llvm.calls import BUNDLES, Bundles, WithBundles, WithValueAttributes
from pyopt.dialects.llvm.memory import WithAliasHints
from pyopt.dialects.llvm.types import INTEGERS, POINTER, POINTERS, VALUE
from pyopt.interfaces.views import ViewLike
from pyopt.ir import Value
from pyopt.opdef import (
    BOOL,
    BOOLEAN,
    I32,
    SIGNLESS,
    Access,
    AttributeKind,
    Effect,
    Op,
    Pure,
    SameType,
    exactly,
    operand,
    operands,
    output,
    prop,
    same_as,
)

_LENGTH: Final = AttributeKind("an integer", ir.IntegerAttr)


class _BlockWrite(WithAliasHints, WithValueAttributes):
    dst: Value = operand(POINTER, access=Access.WRITE)
    is_volatile: bool = prop(BOOLEAN, key="isVolatile", kw_only=True)

    def effects(self) -> Sequence[Effect] | None:
        return None if self.is_volatile else super().effects()


class _Copy(_BlockWrite):
    src: Value = operand(POINTER, access=Access.READ)


class Memcpy(_Copy, name="llvm.intr.memcpy"):
    """Copies bytes between places that are the same or do not overlap."""

    len: Value = operand(SIGNLESS)


class Memmove(_Copy, name="llvm.intr.memmove"):
    """Copies bytes between places that may overlap."""

    len: Value = operand(SIGNLESS)


class MemcpyInline(_Copy, name="llvm.intr.memcpy.inline"):
    """As `memcpy`, for a constant length and without a call."""

    len: ir.IntegerAttr = prop(_LENGTH)


class _Fill(_BlockWrite):
    val: Value = operand(exactly(ir.i8))


class Memset(_Fill, name="llvm.intr.memset"):
    """Sets bytes to one value."""

    len: Value = operand(SIGNLESS)


class MemsetInline(_Fill, name="llvm.intr.memset.inline"):
    """As `memset`, for a constant length and without a call."""

    len: ir.IntegerAttr = prop(_LENGTH)


class Prefetch(Op, name="llvm.intr.prefetch"):
    """Hints that an address will soon be read or written."""

    addr: Value = operand(POINTER)
    rw: int = prop(I32)
    hint: int = prop(I32)
    cache: int = prop(I32)


class StackSave(Op, name="llvm.intr.stacksave"):
    """The top of the stack."""

    res: Value = output(POINTER)

    syntax = "attr-dict `:` type($res)"


class _OnPointer(Op):
    ptr: Value = operand(POINTER)

    syntax = "$ptr attr-dict `:` type($ptr)"


class StackRestore(_OnPointer, name="llvm.intr.stackrestore"):
    """Frees what `llvm.alloca` has made since a `stacksave`."""


class LifetimeStart(_OnPointer, name="llvm.intr.lifetime.start"):
    """Hints that the use of a stack allocation begins."""


class LifetimeEnd(_OnPointer, name="llvm.intr.lifetime.end"):
    """Hints that the use of a stack allocation ends."""


class VaStart(_OnPointer, name="llvm.intr.vastart"):
    """Starts a list of variadic arguments."""


class VaEnd(_OnPointer, name="llvm.intr.vaend"):
    """Ends a list of variadic arguments."""


class VaCopy(Op, name="llvm.intr.vacopy"):
    """Copies a list of variadic arguments."""

    dest_list: Value = operand(POINTER)
    src_list: Value = operand(POINTER)

    syntax = "$src_list `to` $dest_list attr-dict `:` type(operands)"


class PtrMask(Op, ViewLike, name="llvm.intr.ptrmask", traits=(Pure,)):
    """A pointer with some bits of its address cleared."""

    ptr: Value = operand(POINTERS)
    mask: Value = operand(INTEGERS)
    res: Value = output(same_as("ptr"))

    syntax = "$ptr `,` $mask attr-dict `:` functional-type(operands, results)"


class ThreadLocalAddress(Op, name="llvm.intr.threadlocal.address", traits=(Pure,)):
    """The address of this thread's copy of a global."""

    address: Value = operand(POINTER)
    res: Value = output(POINTER)


class Assume(WithBundles, name="llvm.intr.assume"):
    """Promises that a condition holds, and what the bundles say."""

    cond: Value = operand(BOOL)
    op_bundle_operands: Sequence[Value] = operands(VALUE, default=())

    syntax = f"$cond {BUNDLES} `:` type($cond) attr-dict"
    directives = (Bundles,)

    def verify_signature(self) -> None:
        self.verify_bundles(self.op_bundle_operands)


class Expect(Op, name="llvm.intr.expect", traits=(Pure,)):
    """The first operand, with the hint that it is likely to equal the second."""

    T: ClassVar[SameType] = SameType(SIGNLESS)

    val: Value = operand(T)
    expected: Value = operand(T)
    res: Value = output(T)

    syntax = "$val `,` $expected attr-dict `:` type($val)"


class IsConstant(Op, name="llvm.intr.is.constant", traits=(Pure,)):
    """Whether LLVM comes to know the operand."""

    val: Value = operand(VALUE)
    res: Value = output(BOOL)


class Trap(Op, name="llvm.intr.trap"):
    """Stops the program."""

    syntax = "attr-dict"


class DebugTrap(Op, name="llvm.intr.debugtrap"):
    """Stops in the debugger."""

    syntax = "attr-dict"
