"""How far each element may be from the one that was expected: as far as the first program's own rounding can take it.

That is measured, by running it again in higher precision and with its rounding errors exaggerated at random. Each run
can only widen the bounds, so runs are made only while some element is still outside.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Final

import numpy as np

from pyopt import ir
from pyopt.equivalence.verdicts import Terms
from pyopt.interp import Array
from pyopt.interp.calls import Observed
from pyopt.interp.numbers import float_info, precision
from pyopt.interp.rounding import Jitter, Rounding, Wide, holds_floats
from pyopt.ir import Type

_MOST_RUNS: Final = 32
_MARGIN: Final = 2
"""Times the largest deviation that was seen."""
_LEAST_ULPS: Final = 2
_REORDERED_ULPS: Final = 8
"""Of the largest input: what a formula may lose where the first happened to be exact."""


class Bounds:
    """Of one observed value."""

    def __init__(self, expected: Observed, terms: Terms) -> None:
        self._element, self._values = expected.type.element, expected.data.values
        self.may_be_undefined: Any = False
        self.below: Any = np.zeros(self._values.shape)
        self.above: Any = self.below
        if is_inexact(self._element):
            sizes = np.nan_to_num(np.abs(precise(self._values)), posinf=0)
            if terms.is_tolerance_given:
                self.allow((terms.rtol or 0) * sizes + (terms.atol or 0))
            else:
                number = ir.number_type(self._element)
                self.allow(
                    _LEAST_ULPS * _epsilon(number) * np.maximum(sizes, float(float_info(number).smallest_normal))
                )

    def allow(self, error: Any) -> None:
        self.below, self.above = np.maximum(self.below, error), np.maximum(self.above, error)

    def allowed(self, actual: Array) -> Array:
        return (
            np.asarray(self.above)
            if is_inexact(self._element)
            else np.where(actual < self._values, self.below, self.above)
        )

    def widen(self, seen: Observed, limit: float) -> None:
        """A small step of an integer is allowed only in the direction in which it was seen."""
        if seen.data.shape != self._values.shape:
            return
        is_defined = seen.data.all_origins() == 0
        self.may_be_undefined = self.may_be_undefined | ~is_defined
        deviation = np.where(is_defined, errors(self._values, seen.data.values, self._element), 0)
        if is_inexact(self._element):
            self.allow(np.minimum(_MARGIN * deviation, limit))
        elif limit == np.inf:
            is_less = seen.data.values < self._values
            self.allow(np.where(deviation > 1, _MARGIN * deviation, 0))
            self.below = np.maximum(self.below, np.where(is_less, deviation, 0))
            self.above = np.maximum(self.above, np.where(is_less, 0, deviation))


def widenings(
    bounds: Mapping[str, Bounds],
    rerun: Callable[[Rounding], Sequence[Observed]],
    inputs: Sequence[Array],
    terms: Terms,
) -> Iterator[Callable[[], None]]:
    """Each of these runs the first program once more, and widens the bounds to what that gave."""

    def widen(rounding: Rounding, limit: float) -> None:
        for seen in rerun(rounding):
            if seen.label in bounds:
                bounds[seen.label].widen(seen, limit)

    for k in range(_MOST_RUNS):
        random = np.random.default_rng([terms.seed, k, 2])
        if k == 2:
            yield partial(widen, Wide(), np.inf)
        elif k % 4 == 3:  # Even exact ops are shaken, so a step after them must not count.
            limit = _REORDERED_ULPS * max(map(_last_place, filter(holds_floats, inputs)), default=0)
            yield partial(widen, Jitter(random, spares_exact=False), limit)
        else:
            yield partial(widen, Jitter(random, added_error=terms.added_error), np.inf)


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


def _last_place(array: Array) -> float:
    """Of its largest finite element."""
    sizes = np.abs(precise(array))
    return float(sizes.max(initial=0, where=np.isfinite(sizes))) * float(np.spacing(array.dtype.type(1)))
