"""Finds the iterations of a parallel loop that race, while they run one after the other."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, Final, TypeVar
from weakref import WeakKeyDictionary

import numpy as np

from pyopt.interp.buffers import Buffer, Lifetime
from pyopt.interp.faults import expect
from pyopt.interp.numbers import Array
from pyopt.interp.runs import Run

T = TypeVar("T")

_NOBODY: Final = 0
_SEVERAL: Final = -1


def in_parallel(run: Run, iterations: Iterable[T]) -> Iterator[T]:
    """While one of these is out, it is undefined behaviour to touch what another writes, or write what it reads."""
    races = _Races()
    run.watchers.append(races)
    output = len(run.calls), len(run.printed)
    for iteration in iterations:
        races.iteration += 1
        yield iteration
    run.watchers.pop()
    run.leeway.has_unordered_output |= output != (len(run.calls), len(run.printed))


class _Races:
    def __init__(self) -> None:
        self.iteration = _NOBODY
        self._marks: WeakKeyDictionary[Lifetime, dict[int, Array]] = WeakKeyDictionary()
        """For each element of an allocation, the iteration that has read it and the one that has written it."""

    def reading(self, buffer: Buffer, index: Any) -> None:
        readers, writers = self._marks_of(buffer)
        self._expect_alone(writers[index], "reads", "writes")
        readers[index] = np.where(self._is_foreign(readers[index]), _SEVERAL, self.iteration)

    def writing(self, buffer: Buffer, index: Any) -> None:
        readers, writers = self._marks_of(buffer)
        self._expect_alone(writers[index], "writes", "writes too")
        self._expect_alone(readers[index], "writes", "reads")
        writers[index] = self.iteration

    def _marks_of(self, buffer: Buffer) -> list[Array]:
        by_memory = self._marks.setdefault(buffer.lifetime, {})
        if (key := buffer.memory.values.ctypes.data) not in by_memory or len(by_memory[key][0]) < buffer.capacity:
            by_memory[key] = np.zeros((2, buffer.capacity), np.int32)
        return [buffer.laid_over(marks) for marks in by_memory[key]]

    def _is_foreign(self, marks: Array) -> Any:
        return (marks != _NOBODY) & (marks != self.iteration)

    def _expect_alone(self, marks: Array, access: str, other_access: str) -> None:
        message = "races: it {} an element that another iteration of a parallel loop {}"
        expect(not self._is_foreign(marks).any(), message, access, other_access)
