"""How far each element may be from the one that was expected: as far as the first program's rounding can take it."""

from __future__ import annotations

from typing import Any, Final

import numpy as np

from pyopt import ir
from pyopt.equivalence.verdicts import Terms
from pyopt.interp import Array
from pyopt.interp.calls import Observed
from pyopt.interp.data import Data
from pyopt.interp.numbers import float_info, precision
from pyopt.ir import Type

_MARGIN: Final = 2
"""Times the largest deviation that was seen."""
_LEAST_ULPS: Final = 2
_WORST_ORDER: Final = 16
"""Another order of the same ops may have so many times the error of the first, if it can be shown to."""
_FLUSHED: Final = float(np.finfo(np.float32).smallest_normal)


class Bounds:
    """Of one observed value."""

    def __init__(self, expected: Observed, actual: Array, terms: Terms) -> None:
        self._element, self._expected, self._actual = expected.type.element, expected.data.values, actual
        self.may_be_undefined: Any = False
        self._first: Any = np.zeros(self._expected.shape)
        self._second: Any = 0
        """The rounding error of each program."""
        if is_inexact(self._element):
            sizes = np.nan_to_num(np.abs(precise(self._expected)), posinf=0)
            if terms.is_tolerance_given:
                self.allow((terms.rtol or 0) * sizes + (terms.atol or 0))
            else:
                number = ir.number_type(self._element)
                least = float(float_info(number).smallest_normal)
                self.allow(_LEAST_ULPS * _epsilon(number) * np.maximum(sizes, least))
                self.allow(least if least <= _FLUSHED else 0)

    @property
    def allowed(self) -> Array:
        return np.asarray(np.maximum(self._first, np.minimum(self._second, _WORST_ORDER * self._first)))

    def allow(self, error: Any) -> None:
        self._first = np.maximum(self._first, error)

    def widen(self, seen: Data, limit: float = np.inf) -> None:
        """By another run of the first program. A step of one in an integer counts only in its own direction."""
        if seen.shape != self._expected.shape:
            return
        self.may_be_undefined = self.may_be_undefined | (seen.all_origins() != 0)
        deviation = self._deviation(self._expected, seen)
        if is_inexact(self._element):
            self.allow(np.minimum(_MARGIN * deviation, limit))
        elif limit == np.inf:
            is_toward = (seen.values < self._expected) == (self._actual < self._expected)
            self.allow(np.where(deviation > 1, _MARGIN * deviation, np.where(is_toward, deviation, 0)))

    def widen_by_second(self, seen: Data) -> None:
        if seen.shape == self._actual.shape and is_inexact(self._element):
            deviation = np.nan_to_num(self._deviation(self._actual, seen), posinf=0)
            self._second = np.maximum(self._second, _MARGIN * deviation)

    def _deviation(self, values: Array, seen: Data) -> Array:
        return np.where(seen.all_origins() == 0, errors(values, seen.values, self._element), 0)


def is_inexact(element: Type) -> bool:
    return ir.is_float(ir.number_type(element))


def errors(expected: Array, actual: Array, element: Type) -> Array:
    """The distance between each pair. Any NaN equals any other, and is infinitely far from a number."""
    if not is_inexact(element):
        distance = np.abs(expected.astype(np.float64) - actual.astype(np.float64)) if expected.dtype != object else 1
        return np.where(expected == actual, 0.0, np.maximum(distance, 1))
    first, second = precise(expected), precise(actual)
    is_equal = (first == second) | (np.isnan(first) & np.isnan(second))
    return np.where(is_equal, 0.0, np.nan_to_num(np.abs(first - second), nan=np.inf, posinf=np.inf))


def precise(values: Array) -> Array:
    return values.astype(np.complex128 if values.dtype.kind == "c" else np.float64)


def _epsilon(number: Type) -> float:
    return 2.0 ** (1 - precision(number))
