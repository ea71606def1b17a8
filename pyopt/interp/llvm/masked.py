"""Loads and stores of the lanes that a mask selects. No other lane touches memory."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, Final

import numpy as np

from pyopt.dialects import llvm
from pyopt.interp.data import Data
from pyopt.interp.faults import Unsupported, expect
from pyopt.interp.llvm.heap import heap_of
from pyopt.interp.llvm.values import form_of, size_of, undefined
from pyopt.interp.machine import Frame, Rule, Rules
from pyopt.ir import Type, Value

_Places = Callable[[Any, Frame, Value, Type], Iterator[tuple[int, int, int]]]
"""Takes the pointers and the type of a lane. Gives each selected lane, its address and its alignment."""


def _selected(op: Any, frame: Frame) -> list[int]:
    return np.flatnonzero(frame.array(op.mask)).tolist()


def _distance(element: Type) -> int:
    if form_of(element).element.width % 8:
        raise Unsupported("is not supported for lanes that are not whole bytes")
    return form_of(element).size


def _in_a_row(op: Any, frame: Frame, pointer: Value, element: Type) -> Iterator[tuple[int, int, int]]:
    for lane in _selected(op, frame):
        start = frame.integer(pointer)
        expect(start % (op.alignment or 1) == 0, "promises an alignment of {}, which its address lacks", op.alignment)
        yield lane, start + lane * _distance(element), 1


def _packed(op: Any, frame: Frame, pointer: Value, element: Type) -> Iterator[tuple[int, int, int]]:
    for k, lane in enumerate(_selected(op, frame)):
        yield lane, frame.integer(pointer) + k * size_of(element), 1


def _scattered(op: Any, frame: Frame, pointers: Value, element: Type) -> Iterator[tuple[int, int, int]]:
    for lane in _selected(op, frame):
        yield lane, int(frame[pointers][lane].defined()), op.alignment or 1


def _reading(places: _Places) -> Rule:
    def rule(op: Any, frame: Frame) -> Data:
        heap, (pointers, _, *others), type = heap_of(frame.machine.run), op.operands, op.res.type
        result: Data = (
            frame[others[0]] if others else undefined(frame, op, type, "leaves its other lanes poison")
        ).copy()
        for lane, address, alignment in places(op, frame, pointers, type.element):
            result[lane] = heap.read(address, type.element, alignment)
        return result

    return rule


def _writing(places: _Places) -> Rule:
    def rule(op: Any, frame: Frame) -> None:
        heap, (value, pointers, _) = heap_of(frame.machine.run), op.operands
        for lane, address, alignment in places(op, frame, pointers, value.element):
            heap.write(address, frame[value][lane], value.element, alignment)

    return rule


RULES: Final[Rules] = {
    llvm.MaskedLoad: _reading(_in_a_row),
    llvm.MaskedStore: _writing(_in_a_row),
    llvm.MaskedExpandLoad: _reading(_packed),
    llvm.MaskedCompressStore: _writing(_packed),
    llvm.MaskedGather: _reading(_scattered),
    llvm.MaskedScatter: _writing(_scattered),
}
