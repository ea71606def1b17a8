"""Reads the fields of one attribute or type."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from pyopt import ir
from pyopt.bytecode.cursor import Cursor
from pyopt.ir import Attribute, Resource, Shape, Type
from pyopt.support.blob import Blob
from pyopt.support.diagnostics import Invalid, require

A = TypeVar("A")


class Lookup:
    """What a number in a field may refer to. Without an `index`, the cursor's next number is taken."""

    strings: Sequence[str]
    resources: Sequence[Resource]

    def attribute(self, cursor: Cursor, index: int | None = None) -> Attribute:
        raise NotImplementedError

    def type(self, cursor: Cursor, index: int | None = None) -> Type:
        raise NotImplementedError


class Fields:
    def __init__(self, cursor: Cursor, lookup: Lookup) -> None:
        self._cursor = cursor
        self._lookup = lookup
        self.number, self.signed, self.byte = cursor.number, cursor.signed, cursor.byte

    def listed(self, read: Callable[[], A]) -> tuple[A, ...]:
        return self._cursor.listed(read)

    def repeated(self, count: int, read: Callable[[], A]) -> tuple[A, ...]:
        return tuple([read() for _ in range(self._cursor.checked_count(count))])

    def attribute(self) -> Attribute:
        return self._lookup.attribute(self._cursor)

    def attribute_of(self, kind: type[A]) -> A:
        return _checked(self.attribute(), kind)

    def type_of(self, kind: type[A]) -> A:
        return _checked(self.type(), kind)

    def location(self) -> ir.Location:
        return self.attribute_of(ir.Location)

    def name(self) -> str:
        """A string attribute."""
        return self.attribute_of(ir.StringAttr).value

    def string(self) -> str:
        return self._cursor.entry(self._lookup.strings, "string")

    def resource(self) -> Resource:
        return self._cursor.entry(self._lookup.resources, "resource")

    def shape(self) -> Shape:
        return self.listed(self.signed)

    def blob(self) -> Blob:
        return Blob(self._cursor.view(self.number()))

    def bits(self, width: int) -> int:
        """An integer, or a float's bits, whose width is known."""
        if width <= 8:
            return self.byte() % (1 << width)
        words = (self.signed(),) if width <= 64 else self.listed(self.signed)
        require(len(words) <= -(-width // 64), "a number is wider than its {} bits", width)
        data = b"".join(word.to_bytes(8, "little", signed=True) for word in words)
        return int.from_bytes(data, "little") % (1 << width)

    def type(self) -> Type:
        return self._lookup.type(self._cursor)


def _checked(value: Attribute, kind: type[A]) -> A:
    if not isinstance(value, kind):
        raise Invalid(f"{value} stands where it cannot")
    return value
