"""The builtin attributes, except for shaped constants, locations and affine structures."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, Final

from pyopt.ir.base import Attribute, Speller, Type
from pyopt.ir.types import FloatType, f64, i1, i64, is_signless, is_unsigned
from pyopt.support.decimals import format_float
from pyopt.support.integers import signed, unsigned
from pyopt.support.limits import MAX_DECIMAL_BITS
from pyopt.support.memo import cached_property
from pyopt.support.strings import quote, quote_unless_bare

Attributes = Mapping[str, Attribute]
NO_ATTRIBUTES: Final[Attributes] = MappingProxyType({})


class UnitAttr(Attribute):
    def spell(self, spell: Speller) -> str:
        return "unit"


class IntegerAttr(Attribute):
    value: int
    """Wrapped to the type's width. It is signed, unless the type is unsigned or `i1`."""

    type: Type = i64

    @classmethod
    def _canonical(cls, values: tuple[Any, ...]) -> tuple[object, ...]:
        value, type = values
        return wrap(value, type), type

    @property
    def signed(self) -> int:
        return signed(self.value, self.type.width)

    @property
    def bits(self) -> int:
        return unsigned(self.value, self.type.width)

    @property
    def has_default_type(self) -> bool:
        return self.type is i64

    def spell(self, spell: Speller) -> str:
        return spell_scalar(self.bits, self.type) + ("" if self.type is i1 else f" : {spell(self.type)}")


class FloatAttr(Attribute):
    bits: int
    """Identity goes by bits, since 0.0 equals -0.0 and a NaN does not equal itself."""

    type: FloatType

    @staticmethod
    def of(value: float, type: Type) -> FloatAttr:
        assert isinstance(type, FloatType)
        return FloatAttr(type.format.from_float(value), type)

    @cached_property
    def value(self) -> float:
        return self.type.format.to_float(self.bits)

    @property
    def has_default_type(self) -> bool:
        # Bits in hex would read back as an integer.
        return self.type is f64 and not spell_scalar(self.bits, f64).startswith("0x")

    def spell(self, spell: Speller) -> str:
        return f"{spell_scalar(self.bits, self.type)} : {spell(self.type)}"


ScalarAttr = IntegerAttr | FloatAttr


class StringAttr(Attribute):
    value: str
    type: Type | None = None

    def spell(self, spell: Speller) -> str:
        return quote(self.value) + (f" : {spell(self.type)}" if self.type else "")


class SymbolRefAttr(Attribute):
    root: str
    nested: tuple[str, ...] = ()

    def spell(self, spell: Speller) -> str:
        return "::".join(f"@{quote_unless_bare(name)}" for name in (self.root, *self.nested))


class ArrayAttr(Attribute):
    items: tuple[Attribute, ...]

    def spell(self, spell: Speller) -> str:
        return f"[{', '.join([spell.brief(item) for item in self.items])}]"  # `map` would take more stack.


class DenseArrayAttr(Attribute):
    element: Type
    values: tuple[int, ...]
    """Integers as `IntegerAttr` holds them, or the bits of floats."""

    def spell(self, spell: Speller) -> str:
        shown_as = i1 if self.element.width == 1 else self.element
        values = ", ".join([spell_scalar(value, shown_as) for value in self.values])
        return f"array<{spell(self.element)}{': ' if values else ''}{values}>"


class DictionaryAttr(Attribute):
    entries: tuple[tuple[str, Attribute], ...] = ()
    """Sorted by name."""

    @staticmethod
    def of(attributes: Attributes) -> DictionaryAttr:
        return DictionaryAttr(tuple(sorted(attributes.items())))

    @cached_property
    def mapping(self) -> Attributes:
        return MappingProxyType(dict(self.entries))

    def spell(self, spell: Speller) -> str:
        return spell_dictionary(self.entries, spell)


class DistinctAttr(Attribute):
    identity: object
    referenced: Attribute

    @property
    def alias(self) -> str | None:
        return None if self.referenced is UNIT else "#distinct"

    def spell(self, spell: Speller) -> str:
        return f"distinct[{spell.number(self.identity)}]<{'' if self.referenced is UNIT else spell(self.referenced)}>"


class OpaqueAttr(Attribute):
    """An attribute of a dialect that pyopt does not know, kept as it was written."""

    text: str
    type: Type | None = None

    @property
    def alias(self) -> str | None:
        return "#sparse" if self.text.startswith("#sparse_tensor.encoding<") else None

    def spell(self, spell: Speller) -> str:
        return self.text + (f" : {spell(self.type)}" if self.type else "")


UNIT: Final = UnitAttr()


def wrap(value: int, type: Type) -> int:
    """The number with the same low bits that an integer of this type stands for."""
    return (unsigned if type is i1 or is_unsigned(type) else signed)(value, type.width)


def fits(value: int, type: Type) -> bool:
    """Whether a number may be written for an integer of this type. A signless type takes both readings of its bits."""
    return wrap(value, type) == value or (is_signless(type) and -(1 << type.width >> 1) <= value < 1 << type.width)


def scalar_attr(value: float, type: Type) -> ScalarAttr:
    """A number as an attribute of an integer, index or float type."""
    return FloatAttr.of(value, type) if isinstance(type, FloatType) else IntegerAttr(int(value), type)


def scalar_from_bits(bits: int, type: Type) -> ScalarAttr:
    return FloatAttr(bits, type) if isinstance(type, FloatType) else IntegerAttr(bits, type)


def type_of(attribute: Attribute) -> Type | None:
    """The type of a constant; None for an attribute that has no type."""
    type = getattr(attribute, "type", None)
    return type if isinstance(type, Type) else None


def spell_scalar(bits: int, type: Type) -> str:
    if isinstance(type, FloatType):
        return format_float(bits, type.format)
    if type is i1:
        return "true" if bits else "false"
    value = wrap(bits, type)
    return str(value) if value.bit_length() <= MAX_DECIMAL_BITS else f"{value:#x}"


def spell_dictionary(entries: Iterable[tuple[str, Attribute]], spell: Speller) -> str:
    items = []
    for name, value in entries:
        items.append(quote_unless_bare(name) if value is UNIT else f"{quote_unless_bare(name)} = {spell(value)}")
    return f"{{{', '.join(items)}}}"
