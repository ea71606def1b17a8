"""Other ways for a run to round, which show how much of a result is rounding error.

Under `Wide` nothing is rounded below f64. Under a `Jitter` each op is computed in f64, and wherever that is not exact
in its own type, the error is exaggerated at random. An op that loses nothing stays exact.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Final

import numpy as np
from numpy.typing import DTypeLike, NDArray

from pyopt.interp.floats import finfo

_Array = NDArray[Any]

_GAIN: Final = 3
"""How much larger the made-up errors are than real ones can be."""
_LOW_BITS: Final = 0xFF
"""Nothing is wider than f64, so one of those counts as rounded if any of these is set."""


class Wide:
    pass


class Jitter:
    def __init__(self, random: np.random.Generator, *, added_error: float = 0, spares_exact: bool = True) -> None:
        """`added_error` is as a pass declares it."""
        self._random, self.added_error, self._spares_exact = random, added_error, spares_exact
        self.accumulator: DTypeLike | None = None
        """What the current op sums in, if that is not the type of its operands."""
        self.carried: Any = 0
        """For each of the latest sums, the roundings that a number would suffer if the sum started from it."""

    def rounding(self, doubles: _Array, nearest: _Array) -> _Array:
        """Numbers that are about to be rounded to `nearest`, each off by a few units in the last place."""
        is_rounded = doubles != nearest if nearest.dtype != np.float64 else doubles.view(np.int64) & _LOW_BITS != 0
        is_moved = np.isfinite(nearest) & (is_rounded if self._spares_exact else doubles != 0)
        return np.where(is_moved, self.shaken(doubles, nearest.dtype, 1), doubles) if is_moved.any() else doubles

    def shaken(self, values: _Array, dtype: DTypeLike, roundings: Any) -> _Array:
        """As f64, with the error of so many roundings. Signs stay, and so does whether a number is finite."""
        info, sizes = finfo(dtype), np.abs(values, dtype=np.float64)
        error = self.noise(np.maximum(sizes, float(info.smallest_normal)) * roundings, dtype)
        moved = np.minimum(np.abs(sizes + error), float(info.max))
        return np.where((sizes > 0) & (sizes < np.inf), np.copysign(moved, values, dtype=np.float64), values)

    def noise(self, sizes: Any, dtype: DTypeLike) -> _Array:
        """Errors such as rounding numbers of these sizes might make."""
        shares = self._random.random(np.shape(sizes), np.float32) - np.float32(0.5)
        return np.asarray(shares * (sizes * (_GAIN * float(finfo(dtype).eps))))

    def summed(self, sums: _Array, squares: _Array, terms: int, dtype: DTypeLike) -> _Array:
        """Sums, with the error that adding their terms in some order might make. `squares` sums the terms' squares.

        Errors mostly cancel, and grow with the root of the count. Those of equal terms do not.
        """
        dtype = self.accumulator or dtype
        least = float(finfo(dtype).smallest_normal)
        alike = sums * sums / np.maximum(squares, np.finfo(np.float64).tiny)
        sizes = np.sqrt(terms * (sums * sums + squares)) / 2 + alike * np.abs(sums) / 16
        self.carried = np.nan_to_num(np.where(squares > 0, np.sqrt(terms) / 2 + alike / 16, 0))
        sizes += np.where(squares > 0, least * np.sqrt(terms), 0)
        if self.added_error:  # Another formula mixes neighbours, so a small sum gets errors from a large one.
            largest = np.sqrt(squares.max(initial=0, where=np.isfinite(squares)))
            sizes += self.added_error * _share_of_single(dtype) * largest
        return np.asarray(sums + np.nan_to_num(self.noise(sizes, dtype), posinf=0, neginf=0))

    def started(self, totals: _Array, dtype: DTypeLike) -> _Array:
        """The latest sums plus what they started from, with the error of carrying that along."""
        roundings, self.carried = self.carried, 0
        return self.shaken(totals, dtype, roundings)

    def drift(self, values: _Array, terms: int) -> float:
        """How many roundings a sum of so many of these values may be off by. Equal terms all round one way."""
        has_one_sign = bool((values >= 0).all() or (values <= 0).all())
        return float(np.sqrt(terms)) / 2 + (terms / 16 if has_one_sign else 0)

    def approximated(self, values: _Array) -> _Array:
        """With the error of a library function, which may go through a logarithm, or of a bias that a sum carried."""
        exponents = np.nan_to_num(np.abs(np.log(np.abs(values, dtype=np.float64))), posinf=0)
        roundings = 1 + _share_of_single(values.dtype) * (2 + exponents) + np.max(self.carried, initial=0)
        self.carried = 0
        return self.shaken(values, values.dtype, roundings)

    def either_neighbour(self, values: _Array) -> _Array:
        """Each rounded up or down to a whole number."""
        return np.where(self._random.random(values.shape) < 0.5, np.floor(values), np.ceil(values))


def _share_of_single(dtype: DTypeLike) -> float:
    """What one rounding in at least f32 is to one in this type."""
    return min(float(np.finfo(np.float32).eps) / float(finfo(dtype).eps), 1)


Rounding = Wide | Jitter

_CURRENT: Final[ContextVar[Rounding | None]] = ContextVar("rounding", default=None)
current_rounding: Final = _CURRENT.get


def current_jitter() -> Jitter | None:
    rounding = current_rounding()
    return rounding if isinstance(rounding, Jitter) else None


@contextmanager
def rounding_by(rounding: Rounding | None) -> Iterator[None]:
    token = _CURRENT.set(rounding)
    try:
        yield
    finally:
        _CURRENT.reset(token)


def holds_floats(values: _Array) -> bool:
    """Those that NumPy lacks are of no kind that it knows."""
    return values.dtype.kind in "fV"


def roomy(values: _Array) -> _Array:
    """An array that is to be written into, in a dtype that will not round more than the run does."""
    is_widened = isinstance(current_rounding(), Wide) and holds_floats(values)
    return values.astype(np.float64, copy=False) if is_widened else values
