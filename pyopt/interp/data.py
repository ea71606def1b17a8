"""Scalars, vectors and tensors at run time, and which of their elements are undefined."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any, Final

import numpy as np

from pyopt.interp.faults import UndefinedValue
from pyopt.interp.numbers import Array
from pyopt.ir import Shape

ORIGIN: Final = np.uint32


class Data:
    """Never change one, unless it came from `Frame.writable` or `Buffer.data`."""

    __slots__ = ("origins", "values")

    def __init__(self, values: Any, origins: Any = None) -> None:
        self.values: Array = np.asarray(values)
        self.origins: Array | None = None if origins is None else np.asarray(origins)
        """For each element, 0 if it is defined, or else `Machine.origin` of the op that left it undefined."""

    @property
    def shape(self) -> Shape:
        return self.values.shape

    @property
    def origin(self) -> int:
        """That of some undefined element; 0 if there is none."""
        return 0 if self.origins is None else int(self.origins.max(initial=0))

    def defined(self) -> Array:
        """The values, for a use that cannot put up with undefined ones."""
        if self.origins is not None and (origin := self.origin):
            raise UndefinedValue(origin)
        return self.values

    def all_origins(self) -> Array:
        return np.broadcast_to(ORIGIN(0), self.shape) if self.origins is None else self.origins

    def moved(self, move: Callable[[Array], Any]) -> Data:
        """Apply a function that only selects or rearranges elements."""
        values = np.asarray(move(self.values), self.values.dtype)
        return Data(values) if self.origins is None else Data(values).tainted(move(self.origins))

    def tainted(self, origins: Any) -> Data:
        """The same values, undefined also where `origins`, which broadcasts, is not 0."""
        if origins is None or not np.any(origins):
            return self
        origins = np.asarray(origins, ORIGIN) if self.origins is None else np.maximum(self.origins, origins)
        values, origins = np.broadcast_arrays(self.values, origins)
        return Data(values, origins)

    def copy(self) -> Data:
        return Data(self.values.copy(), None if self.origins is None else self.origins.copy())

    def __getitem__(self, index: Any) -> Data:
        return self.moved(lambda array: array[index])

    def __setitem__(self, index: Any, part: Data) -> None:
        self.values[index] = part.values[()]
        if part.origins is not None and self.origins is None:
            self.origins = np.zeros(self.shape, ORIGIN)
        if self.origins is not None:
            self.origins[index] = 0 if part.origins is None else part.origins


def merged(merge: Callable[..., Any], *parts: Data) -> Data:
    """Apply a function that only selects or rearranges the elements of several arrays."""
    result = Data(merge(*[part.values for part in parts]))
    if all(part.origins is None for part in parts):
        return result
    return result.tainted(merge(*[part.all_origins() for part in parts]))


def joint_origins(parts: Iterable[Data]) -> Array | None:
    """Where any of these, broadcast against each other, is undefined."""
    origins = [part.origins for part in parts if part.origins is not None]
    return reduce(np.maximum, origins) if origins else None
