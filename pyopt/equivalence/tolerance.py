"""How far a number may be from the one that was expected."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Final, NamedTuple

import numpy as np

from pyopt import ir
from pyopt.equivalence.verdicts import Terms
from pyopt.interp.leeway import Leeway
from pyopt.interp.numbers import Array, precision
from pyopt.ir import Type


class _Row(NamedTuple):
    least_precision: int
    rounding: float
    """For ops that are specified only up to rounding."""
    reassociation: float
    """For a change that may use other formulas."""


_RELATIVE: Final = (
    _Row(53, 1e-12, 1e-10),  # f64
    _Row(24, 1e-4, 1e-3),  # f32
    _Row(11, 2e-2, 5e-2),  # f16, tf32
    _Row(8, 1e-1, 2e-1),  # bf16
    _Row(0, 3e-1, 5e-1),
)


class Tolerance(NamedTuple):
    terms: Terms
    before: Leeway
    after: Leeway

    @property
    def is_fixed(self) -> bool:
        """Whether the user has chosen it."""
        return self.terms.rtol is not None or self.terms.atol is not None

    @property
    def is_strict(self) -> bool:
        return self.terms.is_exact and not (self.is_fixed or self.before.rounded or self.after.rounded)

    def relative(self, element: Type) -> float:
        """It follows the roughest type that the first program rounds in, so the second cannot widen it."""
        bits = min(map(precision, {ir.number_type(element), *self.before.rounded}))
        row = next(row for row in _RELATIVE if bits >= row.least_precision)
        return row.rounding if self.terms.is_exact else row.reassociation

    def allowed(self, expected: Array, element: Type) -> Array:
        """For each element, the greatest error. One near zero is judged by the size of a typical element."""
        if self.is_strict or not is_inexact(element):
            return np.zeros(expected.shape)
        sizes = np.nan_to_num(np.abs(_precise(expected)), posinf=0)
        if self.is_fixed:
            return np.asarray((self.terms.rtol or 0) * sizes + (self.terms.atol or 0))
        typical = np.median(sizes[sizes > 0]) if sizes.any() else 0
        return np.asarray(self.relative(element) * (sizes + typical))

    def flipped_zeros(self, expected: Array, actual: Array, element: Type) -> Any:
        """Where one has 0.0 and the other -0.0, if that counts."""
        is_counted = self.is_strict and not self.before.ignores_zero_signs and ir.is_float(element)
        return is_counted and (expected == 0) & (actual == 0) & (np.signbit(expected) != np.signbit(actual))


def is_inexact(element: Type) -> bool:
    return ir.is_float(ir.number_type(element))


def errors(expected: Array, actual: Array, element: Type) -> Array:
    """The distance between each pair. Any NaN equals any other, and is infinitely far from a number."""
    if not is_inexact(element):
        distance = np.abs(expected.astype(np.float64) - actual.astype(np.float64)) if expected.dtype != object else 1
        return np.where(expected == actual, 0.0, np.maximum(distance, 1))
    first, second = _precise(expected), _precise(actual)
    is_equal = (first == second) | (np.isnan(first) & np.isnan(second))
    return np.where(is_equal, 0.0, np.nan_to_num(np.abs(first - second), nan=np.inf, posinf=np.inf))


def has_nan(arrays: Iterable[Array]) -> bool:
    return any((array != array).any() for array in arrays)


def _precise(values: Array) -> Array:
    return values.astype(np.complex128 if values.dtype.kind == "c" else np.float64)
