"""Tensors that may share a buffer, with when that buffer is written and when it must not be."""

from __future__ import annotations

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from pyopt.conversions.bufferize.timeline import Live
from pyopt.ir import Use, Value


class Write(NamedTuple):
    time: int
    use: Use


def _latest_first(write: Write) -> int:
    """Most writes are added from the last to the first, and so at the end of their list."""
    return -write.time


class AliasSet:
    """Each question takes logarithmic time, and a merge that of the smaller set. This keeps the analysis linear."""

    def __init__(self, value: Value, defined_at: int) -> None:
        self.members = [value]
        self.first_definition = defined_at
        self.read_only: list[Value] = []
        """The members whose buffers must not be written."""
        self.writes: list[Write] = []
        self.lives: list[Live] = []
        self.parallel_write: Write | None = None
        """Of the writes in parallel loops, the one whose loop starts last, with the time of that start."""
        self._segments: dict[tuple[int, int], list[Live]] = defaultdict(list)
        """A sparse segment tree. The key `(level, k)` stands for the k-th run of `2 ** level` times."""
        self._height = 0
        self._indexed = 0

    @property
    def weight(self) -> int:
        return len(self.members) + len(self.writes) + len(self.lives)

    def add_write(self, write: Write) -> None:
        insort(self.writes, write, key=_latest_first)

    def add_parallel_write(self, write: Write | None) -> None:
        if write and (not self.parallel_write or write.time > self.parallel_write.time):
            self.parallel_write = write

    def absorb(self, other: AliasSet) -> None:
        self.members += other.members
        self.first_definition = min(self.first_definition, other.first_definition)
        self.read_only += other.read_only
        self.lives += other.lives
        for write in other.writes:
            self.add_write(write)
        self.add_parallel_write(other.parallel_write)

    def writes_during(self, live: Live) -> Iterator[Write]:
        k = bisect_left(self.writes, -live.last, key=_latest_first)
        while k < len(self.writes) and self.writes[k].time >= live.first:
            yield self.writes[k]
            k += 1

    def lives_at(self, time: int) -> Iterator[Live]:
        for live in self.lives[self._indexed :]:
            self._index(live)
        self._indexed = len(self.lives)
        for level in range(self._height):
            yield from self._segments.get((level, time >> level), ())

    def _index(self, live: Live) -> None:
        low, high, level = live.first, live.last + 1, 0
        while low < high:
            if low % 2:
                self._segments[level, low].append(live)
            if high % 2:
                self._segments[level, high - 1].append(live)
            low, high, level = (low + 1) // 2, high // 2, level + 1
        self._height = max(self._height, level)

    def meetings_with(self, other: AliasSet) -> Iterator[tuple[Live, Write]]:
        """Each write of one set that falls into a life of the other."""
        small, large = (self, other) if self.weight <= other.weight else (other, self)
        for write in small.writes:
            for live in large.lives_at(write.time):
                yield live, write
        for live in small.lives if large.writes else ():
            for write in large.writes_during(live):
                yield live, write
