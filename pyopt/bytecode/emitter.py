"""Gathers numbers and runs of bytes. A large constant is only noted, and streamed at the end."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Final, TypeVar

from pyopt.asm import Chunk
from pyopt.bytecode.encoding import ALIGNED, PADDING, Section
from pyopt.support.blob import Blob

T = TypeVar("T")

_LARGEST_COPIED: Final = 1024


class Emitter:
    __slots__ = ("_earlier", "_earlier_size", "_latest", "alignment")

    def __init__(self) -> None:
        self._earlier: list[bytearray | Blob] = []
        self._earlier_size = 0
        self._latest = bytearray()
        self.alignment = 1
        """What the start must be a multiple of, for all inside to be aligned."""

    @property
    def size(self) -> int:
        return self._earlier_size + len(self._latest)

    def byte(self, value: int) -> None:
        self._latest.append(value)

    def raw(self, data: bytes) -> None:
        self._latest += data

    def number(self, value: int) -> None:
        if value < 0x80:
            self._latest.append(value << 1 | 1)
            return
        length = -(-value.bit_length() // 7)
        if length > 8:
            self._latest += b"\0" + value.to_bytes(8, "little")
        else:
            self._latest += ((value << 1 | 1) << length - 1).to_bytes(length, "little")

    def signed(self, value: int) -> None:
        self.number(value << 1 if value >= 0 else ~(value << 1))

    def flagged(self, value: int, flag: bool) -> None:
        self.number(value << 1 | flag)

    def listed(self, items: Sequence[T], write: Callable[[T], object]) -> None:
        self.number(len(items))
        for item in items:
            write(item)

    def terminated_text(self, text: str) -> None:
        self.raw(text.encode("utf-8", "surrogateescape") + b"\0")

    def blob(self, data: Blob) -> None:
        """Without its size."""
        if len(data) <= _LARGEST_COPIED:
            self._latest += bytes(data)
            return
        self._earlier += self._latest, data
        self._earlier_size += len(self._latest) + len(data)
        self._latest = bytearray()

    def align(self, alignment: int) -> None:
        self.raw(PADDING * (-self.size % alignment))
        self.alignment = max(self.alignment, alignment)

    def append(self, other: Emitter) -> None:
        if other._earlier:
            self._earlier += self._latest, *other._earlier
            self._earlier_size += len(self._latest) + other._earlier_size
            self._latest = bytearray()
        self._latest += other._latest

    def section(self, identifier: Section, contents: Emitter) -> None:
        is_aligned = contents.alignment > 1
        self.byte(identifier | ALIGNED if is_aligned else identifier)
        self.number(contents.size)
        if is_aligned:
            self.number(contents.alignment)
            self.align(contents.alignment)
        self.append(contents)

    def chunks(self) -> Iterator[Chunk]:
        for piece in (*self._earlier, self._latest):
            if isinstance(piece, Blob):
                yield from piece.raw_chunks()
            else:
                yield bytes(piece)
