"""One observed value that is not bit for bit what it was, and which of its elements are wrong."""

from __future__ import annotations

from typing import Any

import numpy as np

from pyopt import ir
from pyopt.equivalence.tolerance import Bounds, errors, is_inexact, precise
from pyopt.equivalence.verdicts import Difference
from pyopt.interp import Array, Outcome
from pyopt.interp.calls import Observed
from pyopt.interp.numbers import as_type


class Suspect:
    def __init__(self, expected: Observed, actual: Observed) -> None:
        self.label, self._element = expected.label, expected.type.element
        self._old, self.new = expected.data.values, as_type(actual.data.values, self._element)
        self._is_defined = expected.data.all_origins() == 0
        self._lost = np.where(self._is_defined, actual.data.all_origins(), 0)
        self._error = np.where(self._is_defined & (self._lost == 0), errors(self._old, self.new, self._element), 0)
        self.bounds: Bounds | None = None
        self.minds_zero_signs = False

    @property
    def relative_error(self) -> float:
        sizes = np.abs(precise(self._old))
        largest = sizes.max(initial=0, where=np.isfinite(sizes) & self._is_defined)
        return float(self._error.max(initial=0, where=np.isfinite(self._error)) / (largest or 1))

    def excuse_nans(self, *, has_overflowed: bool) -> None:
        """Another formula may give an infinity outside the domain of a function, and may avoid an overflow."""
        if is_inexact(self._element):
            is_excused = np.isnan(precise(self._old)) & (has_overflowed | np.isinf(precise(self.new)))
            self._error = np.where(is_excused, 0, self._error)

    def flipped_zeros(self) -> Any:
        if not ir.is_float(self._element):
            return np.False_
        are_zeros = self._is_defined & (self._old == 0) & (self.new == 0)
        return are_zeros & (np.signbit(self._old) != np.signbit(self.new))

    def is_wrong(self) -> Array:
        is_wrong = (self._error > self._allowed()) | self._is_lost()
        return np.asarray(is_wrong | self.flipped_zeros() if self.minds_zero_signs else is_wrong)

    def difference(self, actual: Outcome) -> Difference | None:
        if (is_lost := self._is_lost()).any():
            place = _worst(is_lost)
            op, reason = actual.machine.explain(int(self._lost[place]))
            note = ir.diagnose(op.loc, f"it depends on this '{op.name}' op, which {reason}", "note")
            return Difference(f"{_at(place)}was {self._old[place]} and is now undefined{_share(is_lost)}", (note,))
        if not (is_wrong := self.is_wrong()).any():
            return None
        place = _worst(np.where(is_wrong, self._error, -1))
        error, allowed = self._error[place], self._allowed()[place]
        message = f"{_at(place)}was {self._old[place]!s} and is now {self.new[place]!s}"
        if 0 < error < np.inf and (allowed or is_inexact(self._element)):
            message += f", an error of {error:.3g}"
            message += f" where {allowed:.3g} is allowed" if allowed else ""
        return Difference(message + _share(is_wrong), is_overflow=bool(error == np.inf))

    def _is_lost(self) -> Array:
        is_excused = self.bounds.may_be_undefined if self.bounds else False
        return np.asarray((self._lost != 0) & np.logical_not(is_excused))

    def _allowed(self) -> Array:
        return self.bounds.allowed if self.bounds else np.zeros(self._old.shape)


def _worst(errors: Array) -> tuple[int, ...]:
    return tuple(map(int, np.unravel_index(np.argmax(errors), errors.shape)))


def _at(place: tuple[int, ...]) -> str:
    return f"at {list(place)} " if place else ""


def _share(is_wrong: Array) -> str:
    return f" ({np.count_nonzero(is_wrong)} of {is_wrong.size} elements differ)" if is_wrong.size > 1 else ""
