"""Immutable values that exist once each, so that equality is identity."""

from __future__ import annotations

from collections.abc import MutableMapping
from typing import Any, ClassVar, Self, dataclass_transform
from weakref import WeakValueDictionary

from pyopt.support.diagnostics import Invalid
from pyopt.support.limits import MAX_ATTRIBUTE_DEPTH, MAX_ATTRIBUTE_PARTS


@dataclass_transform(eq_default=False)
class Interned:
    """Subclasses declare their fields as a dataclass does. Every field must be hashable."""

    __match_args__: ClassVar[tuple[str, ...]] = ()
    _defaults: ClassVar[dict[str, object]] = {}
    _instances: ClassVar[MutableMapping[tuple[object, ...], Any]]
    _depth: int
    _parts: int

    def __init_subclass__(cls, *, weak: bool = False) -> None:
        """Instances of a `weak` class are freed when unused: a must for those that hold large data."""
        own = [name for name, kind in cls.__annotations__.items() if not str(kind).startswith("ClassVar")]
        cls._instances = WeakValueDictionary() if weak else {}
        cls._defaults = cls._defaults | {name: vars(cls)[name] for name in own if name in vars(cls)}
        type.__setattr__(cls, "__match_args__", (*cls.__match_args__, *own))
        for name in own:
            if hasattr(cls, name):
                setattr(cls, name, None)  # A field hides an inherited property of the same name.

    def __new__(cls, *values: Any, **named: Any) -> Self:
        known: Self | None = None if named else cls._instances.get(values)
        if known is not None:
            return known
        key = values if len(values) == len(cls.__match_args__) and not named else cls._completed(values, named)
        key = cls._canonical(key)
        if key is values or (known := cls._instances.get(key)) is None:
            known = cls._instances[key] = cls._create(key)
        if not named and key != values:
            cls._instances[values] = known
        return known

    @classmethod
    def _create(cls, values: tuple[object, ...]) -> Self:
        new = object.__new__(cls)
        for k, name in enumerate(cls.__match_args__):
            setattr(new, name, values[k])
        new._depth, new._parts = _measure(values)
        if new._depth > MAX_ATTRIBUTE_DEPTH:
            raise Invalid(f"types, attributes and affine expressions may nest at most {MAX_ATTRIBUTE_DEPTH:,} deep")
        if new._parts > MAX_ATTRIBUTE_PARTS:
            raise Invalid(f"a type or attribute may have at most {MAX_ATTRIBUTE_PARTS:,} parts")
        new.validate()
        return new

    @classmethod
    def _completed(cls, values: tuple[object, ...], named: dict[str, Any]) -> tuple[object, ...]:
        fields, given = cls.__match_args__, cls._defaults | named
        if len(values) > len(fields) or not named.keys() <= set(rest := fields[len(values) :]) <= given.keys():
            raise TypeError(f"{cls.__name__} takes {', '.join(fields)}")
        return *values, *[given[name] for name in rest]

    @classmethod
    def _canonical(cls, values: tuple[Any, ...]) -> tuple[object, ...]:
        """The one spelling of these field values. Override it where several mean the same."""
        return values

    def validate(self) -> None:
        """Raise `Invalid` if the fields make no sense together. It runs once for each distinct value."""

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), tuple(getattr(self, name) for name in self.__match_args__)


def _measure(values: tuple[object, ...]) -> tuple[int, int]:
    """The depth and the number of parts of what has these fields."""
    depth, parts, pending = 0, 1, [*values]
    for value in pending:
        if isinstance(value, Interned):
            parts += value._parts
            if value._depth > depth:
                depth = value._depth
        elif isinstance(value, tuple) and value and type(value[0]) is not int:
            pending += value
    return depth + 1, parts
