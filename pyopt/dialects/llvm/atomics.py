"""Updates of memory that no other thread sees half done."""

from __future__ import annotations

from typing import ClassVar, Final

from pyopt import ir
from pyopt.dialects.llvm.flags import ATOMIC_OPERATION, ORDERING, AtomicOperation, Ordering
from pyopt.dialects.llvm.memory import MemoryAccess, require_atomic_type
from pyopt.dialects.llvm.types import LANES, POINTER, REAL, StructType
from pyopt.ir import Value
from pyopt.opdef import FLAG, SIGNLESS, TEXT, Derived, Op, SameType, operand, output, prop
from pyopt.support.diagnostics import require

_SCOPE: Final = "(`syncscope` `(` $syncscope^ `)`)?"


class AtomicRMW(MemoryAccess, name="llvm.atomicrmw"):
    """Combines a value with the one at an address, and gives that as it was."""

    T: ClassVar[SameType] = SameType(SIGNLESS | REAL | POINTER | LANES)

    bin_op: AtomicOperation = prop(ATOMIC_OPERATION)
    ptr: Value = operand(POINTER)
    val: Value = operand(T)
    ordering: Ordering = prop(ORDERING)
    res: Value = output(T)

    syntax = f"""
        (`volatile` $volatile^)? $bin_op $ptr `,` $val {_SCOPE} $ordering attr-dict `:` type($ptr) `,` type($val)
    """

    def verify_signature(self) -> None:
        type = self.val.type
        if self.bin_op.is_float:
            require(ir.is_float(type.element), "expected LLVM IR floating point type")
        elif self.bin_op is AtomicOperation.XCHG:
            require_atomic_type(type)
        else:
            require(ir.is_signless(type) and type.width in (8, 16, 32, 64), "expected LLVM IR integer type")
        require(self.ordering.is_monotonic, "expected at least 'monotonic' ordering")


class AtomicCmpXchg(MemoryAccess, name="llvm.cmpxchg"):
    """Writes `val` if the address holds `cmp`. Gives what it held, and whether it was written."""

    T: ClassVar[SameType] = SameType(SIGNLESS | POINTER)

    ptr: Value = operand(POINTER)
    cmp: Value = operand(T)
    val: Value = operand(T)
    success_ordering: Ordering = prop(ORDERING)
    failure_ordering: Ordering = prop(ORDERING)
    weak: bool = prop(FLAG, default=False)
    res: Value = output(Derived("val", lambda type: StructType((type, ir.i1))))

    syntax = f"""
        (`weak` $weak^)? (`volatile` $volatile^)? $ptr `,` $cmp `,` $val {_SCOPE} $success_ordering $failure_ordering
        attr-dict `:` type($ptr) `,` type($val)
    """

    def verify_signature(self) -> None:
        require_atomic_type(self.val.type)
        success, failure = self.success_ordering, self.failure_ordering
        require(success.is_monotonic and failure.is_monotonic, "ordering must be at least 'monotonic'")
        require(
            failure not in (Ordering.RELEASE, Ordering.ACQ_REL), "failure ordering cannot be 'release' or 'acq_rel'"
        )


class Fence(Op, name="llvm.fence"):
    """Orders the accesses before it and those after it."""

    ordering: Ordering = prop(ORDERING)
    syncscope: str | None = prop(TEXT, default=None)

    syntax = f"{_SCOPE} $ordering attr-dict"

    def verify_signature(self) -> None:
        is_strong = self.ordering.value >= Ordering.ACQUIRE.value
        require(is_strong, "can be given only acquire, release, acq_rel, and seq_cst orderings")
