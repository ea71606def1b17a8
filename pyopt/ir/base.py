"""What all attributes and types have in common, and how they turn into text."""

from __future__ import annotations

from collections.abc import Iterable
from math import prod
from typing import TYPE_CHECKING, ClassVar, Final

from pyopt.ir.interning import Interned
from pyopt.support.blob import Blob
from pyopt.support.integers import INT64_MIN
from pyopt.support.memo import cached_property

if TYPE_CHECKING:
    from pyopt.ir.elements import Resource

DYNAMIC: Final = INT64_MIN
"""A size, stride or offset that is known only at run time: `?`."""

Shape = tuple[int, ...]


class Speller:
    """Turns attributes into text. This one serves messages: it uses no aliases and hides large constants."""

    hex_above: int | None = None
    """Constants with more elements than this are written in hex."""

    elide_above: int | None = 16
    """Constants with more elements than this are left out."""

    def __call__(self, attribute: Attribute) -> str:
        return attribute.spell(self)

    def list(self, attributes: Iterable[Attribute]) -> str:
        return ", ".join(map(self, attributes))

    def brief(self, attribute: Attribute) -> str:
        """The text without an `: i64` or `: f64` that a reader would assume."""
        text = self(attribute)
        if attribute.has_default_type:
            return text.rpartition(" : ")[0]
        return text

    def hex(self, blob: Blob) -> str:
        return blob.hex()

    def resource(self, resource: Resource) -> str:
        return resource.key

    def number(self, identity: object) -> str:
        """The number that tells one `distinct` attribute from the others."""
        return "0"

    def location(self, location: Attribute) -> str:
        """A location inside another, where it has no `loc(...)` around it."""
        return location.spell(self)[len("loc(") : -1]


class Attribute(Interned):
    """Data that is known at compile time."""

    def spell(self, spell: Speller) -> str:
        """The text of this attribute. Nested attributes go through `spell`, which may use an alias."""
        raise NotImplementedError

    @property
    def alias(self) -> str | None:
        """The name, such as `#map`, under which the printer lists this at the top of the file."""
        return None

    @property
    def has_default_type(self) -> bool:
        return False

    def __repr__(self) -> str:
        return self.spell(Speller())


class Type(Attribute):
    """The type of a value. A type is also an attribute, so it needs no wrapper to be stored as one.

    Any type answers questions of shape: a scalar is its own element, and has rank 0.
    """

    is_ranked: ClassVar[bool] = True

    @property
    def element(self) -> Type:
        return self

    @property
    def shape(self) -> Shape:
        """Raises `Invalid` for an unranked type."""
        return ()

    @property
    def rank(self) -> int:
        return len(self.shape)

    @cached_property
    def is_static(self) -> bool:
        return self.is_ranked and DYNAMIC not in self.shape

    @property
    def element_count(self) -> int:
        return prod(self.shape) if self.is_static else DYNAMIC

    @property
    def width(self) -> int:
        """The bits of an integer, index or float; 0 for any other type."""
        return 0

    def with_element(self, element: Type) -> Type:
        return element


def spell_size(size: int) -> str:
    return "?" if size == DYNAMIC else str(size)
