"""How large an input may be, and the interpreter settings that large inputs need."""

from __future__ import annotations

import gc
import sys
from _thread import allocate_lock
from contextlib import AbstractContextManager
from typing import Final

MAX_REGION_DEPTH: Final = 20_000
MAX_ATTRIBUTE_DEPTH: Final = 1_000
MAX_ATTRIBUTE_PARTS: Final = 1 << 24
"""Counted with aliases written out, since a few lines of aliases can double a type again and again."""
MAX_INTEGER_WIDTH: Final = (1 << 24) - 1
MAX_LITERAL_DIGITS: Final = 20_000
MAX_DECIMAL_BITS: Final = int((MAX_LITERAL_DIGITS - 1) * 3.3219)
"""A digit holds log2(10) bits. A longer integer is printed in hex, where only its type limits it."""
MAX_FOLDED_WIDTH: Final = 4_096
"""Arithmetic on wider integers is left unfolded."""
MAX_SPLAT_LIST: Final = 1 << 16
"""Elements of a splat that stands for a list, such as strides or sizes."""
MAX_COMPOSED_SIZE: Final = 500
"""Operators and operands of an affine expression, beyond which it absorbs no other."""
MAX_FUSED_TILES: Final = 1_000
"""Producers fused into one nest. One that is reached along several paths is computed once for each."""
MAX_SCRIPT_DEPTH: Final = 200
"""Includes and nested steps, one inside the other, while a transform script runs."""
MAX_SCRIPT_INCLUDES: Final = 50_000
"""Includes that a script runs. Of a `transform.foreach`, one round counts."""
MAX_RUN_DEPTH: Final = 1_500
"""Calls and regions, one inside the other, while a program runs."""
MAX_RUN_ELEMENTS: Final = 1 << 31
MAX_RUN_SPLAT: Final = 1 << 27
"""Elements of a splat in a program that runs. It is one number, but what is computed from it is not."""
MAX_RUN_BYTES: Final = 1 << 28
"""Of one allocation in the llvm dialect. The interpreter needs five times as many."""
DEFAULT_MAX_STEPS: Final = 1_000_000
MAX_INTERPRETED_OPS: Final = 50_000
"""In one run, after which a comparison goes on natively if it can. That is a few seconds."""
MAX_NATIVE_CHECK_SECONDS: Final = 60
"""Of one native run in a comparison."""
MAX_TIMEOUT: Final = 1_000_000
"""Seconds. The system cannot wait much longer at a time."""
MAX_NATIVE_OUTPUT: Final = 1 << 28
"""Bytes that compiled code may print in one call, or write to any file."""
NATIVE_STACK_BYTES: Final = 1 << 28
INLINING_FACTOR: Final = 50
INLINING_SPARE_OPS: Final = 30_000
"""Inlining may copy so many ops for each that the module has, and so many more."""
MAX_UNROLLED_PARTS: Final = 1 << 16
"""The rows or elements that a lowering takes one vector apart into."""
MAX_COPIED_OPS: Final = 1 << 17
"""Ops that unrolling one loop may add."""
PEELING_FACTOR: Final = 10
"""Peeling or specializing may copy so many ops for each that the module has, and `MAX_COPIED_OPS` more."""
MAX_SUBSET_ACCESSES: Final = 512
"""Reads and writes of one tensor in a loop. Hoisting compares each with all the others."""
UNROLLING_FACTOR: Final = 16
"""A pass that unrolls affine loops may add so many ops for each that it is given, and `MAX_COPIED_OPS` more."""
MAX_ANALYZED_DEPTH: Final = 32
"""Ops one inside the other, beyond which no dependence is worked out."""
MAX_ACCESS_PAIRS: Final = 1 << 18
MAX_SET_OPERATIONS: Final = 20_000_000
"""Steps of isl for one transformation of one nest."""
MAX_FUSED_ACCESSES: Final = 128
"""Reads and writes in a nest that fusion makes."""

_FEWEST_OBJECTS_SWEPT: Final = 500_000
_GROWTH_BETWEEN_SWEEPS: Final = 4


class _Room:
    """The settings belong to the process, so the first thread in changes them, and the last one out puts them back."""

    def __init__(self) -> None:
        self._lock = allocate_lock()
        self._occupants = 0
        self._saved = (True, 0, 0)

    def __enter__(self) -> None:
        with self._lock:
            self._occupants += 1
            if self._occupants == 1:
                self._saved = gc.isenabled(), sys.getrecursionlimit(), sys.get_int_max_str_digits()
                gc.disable()
                sys.setrecursionlimit(max(sys.getrecursionlimit(), 12 * MAX_ATTRIBUTE_DEPTH))
                sys.set_int_max_str_digits(0)

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._occupants -= 1
            if self._occupants == 0:
                was_collecting, frames, digits = self._saved
                sys.set_int_max_str_digits(digits)
                sys.setrecursionlimit(frames)
                if was_collecting:
                    gc.enable()


_ROOM: Final = _Room()


def room_to_work() -> AbstractContextManager[None]:
    """Make room for the limits above, and pause the garbage collector, which finds nothing in growing IR."""
    return _ROOM


class Sweeper:
    """Frees erased ops, which refer to themselves, while the collector is paused.

    It waits until the heap is four times what was there at the start, or what the last sweep left. So a pipeline that
    only lowers, and leaves little behind, is never swept.
    """

    def __init__(self) -> None:
        self._swept = 0
        self._due = _GROWTH_BETWEEN_SWEEPS * gc.get_count()[0]

    def sweep_if_due(self) -> None:
        heap = self._swept + gc.get_count()[0]
        if heap > max(self._due, self._swept + _FEWEST_OBJECTS_SWEPT):
            self._swept = heap - gc.collect()
            self._due = _GROWTH_BETWEEN_SWEEPS * self._swept
