"""Allocations, addresses, loads and stores."""

from __future__ import annotations

from typing import Final

import numpy as np

from pyopt import ir
from pyopt.dialects import llvm
from pyopt.interp.data import Data, joint_origins
from pyopt.interp.llvm.heap import heap_of, size_of
from pyopt.interp.machine import Frame, Rules
from pyopt.interp.numbers import signed, unsigned
from pyopt.ir import Value


def unsigned_integer(frame: Frame, value: Value) -> int:
    return int(unsigned(frame.array(value), value.type.width))


def _alloca(op: llvm.Alloca, frame: Frame) -> Data:
    size = unsigned_integer(frame, op.array_size) * size_of(op.elem_type)
    contents = frame.machine.undefined(op, [size], ir.i8, "leaves its memory uninitialized")
    return heap_of(frame.machine.run).allocate(contents.copy(), frame)


def _get_element_pointer(op: llvm.GetElementPtr, frame: Frame) -> Data:
    address = frame[op.base].values
    for index, type in zip(op.indices, op.indexed_types(), strict=True):
        if isinstance(type, llvm.StructType):
            assert isinstance(index, int)
            address = address + llvm.layout_of(type).offsets[index]
        else:
            steps = index if isinstance(index, int) else signed(frame[index].values, min(index.element.width, 64))
            member = type.member if isinstance(type, llvm.ArrayType) else type.element
            address = address + np.asarray(steps, np.int64) * size_of(member)
    return Data(address).tainted(joint_origins(frame[operand] for operand in op.operands))


def _load(op: llvm.Load, frame: Frame) -> Data:
    return heap_of(frame.machine.run).read(frame.integer(op.addr), op.res.type, op.alignment)


def _store(op: llvm.Store, frame: Frame) -> None:
    heap_of(frame.machine.run).write(frame.integer(op.addr), frame[op.value], op.value.type, op.alignment)


RULES: Final[Rules] = {
    llvm.Alloca: _alloca,
    llvm.GetElementPtr: _get_element_pointer,
    llvm.Load: _load,
    llvm.Store: _store,
}
