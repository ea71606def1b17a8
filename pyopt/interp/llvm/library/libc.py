"""The C library's functions of memory and of text."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

import numpy as np

from pyopt import ir
from pyopt.dialects.llvm import POINTER
from pyopt.interp.data import Data
from pyopt.interp.faults import Aborted, Undefined, Unsupported, expect
from pyopt.interp.llvm.heap import heap_of
from pyopt.interp.llvm.library.entries import WHOLE, Entry, Library
from pyopt.interp.llvm.memory import allocate, copy, fill
from pyopt.interp.llvm.values import number, unsigned_integer
from pyopt.interp.machine import Datum, Frame, Rule
from pyopt.interp.numbers import signed
from pyopt.ir import Operation, Value

_CONVERSION: Final = re.compile(r"%([-+ #0]*[0-9]{0,3}(?:\.[0-9]{0,3})?)(hh|h|ll|l|z|j|t)?(.?)", re.DOTALL)
_NARROW: Final = {None: 32, "h": 16, "hh": 8}


def _malloc(op: Operation, frame: Frame) -> Data:
    return allocate(op, frame, unsigned_integer(frame, op.operands[-1]), on_stack=False)


def _aligned_alloc(op: Operation, frame: Frame) -> Data:
    alignment = unsigned_integer(frame, op.operands[0])
    expect(alignment.bit_count() == 1, "needs an alignment that is a power of two, but has {}", alignment)
    return _malloc(op, frame)


def _calloc(op: Operation, frame: Frame) -> Data:
    size = unsigned_integer(frame, op.operands[0]) * unsigned_integer(frame, op.operands[1])
    pointer = allocate(op, frame, size, on_stack=False)
    heap_of(frame.machine.run).write_bytes(int(pointer.values), Data(np.zeros(size, np.uint8)))
    return pointer


def _realloc(op: Operation, frame: Frame) -> Data:
    heap, old, pointer = heap_of(frame.machine.run), frame.integer(op.operands[0]), _malloc(op, frame)
    if old:
        kept = min(len(heap.locate(old)[0].values), unsigned_integer(frame, op.operands[1]))
        heap.write_bytes(int(pointer.values), heap.read_bytes(old, kept))
        heap.free(old)
    return pointer


def _free(op: Operation, frame: Frame) -> None:
    if address := frame.integer(op.operands[0]):
        heap_of(frame.machine.run).free(address)


def _writing(write: Callable[[Frame, Value, Value, int], None]) -> Rule:
    def rule(op: Operation, frame: Frame) -> Data:
        target, source, size = op.operands
        write(frame, target, source, unsigned_integer(frame, size))
        return frame[target]

    return rule


def _abort(op: Operation, frame: Frame) -> None:
    """A failed assertion has just printed its message."""
    message = "".join(frame.machine.run.printed[-1:]).strip()
    raise Aborted(f"aborts the program: {message}" if message else "aborts the program")


def string_at(frame: Frame, pointer: Value) -> str:
    return heap_of(frame.machine.run).read_string(frame.integer(pointer))


def printing(text: Callable[..., str]) -> Rule:
    """`text` takes the frame and the operands. The result is the number of bytes."""

    def rule(op: Operation, frame: Frame) -> list[Datum]:
        printed = text(frame, *op.operands)
        frame.machine.run.printed.append(printed)
        return [number(len(printed.encode(errors="surrogateescape")), result.type) for result in op.results]

    return rule


def _character(frame: Frame, code: Value) -> str:
    return bytes([frame.integer(code) & 0xFF]).decode(errors="surrogateescape")


def _putchar(op: Operation, frame: Frame) -> list[Datum]:
    frame.machine.run.printed.append(_character(frame, op.operands[0]))
    return [number(frame.integer(op.operands[0]) & 0xFF, result.type) for result in op.results]


def _formatted(frame: Frame, format: Value, *arguments: Value) -> str:
    remaining = iter(arguments)
    return _CONVERSION.sub(lambda match: _converted(frame, match, remaining), string_at(frame, format))


def _converted(frame: Frame, match: re.Match[str], remaining: Iterator[Value]) -> str:
    flags, length, kind = match.groups()
    if kind == "%":
        return kind
    if not kind or kind not in "cdiouxXeEfFgGs":
        raise Unsupported(f"is not supported with the format '{match[0]}'")
    if (argument := next(remaining, None)) is None:
        raise Undefined(f"has no argument for '{match[0]}'")
    fits = POINTER.accepts if kind == "s" else (lambda type: type is ir.f64) if kind in "eEfFgG" else WHOLE.accepts
    expect(fits(argument.type), "prints a value of type {} with '{}'", argument.type, match[0])
    if kind in "sc":
        return f"%{flags}s" % (string_at if kind == "s" else _character)(frame, argument)
    if argument.type is ir.f64:
        return f"%{flags}{kind}" % float(frame.array(argument))
    bits = _NARROW.get(length, 64)
    whole = int(signed(frame.array(argument), bits))
    return f"%{flags}{kind}" % (whole if kind in "di" else whole % (1 << bits))


_MALLOC: Final = Entry(_malloc, [WHOLE], POINTER)
_ALIGNED_ALLOC: Final = Entry(_aligned_alloc, [WHOLE, WHOLE], POINTER)
_FREE: Final = Entry(_free, [POINTER])

LIBRARY: Final[Library] = {
    **dict.fromkeys(["malloc", "_mlir_memref_to_llvm_alloc"], _MALLOC),
    **dict.fromkeys(["aligned_alloc", "_mlir_memref_to_llvm_aligned_alloc"], _ALIGNED_ALLOC),
    **dict.fromkeys(["free", "_mlir_memref_to_llvm_free"], _FREE),
    "calloc": Entry(_calloc, [WHOLE, WHOLE], POINTER),
    "realloc": Entry(_realloc, [POINTER, WHOLE], POINTER),
    "memcpy": Entry(_writing(partial(copy, may_overlap=False)), [POINTER, POINTER, WHOLE], POINTER),
    "memmove": Entry(_writing(partial(copy, may_overlap=True)), [POINTER, POINTER, WHOLE], POINTER),
    "memset": Entry(_writing(fill), [POINTER, WHOLE, WHOLE], POINTER),
    "abort": Entry(_abort),
    "putchar": Entry(_putchar, [WHOLE], WHOLE),
    "puts": Entry(printing(lambda frame, pointer: string_at(frame, pointer) + "\n"), [POINTER], WHOLE),
    "printf": Entry(printing(_formatted), [POINTER], WHOLE),
}
