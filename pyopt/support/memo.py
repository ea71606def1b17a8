"""Remembering what a function returned."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Final, TypeVar, cast

_Function = TypeVar("_Function", bound=Callable[..., object])
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


def memoized(function: _Function) -> _Function:
    """`functools.cache` with the signature kept, which also lets type checkers pass it a class."""
    return cast(_Function, cache(function))


class Memo(dict[_Key, _Value]):
    """A function as a table that fills itself. In an inner loop, a subscript is cheaper than a call."""

    def __init__(self, function: Callable[[_Key], _Value]) -> None:
        self._function = function

    def __missing__(self, key: _Key) -> _Value:
        value = self[key] = self._function(key)
        return value


PATTERNS: Final[Memo[str, re.Pattern[str]]] = Memo(re.compile)
"""Regular expressions, compiled on first use. That is slow, and a short run comes to few of them."""


if TYPE_CHECKING:
    from functools import cached_property as cached_property
else:

    class cached_property:
        """That of Python 3.11 takes a lock and gives its object a dictionary, which triples the cost of a new type."""

        def __init__(self, compute: Callable[[object], object]) -> None:
            self._compute = compute
            self.__doc__ = compute.__doc__

        def __get__(self, instance: object, owner: type | None = None) -> object:
            if instance is None:
                return self
            value = self._compute(instance)
            setattr(instance, self._compute.__name__, value)
            return value
