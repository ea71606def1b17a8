"""The stack, addresses, loads, stores and copies."""

from __future__ import annotations

from typing import Any, Final, NamedTuple

import numpy as np

from pyopt import ir
from pyopt.dialects import llvm
from pyopt.interp.buffers import Lifetime
from pyopt.interp.data import Data, joint_origins
from pyopt.interp.faults import expect
from pyopt.interp.llvm.heap import heap_of
from pyopt.interp.llvm.values import Held, layout_of, number, size_of, unsigned_integer
from pyopt.interp.machine import Frame, Rules
from pyopt.interp.numbers import signed
from pyopt.interp.rules import forward
from pyopt.ir import Operation, Value


class _Steps(NamedTuple):
    """What a `getelementptr` adds to its base."""

    fixed: int
    scaled: list[tuple[Value, int]]


def allocate(op: Operation, frame: Frame, size: int, *, on_stack: bool) -> Data:
    run, lifetime = frame.machine.run, Lifetime()
    heap = heap_of(run)
    address = heap.allocate(size, int(frame.machine.origin(op, "leaves its memory uninitialized")), lifetime)
    run.allocated(lifetime, op, on_stack=on_stack)
    if on_stack:
        heap.stack.append(lifetime)
    return number(address)


def copy(frame: Frame, target: Value, source: Value, size: int, *, may_overlap: bool) -> None:
    if size:
        heap, to, start = heap_of(frame.machine.run), frame.integer(target), frame.integer(source)
        expect(may_overlap or not 0 < abs(to - start) < size, "copies between places that overlap")
        heap.write_bytes(to, heap.read_bytes(start, size))


def fill(frame: Frame, target: Value, byte: Value, size: int) -> None:
    if size:
        heap, address, data = heap_of(frame.machine.run), frame.integer(target), frame[byte]
        heap.span(address, size)
        heap.write_bytes(address, Data(np.full(size, data.values.astype(np.uint8))).tainted(data.origins))


def _alloca(op: llvm.Alloca, frame: Frame) -> Data:
    return allocate(op, frame, unsigned_integer(frame, op.array_size) * size_of(op.elem_type), on_stack=True)


def _restore_stack(op: llvm.StackRestore, frame: Frame) -> None:
    stack, height = heap_of(frame.machine.run).stack, frame.integer(op.ptr)
    expect(0 <= height <= len(stack), "needs a pointer from `stacksave` that is still on the stack")
    for lifetime in stack[height:]:
        lifetime.is_over = True
    del stack[height:]


def _steps_of(op: llvm.GetElementPtr) -> _Steps:
    fixed, scaled = 0, []
    for index, type in zip(op.indices, op.indexed_types(), strict=True):
        if isinstance(type, llvm.StructType):
            assert isinstance(index, int)
            fixed += layout_of(type).offsets[index]
            continue
        size = size_of(type.member if isinstance(type, llvm.ArrayType) else type.element)
        if isinstance(index, int):
            fixed += index * size
        else:
            scaled.append((index, size))
    return _Steps(fixed, scaled)


def _get_element_pointer(op: llvm.GetElementPtr, frame: Frame) -> Data:
    memo = frame.machine.memo
    fixed, scaled = memo.get(op) or memo.setdefault(op, _steps_of(op))
    address = frame[op.base].values + fixed
    for index, size in scaled:
        steps = frame[index].values
        address = (
            address
            + (steps if index.type is ir.i64 else signed(steps, min(index.element.width, 64)).astype(np.int64)) * size
        )
    return Data(address).tainted(joint_origins([frame[operand] for operand in op.operands]))


def _load(op: llvm.Load, frame: Frame) -> Held:
    return heap_of(frame.machine.run).read(frame.integer(op.addr), op.res.type, op.alignment)


def _store(op: llvm.Store, frame: Frame) -> None:
    heap_of(frame.machine.run).write(frame.integer(op.addr), frame[op.value], op.value.type, op.alignment)


def _length(op: Any, frame: Frame) -> int:
    return unsigned_integer(frame, op.len) if isinstance(op.len, Value) else int(op.len.bits)


def _copy(op: Any, frame: Frame) -> None:
    copy(frame, op.dst, op.src, _length(op, frame), may_overlap=isinstance(op, llvm.Memmove))


RULES: Final[Rules] = {
    llvm.Alloca: _alloca,
    llvm.StackSave: lambda op, frame: number(len(heap_of(frame.machine.run).stack)),
    llvm.StackRestore: _restore_stack,
    llvm.GetElementPtr: _get_element_pointer,
    llvm.Load: _load,
    llvm.Store: _store,
    llvm.ThreadLocalAddress: forward,
    **dict.fromkeys([llvm.Memcpy, llvm.Memmove, llvm.MemcpyInline], _copy),
    **dict.fromkeys(
        [llvm.Memset, llvm.MemsetInline], lambda op, frame: fill(frame, op.dst, op.val, _length(op, frame))
    ),
    **dict.fromkeys([llvm.Prefetch, llvm.LifetimeStart, llvm.LifetimeEnd], lambda op, frame: None),
}
