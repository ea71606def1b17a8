"""Reads numbers and runs of bytes, and trusts no size before it has checked it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from mmap import mmap
from typing import TypeVar

from pyopt.bytecode.encoding import ALIGNED, PADDING

T = TypeVar("T")


class Damage(Exception):
    """The bytes are not what the format says, at this offset in the file."""

    def __init__(self, offset: int, message: str) -> None:
        super().__init__(message)
        self.offset = offset


class Cursor:
    """A position in one part of the file."""

    __slots__ = ("content", "end", "position")

    def __init__(self, content: bytes | mmap, start: int, end: int) -> None:
        self.content = content
        self.position = start
        self.end = end

    @property
    def left(self) -> int:
        return self.end - self.position

    def damage(self, message: str) -> Damage:
        return Damage(self.position, message)

    def copy(self) -> Cursor:
        return Cursor(self.content, self.position, self.end)

    def expect_end(self, what: str) -> None:
        if self.left:
            raise self.damage(f"{what} goes on past its end")

    def byte(self) -> int:
        if self.position >= self.end:
            raise self.damage("the data ends too soon")
        self.position += 1
        return self.content[self.position - 1]

    def number(self) -> int:
        """The trailing zeros of the first byte count the bytes that follow it."""
        first = self.byte()
        if first & 1:
            return first >> 1
        if first == 0:
            return int.from_bytes(self.view(8), "little")
        length = (first & -first).bit_length()
        return (first | int.from_bytes(self.view(length - 1), "little") << 8) >> length

    def signed(self) -> int:
        zigzag = self.number()
        return zigzag >> 1 ^ -(zigzag & 1)

    def flagged(self) -> tuple[int, bool]:
        number = self.number()
        return number >> 1, bool(number & 1)

    def count(self) -> int:
        return self.checked_count(self.number())

    def checked_count(self, count: int) -> int:
        """Of things that each take at least a byte of what is left."""
        if count > self.end - self.position:
            raise self.damage(f"a count of {count:,} does not fit the {self.left:,} bytes that are left")
        return count

    def listed(self, read: Callable[[], T]) -> tuple[T, ...]:
        return tuple([read() for _ in range(self.count())])

    def entry(self, table: Sequence[T], what: str, index: int | None = None) -> T:
        """What the next number, or the one given, refers to."""
        index = self.number() if index is None else index
        if index >= len(table):
            raise self.damage(f"there is no {what} number {index:,}")
        return table[index]

    def part(self, size: int) -> Cursor:
        if size > self.end - self.position:
            raise self.damage(f"{size:,} bytes are called for, and {self.left:,} are left")
        self.position += size
        return Cursor(self.content, self.position - size, self.position)

    def view(self, size: int) -> memoryview:
        return memoryview(self.content)[self.part(size).position : self.position]

    def terminated_text(self) -> str:
        end = self.content.find(b"\0", self.position, self.end)
        if end < 0:
            raise self.damage("a string has no end")
        return str(self.view(end + 1 - self.position)[:-1], "utf-8", "surrogateescape")

    def align(self, alignment: int) -> None:
        if alignment.bit_count() != 1:
            raise self.damage(f"an alignment of {alignment:,} is no power of two")
        if bytes(self.view(-self.position % alignment)).strip(PADDING):
            raise self.damage("the padding holds data")

    def section(self) -> tuple[int, Cursor]:
        """The identifier and the contents of the next section."""
        identifier, size = self.byte(), self.number()
        if identifier & ALIGNED:
            self.align(self.number())
        return identifier & ~ALIGNED, self.part(size)
