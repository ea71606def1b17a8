"""Remembering what a function returned."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TypeVar, cast

_Function = TypeVar("_Function", bound=Callable[..., object])


def memoized(function: _Function) -> _Function:
    """`functools.cache` with the signature kept, which also lets type checkers pass it a class."""
    return cast(_Function, cache(function))
