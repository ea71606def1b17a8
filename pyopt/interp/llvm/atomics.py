"""Atomic updates. There is one thread, so each is a load and a store."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

import numpy as np

from pyopt.dialects import llvm
from pyopt.dialects.llvm import AtomicOperation
from pyopt.interp.combining import combined
from pyopt.interp.data import Data, joint_origins
from pyopt.interp.llvm.heap import heap_of
from pyopt.interp.llvm.values import Held
from pyopt.interp.machine import Frame, Rules
from pyopt.interp.numbers import as_type, unsigned
from pyopt.ir import Type
from pyopt.shapes.buffers import AtomicRMWKind

_AS_ON_MEMREFS: Final = {
    AtomicOperation.XCHG: AtomicRMWKind.ASSIGN,
    AtomicOperation.ADD: AtomicRMWKind.ADDI,
    AtomicOperation.AND: AtomicRMWKind.ANDI,
    AtomicOperation.OR: AtomicRMWKind.ORI,
    AtomicOperation.XOR: AtomicRMWKind.XORI,
    AtomicOperation.MAX: AtomicRMWKind.MAXS,
    AtomicOperation.MIN: AtomicRMWKind.MINS,
    AtomicOperation.UMAX: AtomicRMWKind.MAXU,
    AtomicOperation.UMIN: AtomicRMWKind.MINU,
    AtomicOperation.FADD: AtomicRMWKind.ADDF,
    AtomicOperation.FMAX: AtomicRMWKind.MAXNUMF,
    AtomicOperation.FMIN: AtomicRMWKind.MINNUMF,
    AtomicOperation.FMAXIMUM: AtomicRMWKind.MAXIMUMF,
    AtomicOperation.FMINIMUM: AtomicRMWKind.MINIMUMF,
}
_ON_UNSIGNED: Final[dict[AtomicOperation, Callable[[int, int], int]]] = {
    AtomicOperation.SUB: lambda old, given: old - given,
    AtomicOperation.NAND: lambda old, given: ~(old & given),
    AtomicOperation.UINC_WRAP: lambda old, given: 0 if old >= given else old + 1,
    AtomicOperation.UDEC_WRAP: lambda old, given: given if old == 0 or old > given else old - 1,
    AtomicOperation.USUB_COND: lambda old, given: old - given if old >= given else old,
    AtomicOperation.USUB_SAT: lambda old, given: max(old - given, 0),
}


def _updated(operation: AtomicOperation, old: Data, given: Data, element: Type) -> Data:
    if operation is AtomicOperation.FSUB:
        return combined(AtomicRMWKind.ADDF, old, Data(np.negative(given.values), given.origins), element)
    if operation in _AS_ON_MEMREFS:
        return combined(_AS_ON_MEMREFS[operation], old, given, element)
    new = _ON_UNSIGNED[operation](*[int(unsigned(each.values, element.width)) for each in (old, given)])
    return Data(as_type(new, element)).tainted(joint_origins([old, given]))


def _update(op: llvm.AtomicRMW, frame: Frame) -> Held:
    heap, address, type = heap_of(frame.machine.run), frame.integer(op.ptr), op.val.type
    old = heap.read(address, type, op.alignment)
    heap.write(address, _updated(op.bin_op, old, frame[op.val], type.element), type, op.alignment)
    return old


def _exchange(op: llvm.AtomicCmpXchg, frame: Frame) -> Held:
    heap, address, type = heap_of(frame.machine.run), frame.integer(op.ptr), op.val.type
    old, expected = heap.read(address, type, op.alignment), frame[op.cmp]
    is_equal = bool(old.values == expected.values)
    if is_equal:
        heap.write(address, frame[op.val], type, op.alignment)
    return old, Data(is_equal).tainted(joint_origins([old, expected]))


RULES: Final[Rules] = {llvm.AtomicRMW: _update, llvm.AtomicCmpXchg: _exchange, llvm.Fence: lambda op, frame: None}
