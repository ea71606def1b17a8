"""Memory as bytes. A pointer is a 64-bit number, whose high bits name its allocation, and an aggregate its bytes."""

from __future__ import annotations

from itertools import count
from typing import Final
from weakref import WeakKeyDictionary, finalize

import numpy as np

from pyopt import ir
from pyopt.dialects import llvm
from pyopt.interp.bits import join_bits, split_bits
from pyopt.interp.data import Data
from pyopt.interp.faults import expect
from pyopt.interp.machine import Frame, Run, checked_shape
from pyopt.interp.numbers import shape_of
from pyopt.ir import Shape, Type

_OFFSET_BITS: Final = 40
_START: Final = 1 << _OFFSET_BITS - 1
"""The offset of an allocation's first byte, which leaves room to point before it."""


class Heap:
    def __init__(self) -> None:
        self._live: dict[int, Data] = {}
        self._numbers = count(1)

    def allocate(self, contents: Data, owner: Frame | None = None) -> Data:
        """A pointer to these bytes, which last as long as the call that owns them."""
        self._live[number := next(self._numbers)] = contents
        if owner:
            finalize(owner, self._live.pop, number)
        return Data(np.int64(number << _OFFSET_BITS | _START))

    def read(self, address: int, type: Type, alignment: int | None) -> Data:
        memory, span = self._span(address, type, alignment)
        stored = memory[span]
        if not llvm.NON_AGGREGATE.accepts(type):
            return stored.copy()
        shape, element = as_numbers(type)
        bits = split_bits(stored, ir.i8)[: _bit_count(type)]
        return join_bits(bits, element).moved(lambda array: array.reshape(shape))

    def write(self, address: int, data: Data, type: Type, alignment: int | None) -> None:
        memory, span = self._span(address, type, alignment)
        if llvm.NON_AGGREGATE.accepts(type):
            bits = split_bits(data, as_numbers(type)[1])
            data = join_bits(bits.moved(lambda array: np.pad(array, (0, -len(array) % 8))), ir.i8)
        memory[span] = data

    def _span(self, address: int, type: Type, alignment: int | None) -> tuple[Data, slice]:
        number, offset = divmod(address, 1 << _OFFSET_BITS)
        expect(number, "uses a null pointer")
        expect(number in self._live, "uses a pointer to memory that is not allocated, or no longer")
        memory, start = self._live[number], offset - _START
        stop = start + (-(-_bit_count(type) // 8) if llvm.NON_AGGREGATE.accepts(type) else size_of(type))
        message = "is out of bounds: it needs bytes {} to {} of an allocation of {}"
        expect(start >= 0 and stop <= memory.shape[0], message, start, stop - 1, memory.shape[0])
        expect(start % (alignment or 1) == 0, "promises an alignment of {}, but uses byte {}", alignment, start)
        return memory, slice(start, stop)


_HEAPS: Final[WeakKeyDictionary[Run, Heap]] = WeakKeyDictionary()


def heap_of(run: Run) -> Heap:
    return _HEAPS.setdefault(run, Heap())


def size_of(type: Type) -> int:
    """The distance in bytes between neighbours in an array."""
    return llvm.layout_of(ir.VectorType(shape_of(type), type.element) if type.rank else type).size


def as_numbers(type: Type) -> tuple[Shape, Type]:
    """The shape and the element type of the array that stands for a value."""
    if not llvm.NON_AGGREGATE.accepts(type):
        return checked_shape([size_of(type)]), ir.i8
    return checked_shape(shape_of(type)), ir.i64 if isinstance(type.element, llvm.PointerType) else type.element


def _bit_count(type: Type) -> int:
    shape, element = as_numbers(type)
    return element.width * (shape[0] if shape else 1)
