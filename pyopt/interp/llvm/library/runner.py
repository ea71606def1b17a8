"""The functions of LLVM's runner library.

In a comparison the clocks and the printers of memrefs count as unknown functions. So both programs see the same times,
and a buffer is compared in all its digits, whatever its address and its layout.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import Any, Final

import numpy as np

from pyopt import ir
from pyopt.dialects import func, llvm
from pyopt.dialects.llvm import POINTER
from pyopt.interfaces.functions import Function
from pyopt.interp.buffers import Buffer
from pyopt.interp.data import Data
from pyopt.interp.llvm.bridges import descriptor_type, lifted, strided_view
from pyopt.interp.llvm.heap import heap_of
from pyopt.interp.llvm.library.entries import WHOLE, Entry, Library
from pyopt.interp.llvm.library.libc import printing, string_at
from pyopt.interp.llvm.values import unsigned_integer
from pyopt.interp.machine import Frame, Rule
from pyopt.interp.numbers import from_bits
from pyopt.interp.rules import expect_same_shapes
from pyopt.ir import DYNAMIC, Operation, Type, Value, types_of
from pyopt.opdef import exactly
from pyopt.support.runner import C_PREFIX, MARKS, MemrefPrinter, spell_float, spell_flops

_UNRANKED: Final = llvm.StructType((ir.i64, llvm.ptr))
_ELEMENTS: Final = {
    **{f"int{type.width}": type for type in (ir.i8, ir.i16, ir.i32, ir.i64)},
    **{f"float{type.width}": type for type in (ir.f16, ir.f32, ir.f64)},
    **{f"complex{2 * type.width}": ir.ComplexType(type) for type in (ir.f32, ir.f64)},
    "bfloat16": ir.bf16,
    "uint64": ir.index,
}


def memref_printer(function: Function) -> Rule | None:
    """It takes a tensor, a memref, or a memref in either convention."""
    printer, signature = MemrefPrinter.named(function.sym_name), function.function_type
    is_shaped = len(signature.inputs) == 1 and isinstance(signature.inputs[0], ir.AnyMemRefType | ir.AnyTensorType)
    is_lowered = signature.inputs in ((llvm.ptr,), _UNRANKED.members)
    if printer is None or signature.results or not (is_shaped or is_lowered):
        return None
    return partial(_print_memref, printer, function.sym_name.removeprefix(C_PREFIX))


def _print_memref(printer: MemrefPrinter, name: str, op: Operation, frame: Frame) -> None:
    run, (type, datum) = frame.machine.run, _printed(printer, op.operands, frame)
    if run.setting.outside:
        run.setting.outside(func.Func(name, ir.FunctionType((type,), ())), [datum], run)
        return
    buffer = datum if isinstance(datum, Buffer) else Buffer.holding(datum)
    array = buffer.data.defined() if printer.shows_data else buffer.data.values
    run.printed.append(printer.text(run.address(buffer.lifetime), buffer.offset, buffer.strides, array))


def _printed(printer: MemrefPrinter, operands: list[Value], frame: Frame) -> tuple[Type, Any]:
    if operands[-1].type is not llvm.ptr:
        return operands[0].type, frame.values[operands[0]]
    element, rank = _ELEMENTS[printer.dtype], printer.rank
    type = ir.UnrankedMemRefType(element) if rank is None else ir.MemRefType((DYNAMIC,) * rank, element)
    low = _UNRANKED if rank is None else descriptor_type(rank)
    if len(operands) == 1:
        return type, lifted(heap_of(frame.machine.run).read(frame.integer(operands[0]), low, None), low, type, frame)
    return type, lifted(tuple(frame[each] for each in operands), low, type, frame)


def _copy_memref(op: Operation, frame: Frame) -> None:
    """The elements are copied as bytes, since only their size is known."""
    heap, size = heap_of(frame.machine.run), frame.integer(op.operands[0])
    views = [
        strided_view(heap.read(frame.integer(each), _UNRANKED, None), _UNRANKED, frame) for each in op.operands[1:]
    ]
    source, target = views
    expect_same_shapes(source.shape, target.shape)
    for index in np.ndindex(source.shape):
        origin, destination = (view.address + size * (view.offset + int(np.dot(index, view.strides))) for view in views)
        heap.write_bytes(destination, heap.read_bytes(origin, size))


def _clock(name: str, read: Callable[[], float]) -> Rule:
    def rule(op: Operation, frame: Frame) -> Any:
        run = frame.machine.run
        if run.setting.outside:
            return run.setting.outside(func.Func(name, ir.FunctionType((), types_of(op.results))), [], run)
        return Data(read())

    return rule


def _print_float(type: Type) -> Entry:
    """A half comes as its bits."""
    if type.width > 16:
        return Entry(printing(lambda frame, value: spell_float(float(frame.array(value)))), [exactly(type)])
    return Entry(
        printing(lambda frame, bits: spell_float(float(from_bits(frame.array(bits), type)))), [exactly(ir.i16)]
    )


def _print_mark(mark: str) -> Entry:
    return Entry(printing(lambda frame: mark))


def _print_flops(op: Operation, frame: Frame) -> None:
    frame.machine.run.logged.append(spell_flops(float(frame.array(op.operands[0]))))


LIBRARY: Final[Library] = {
    **{name: _print_mark(mark) for name, mark in MARKS.items()},
    **{f"print{str(type).upper()}": _print_float(type) for type in (ir.f16, ir.bf16, ir.f32, ir.f64)},
    **dict.fromkeys(["nanoTime", f"{C_PREFIX}nanoTime"], Entry(_clock("nanoTime", time.time_ns), [], exactly(ir.i64))),
    "rtclock": Entry(_clock("rtclock", time.time), [], exactly(ir.f64)),
    "printI64": Entry(printing(lambda frame, value: str(frame.integer(value))), [WHOLE]),
    "printU64": Entry(printing(lambda frame, value: str(unsigned_integer(frame, value))), [WHOLE]),
    "printString": Entry(printing(string_at), [POINTER]),
    "printFlops": Entry(_print_flops, [exactly(ir.f64)]),
    "memrefCopy": Entry(_copy_memref, [WHOLE, POINTER, POINTER]),
}
