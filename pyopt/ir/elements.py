"""Shaped constants. A splat stores one element, and data from the input stays hex until it is read."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import cycle, repeat
from math import prod
from struct import unpack
from typing import ClassVar, Final

from pyopt.ir.attributes import ScalarAttr, scalar_from_bits, spell_scalar, wrap
from pyopt.ir.base import Attribute, Shape, Speller, Type
from pyopt.ir.types import ComplexType, FloatType
from pyopt.support.blob import Blob
from pyopt.support.decimals import format_float
from pyopt.support.diagnostics import require
from pyopt.support.integers import unsigned
from pyopt.support.limits import MAX_SPLAT_LIST
from pyopt.support.memo import cached_property, memoized
from pyopt.support.strings import quote, quote_unless_bare

_SMALL_CONSTANT: Final = 512  # Bytes.
_STRUCT_CODES: Final = {8: "B", 16: "H", 32: "I", 64: "Q"}


class Resource:
    """Named data from the `dialect_resources` section, which comes after the ops that use it."""

    def __init__(self, name: str, data: Blob | None = None, alignment: int = 1) -> None:
        self.name = name
        self.data = data
        self.alignment = alignment

    @property
    def key(self) -> str:
        return quote_unless_bare(self.name)


class ElementsAttr(Attribute):
    type: Type

    def _spell_literal(self, spell: Speller) -> str:
        raise NotImplementedError

    @property
    def is_splat(self) -> bool:
        return False

    def _stores_more_than(self, count: int) -> bool:
        return self.type.element_count > count and not self.is_splat

    def spell(self, spell: Speller) -> str:
        return f"{self.spell_untyped(spell)} : {spell(self.type)}"

    def spell_untyped(self, spell: Speller) -> str:
        is_elided = spell.elide_above is not None and self._stores_more_than(spell.elide_above)
        return "dense_resource<__elided__>" if is_elided else self._spell_literal(spell)


class DenseElements(ElementsAttr, weak=True):
    """Numbers, in row-major order. Build one with `of`, `splat`, `from_bits` or `from_bytes`."""

    data: Blob
    """Each number in whole little-endian bytes. A complex element is two numbers."""

    _small: ClassVar[dict[tuple[Type, bytes], DenseElements]] = {}
    """These stay, as scalars do. A weak reference would cost more than it could free."""

    def __new__(cls, type: Type, data: Blob) -> DenseElements:
        return super().__new__(cls, type, data) if len(data) > _SMALL_CONSTANT else cls._small_one(type, bytes(data))

    @classmethod
    def _small_one(cls, type: Type, data: bytes) -> DenseElements:
        key = (type, data)
        return cls._small.get(key) or cls._small.setdefault(key, cls._create((type, Blob(data))))

    @staticmethod
    def from_bytes(type: Type, data: Blob | bytes) -> DenseElements:
        """The data holds every element, or only one for a splat."""
        blob, size = data if isinstance(data, Blob) else Blob(data), element_size(type.element)
        if len(data) != size:
            require(len(data) == size * type.element_count, "{} bytes of data do not fit {}", len(data), type)
            if len(data) > size and blob.repeats_every(size):
                blob = Blob(bytes(blob[:size]))
        return DenseElements(type, blob)

    @staticmethod
    def from_bits(type: Type, bits: Iterable[int]) -> DenseElements:
        number = number_type(type.element)
        mask, size = (1 << number.width) - 1, element_size(number)
        return DenseElements.from_bytes(type, b"".join([(each & mask).to_bytes(size, "little") for each in bits]))

    @staticmethod
    def of(type: Type, values: Iterable[float]) -> DenseElements:
        number = number_type(type.element)
        return DenseElements.from_bits(
            type, map(number.format.from_float if isinstance(number, FloatType) else int, values)
        )

    @staticmethod
    def splat_from_bits(type: Type, bits: int) -> DenseElements:
        """The element is no complex number."""
        element = type.element
        return DenseElements._small_one(type, unsigned(bits, element.width).to_bytes(element_size(element), "little"))

    @staticmethod
    def splat(type: Type, value: ScalarAttr | float) -> DenseElements:
        if isinstance(value, Attribute):
            return DenseElements.from_bits(type, [value.bits])
        return DenseElements.of(type, [value])

    @property
    def is_splat(self) -> bool:
        return len(self.data) == element_size(self.type.element)

    @cached_property
    def splat_value(self) -> ScalarAttr | None:
        return self.item(0) if self.is_splat and not isinstance(self.type.element, ComplexType) else None

    def stored_bits(self) -> list[int]:
        """The bits of each number that is stored: for a splat, those of one element."""
        data, number = bytes(self.data), number_type(self.type.element)
        size, mask = element_size(number), (1 << number.width) - 1
        if code := _STRUCT_CODES.get(number.width):
            return list(unpack(f"<{len(data) // size}{code}", data))
        return [int.from_bytes(data[at : at + size], "little") & mask for at in range(0, len(data), size)]

    def item(self, position: int) -> ScalarAttr:
        """The element at a row-major position. It decodes no other."""
        size = element_size(self.type.element)
        start = 0 if self.is_splat else position * size
        return scalar_from_bits(int.from_bytes(bytes(self.data[start : start + size]), "little"), self.type.element)

    def bits(self) -> list[int]:
        """The bits of every number. This and the methods below expand a splat, so they are for small constants."""
        copies = self.type.element_count if self.is_splat else 1
        require(copies <= MAX_SPLAT_LIST, "has a list of {} numbers, and the limit is {}", copies, MAX_SPLAT_LIST)
        return self.stored_bits() * copies

    def integers(self) -> tuple[int, ...]:
        return tuple(wrap(bits, self.type.element) for bits in self.bits())

    def items(self) -> list[ScalarAttr]:
        return [scalar_from_bits(bits, self.type.element) for bits in self.bits()]

    def reshaped(self, type: Type) -> DenseElements:
        """The same data under a type with as many elements of the same size."""
        return DenseElements(type, self.data)

    def spell_values(self, spell: Speller, *, allow_hex: bool = True) -> str:
        element, limit = self.type.element, spell.hex_above
        if element.width > 1 and len(self.data) == element_size(element):
            return spell_scalar(int.from_bytes(bytes(self.data), "little"), element)
        if allow_hex and limit is not None and self._stores_more_than(limit):
            return f'"0x{spell.hex(pack_booleans(self.data) if element.width == 1 else self.data)}"'
        number = number_type(element)
        if number.width == 1:
            texts = ["true" if bit else "false" for bit in self.stored_bits()]
        elif isinstance(number, FloatType):
            texts = list(map(format_float, self.stored_bits(), repeat(number.format)))
        else:
            texts = [spell_scalar(bits, number) for bits in self.stored_bits()]
        if number is not element:
            texts = [f"({real},{imaginary})" for real, imaginary in zip(texts[::2], texts[1::2], strict=True)]
        return _nested(texts, self.type.shape)

    def _spell_literal(self, spell: Speller) -> str:
        return f"dense<{self.spell_values(spell)}>"


class DenseStrings(ElementsAttr):
    """The elements of a type that is not a number. A splat stores one."""

    values: tuple[str, ...]

    @property
    def is_splat(self) -> bool:
        return len(self.values) == 1

    def spell_values(self, spell: Speller) -> str:
        return _nested([quote(value) for value in self.values], self.type.shape)

    def _spell_literal(self, spell: Speller) -> str:
        return f"dense<{self.spell_values(spell)}>"


class DenseResource(ElementsAttr, weak=True):
    resource: Resource

    def spell_untyped(self, spell: Speller) -> str:
        return f"dense_resource<{spell.resource(self.resource)}>"  # Its data is elided where that is printed.


class SparseElements(ElementsAttr, weak=True):
    indices: DenseElements
    """One row of coordinates for each value."""

    values: DenseElements | DenseStrings

    def validate(self) -> None:
        shape, rows = self.type.shape, self.indices.type.shape
        require(
            self.values.type.rank == 1
            and rows[:1] == self.values.type.shape
            and (rows[1:] == (len(shape),) or len(rows) == len(shape) == 1),
            "the indices and values of a sparse constant do not fit {}",
            self.type,
        )
        stored = self.indices.stored_bits() * (len(shape) if self.indices.is_splat else 1)
        inside = (at < size for at, size in zip(stored, cycle(shape)))
        require(all(inside), "a sparse index lies outside {}", self.type)

    def _stores_more_than(self, count: int) -> bool:
        return self.indices._stores_more_than(count) or self.values._stores_more_than(count)

    def _spell_literal(self, spell: Speller) -> str:
        if not self.indices.type.element_count:
            return "sparse<>"
        indices = self.indices.spell_values(spell, allow_hex=False)
        if self.indices.is_splat and not self.values.is_splat:  # A lone index would be read as one row.
            indices = _nested([indices] * self.indices.type.element_count, self.indices.type.shape)
        return f"sparse<{indices}, {self.values.spell_values(spell)}>"


def as_dense(attribute: Attribute | None) -> DenseElements | None:
    """A dense constant, or the data of a resource as one. Neither is decoded."""
    if isinstance(attribute, DenseResource) and (data := attribute.resource.data) is not None:
        type = attribute.type
        fits = type.is_static and len(data) == type.element_count * element_size(type.element)
        return DenseElements.from_bytes(type, data) if fits else None
    return attribute if isinstance(attribute, DenseElements) else None


def number_type(element: Type) -> Type:
    return element.part if isinstance(element, ComplexType) else element


@memoized
def element_size(element: Type) -> int:
    """The bytes that one element takes in `DenseElements.data`."""
    return 2 * element_size(element.part) if isinstance(element, ComplexType) else max(-(-element.width // 8), 1)


def unpack_booleans(packed: Blob, count: int) -> Blob:
    """Hex data holds eight booleans to a byte, the first in the low bit."""
    digits = f"{int.from_bytes(bytes(packed), 'little'):0{8 * len(packed)}b}"[::-1][:count]
    return Blob(digits.encode().translate(bytes.maketrans(b"01", b"\0\1")))


def pack_booleans(data: Blob) -> Blob:
    digits = bytes(data).translate(bytes.maketrans(b"\0\1", b"01"))[::-1]
    return Blob(int(digits, 2).to_bytes(-(-len(data) // 8), "little"))


def _nested(texts: Sequence[str], shape: Shape) -> str:
    if len(texts) == 1 or not prod(shape):
        return "".join(texts)
    for size in reversed(shape):
        texts = [f"[{', '.join(texts[at : at + size])}]" for at in range(0, len(texts), size)]
    return texts[0]
