"""Finds where the outcomes of two runs on the same inputs differ by more than they may."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from typing import Any, Final

import numpy as np

from pyopt import ir
from pyopt.equivalence import printouts
from pyopt.equivalence.memory import misuse
from pyopt.equivalence.printouts import Printout
from pyopt.equivalence.tolerance import Bounds, errors, is_inexact, precise, widenings
from pyopt.equivalence.tracing import Trace, ancestry
from pyopt.equivalence.trials import Pair, Trial, effort_of
from pyopt.equivalence.verdicts import Difference
from pyopt.interp import Array, Outcome
from pyopt.interp.calls import Observed
from pyopt.interp.faults import spell_shape
from pyopt.interp.leeway import Leeway
from pyopt.interp.numbers import as_type
from pyopt.support.memo import cached_property

_MOST_EFFORT_TRACED: Final = 1_000
_LONGEST_QUOTE: Final = 200
_PATIENCE: Final = 4
_PLAINLY_MANY: Final = 16
"""If so many elements stay wrong while the bounds are widened `_PATIENCE` times, rounding is not the cause."""


class Judge:
    """Holds the second run against the first. Where the first is undefined, the second may be anything."""

    def __init__(self, pair: Pair, trial: Trial, expected: Outcome, actual: Outcome) -> None:
        self._pair, self._trial, self._expected, self._actual = pair, trial, expected, actual
        self._name, self._terms = pair.name, pair.terms
        self.observed = pair.world.observed(expected)
        self.largest_error = 0.0
        """As a share of the largest element of its array."""

    def difference(self) -> Difference | None:
        with np.errstate(all="ignore"):
            return (
                self._in_calls()
                or self._in_words()
                or self._in_values()
                or misuse(self._name, self._expected, self._actual, may_leak=self._terms.may_leak)
            )

    def _in_calls(self) -> Difference | None:
        old, new = ([f"@{call.name}" for call in outcome.run.calls] for outcome in (self._expected, self._actual))
        for number, (first, second) in enumerate(zip_longest(old, new, fillvalue="nothing"), 1):
            if first != second:
                return Difference(f"call {number} out of @{self._name} was to {first} and is now to {second}")
        return None

    def _in_words(self) -> Difference | None:
        old, new = Printout.of(self._expected), Printout.of(self._actual)
        return None if old.words == new.words else Difference(self._quoted())

    def _quoted(self) -> str:
        old, new = (Printout.of(each).text[:_LONGEST_QUOTE] for each in (self._expected, self._actual))
        return f"@{self._name} printed {old!r} and now prints {new!r}"

    def _in_values(self) -> Difference | None:
        actual = {each.label: each for each in self._pair.world.observed(self._actual)}
        suspects = []
        for old in self.observed:
            if (new := actual.get(old.label)) is None or _is_identical(old, new):
                continue
            if old.data.shape != new.data.shape:
                shapes = f"had shape {spell_shape(old.data.shape)} and now has {spell_shape(new.data.shape)}"
                return Difference(f"{old.label} of @{self._name} {shapes}", label=old.label)
            suspects.append(self._suspect(old, new))
        self._widen([each for each in suspects if each.bounds])
        for suspect in suspects:
            if found := suspect.difference(self._actual):
                message = f"{suspect.label} of @{self._name} {found.message}"
                if suspect.label == printouts.LABEL and len(Printout.of(self._expected).text) <= _LONGEST_QUOTE:
                    message = self._quoted()
                return found._replace(message=message, label=suspect.label)
            self.largest_error = max(self.largest_error, suspect.relative_error)
        return None

    def _suspect(self, old: Observed, new: Observed) -> _Suspect:
        suspect = _Suspect(old, new)
        if self._terms.is_tolerance_given or not self._terms.is_exact:
            suspect.bounds = Bounds(old, self._terms)
            suspect.excuse_nans(has_overflowed=self._expected.run.leeway.has_overflowed)
        elif suspect.is_wrong().any() or suspect.flipped_zeros().any():
            leeway = self._leeway_of(old.label)
            suspect.bounds = Bounds(old, self._terms) if leeway.rounded else None
            suspect.minds_zero_signs = not (leeway.rounded or leeway.ignores_zero_signs)
        if suspect.bounds and old.label == printouts.LABEL:
            suspect.bounds.allow(np.maximum(*[Printout.of(each).slack for each in (self._expected, self._actual)]))
        return suspect

    def _leeway_of(self, label: str) -> Leeway:
        """What the ops that a value depends on have left open. An unrelated op does not count, if that can be told."""
        leeway = Leeway.joint([self._expected.run.leeway, self._actual.run.leeway])
        if not (leeway.rounded or leeway.ignores_zero_signs) or effort_of(self._expected.run) > _MOST_EFFORT_TRACED:
            return leeway
        return Leeway.joint(event.leeway for trace in self._traces for event in ancestry(trace.makers_of(label)))

    @cached_property
    def _traces(self) -> tuple[Trace, Trace]:
        return self._pair.traces(self._trial, self._expected)

    def _widen(self, suspects: Sequence[_Suspect]) -> None:
        if self._terms.is_tolerance_given or not self._pair.before.floats:
            return
        bounds = {each.label: each.bounds for each in suspects if each.bounds}
        rerun = partial(self._pair.rerun, self._trial, self._expected)
        counts: list[int] = []
        for widen in widenings(bounds, rerun, self._trial.inputs, self._terms):
            count = sum(int(np.count_nonzero(each.is_wrong())) for each in suspects)
            is_stuck = len(counts) > _PATIENCE and count >= max(_PLAINLY_MANY, 0.8 * counts[-_PATIENCE])
            if is_stuck or not count:
                return
            counts.append(count)
            widen()


class _Suspect:
    """An observed value that is not bit for bit what it was."""

    def __init__(self, expected: Observed, actual: Observed) -> None:
        self.label, self._element = expected.label, expected.type.element
        self._old, self._new = expected.data.values, as_type(actual.data.values, self._element)
        self._is_defined = expected.data.all_origins() == 0
        self._lost = np.where(self._is_defined, actual.data.all_origins(), 0)
        self._error = np.where(self._is_defined & (self._lost == 0), errors(self._old, self._new, self._element), 0)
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
            is_excused = np.isnan(precise(self._old)) & (has_overflowed | np.isinf(precise(self._new)))
            self._error = np.where(is_excused, 0, self._error)

    def flipped_zeros(self) -> Any:
        if not ir.is_float(self._element):
            return np.False_
        are_zeros = self._is_defined & (self._old == 0) & (self._new == 0)
        return are_zeros & (np.signbit(self._old) != np.signbit(self._new))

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
        message = f"{_at(place)}was {self._old[place]!s} and is now {self._new[place]!s}"
        if 0 < error < np.inf and (allowed or is_inexact(self._element)):
            message += f", an error of {error:.3g}"
            message += f" where {allowed:.3g} is allowed" if allowed else ""
        return Difference(message + _share(is_wrong), is_overflow=bool(error == np.inf))

    def _is_lost(self) -> Array:
        is_excused = self.bounds.may_be_undefined if self.bounds else False
        return np.asarray((self._lost != 0) & np.logical_not(is_excused))

    def _allowed(self) -> Array:
        return self.bounds.allowed(self._new) if self.bounds else np.zeros(self._old.shape)


def _is_identical(old: Observed, new: Observed) -> bool:
    first, second = old.data.values, new.data.values
    if new.data.origin or first.shape != second.shape or first.dtype.hasobject:
        return False
    return first.tobytes() == second.tobytes()


def _worst(errors: Array) -> tuple[int, ...]:
    return tuple(map(int, np.unravel_index(np.argmax(errors), errors.shape)))


def _at(place: tuple[int, ...]) -> str:
    return f"at {list(place)} " if place else ""


def _share(is_wrong: Array) -> str:
    return f" ({np.count_nonzero(is_wrong)} of {is_wrong.size} elements differ)" if is_wrong.size > 1 else ""
