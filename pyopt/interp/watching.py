"""Lets a loop see which elements of which buffers its iterations touch, whatever ops they do it with."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Protocol

from pyopt.interp.buffers import Buffer
from pyopt.interp.data import Data
from pyopt.interp.numbers import Array
from pyopt.ir import Shape


class Watcher(Protocol):
    def reading(self, buffer: Buffer, index: Any) -> None: ...

    def writing(self, buffer: Buffer, index: Any) -> None: ...


class Watched(Data):
    """The elements of a buffer. Any use but a subscript counts as reading them all."""

    __slots__ = ("_plain", "_watchers", "buffer")

    def __init__(self, buffer: Buffer, watchers: Sequence[Watcher]) -> None:
        self.buffer, self._plain, self._watchers = buffer, buffer.data, watchers
        self.origins = self._plain.origins

    @property
    def values(self) -> Array:  # type: ignore[override]
        for watcher in self._watchers:
            watcher.reading(self.buffer, ...)
        return self._plain.values

    @property
    def shape(self) -> Shape:
        return self.buffer.shape

    def __getitem__(self, index: Any) -> Data:
        for watcher in self._watchers:
            watcher.reading(self.buffer, index)
        return self._plain[index]

    def __setitem__(self, index: Any, part: Data) -> None:
        for watcher in self._watchers:
            watcher.writing(self.buffer, index)
        self._plain[index] = part
