"""Finds where the outcomes of two runs on the same inputs differ by more than they may."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Final, NamedTuple

import numpy as np

from pyopt import ir
from pyopt.equivalence.inputs import Program, Trial
from pyopt.equivalence.tolerance import Tolerance, errors
from pyopt.equivalence.verdicts import Terms
from pyopt.interp import Array, Fault, Outcome
from pyopt.interp.calls import Observed
from pyopt.interp.faults import spell_shape
from pyopt.interp.numbers import as_type, float_info
from pyopt.ir import Type
from pyopt.support.diagnostics import Diagnostic

_NUDGES: Final = 3
_NUDGE_SHARE: Final = 0.25
"""Of the relative tolerance."""


class Difference(NamedTuple):
    message: str
    notes: tuple[Diagnostic, ...] = ()


class Judge:
    """Holds the second run against the first. Where the first is undefined, the second may be anything."""

    def __init__(self, name: str, program: Program, trial: Trial, actual: Outcome, terms: Terms) -> None:
        self._name, self._program, self._trial, self._actual = name, program, trial, actual
        self._tolerance = Tolerance(terms, trial.outcome.run.leeway, actual.run.leeway)

    def difference(self) -> Difference | None:
        actual = {each.label: each for each in self._actual.observed}
        with np.errstate(all="ignore"):
            for expected in self._trial.outcome.observed:
                if expected.label in actual and (found := self._between(expected, actual[expected.label])):
                    return found._replace(message=f"{expected.label} of @{self._name} {found.message}")
        return self._in_printed_text()

    def _between(self, expected: Observed, actual: Observed) -> Difference | None:
        element, old = expected.type.element, expected.data.values
        if old.shape != actual.data.shape:
            return Difference(f"had shape {spell_shape(old.shape)} and now has {spell_shape(actual.data.shape)}")
        is_defined, new = expected.data.all_origins() == 0, as_type(actual.data.values, element)
        if (lost := np.where(is_defined, actual.data.all_origins(), 0)).any():
            place = _worst(lost)
            op, reason = self._actual.machine.explain(int(lost[place]))
            note = ir.diagnose(op.loc, f"it depends on this '{op.name}' op, which {reason}", "note")
            return Difference(f"{_at(place)}was {old[place]} and is now undefined{_share(lost)}", (note,))
        error = np.where(is_defined, errors(old, new, element), 0)
        is_flipped = is_defined & self._tolerance.flipped_zeros(old, new, element)
        if not (error.any() or is_flipped.any()):
            return None
        allowed = self._allowed(expected, error)
        if not (is_wrong := (error > allowed) | is_flipped).any():
            return None
        place = _worst(np.where(is_wrong, error, -1))
        excess = f", an error of {error[place]:.3g}" * bool(0 < error[place] < np.inf)
        excess += f" where {allowed[place]:.3g} is allowed" * bool(excess and allowed[place])
        return Difference(f"{_at(place)}was {old[place]!s} and is now {new[place]!s}{excess}{_share(is_wrong)}")

    def _allowed(self, expected: Observed, error: Array) -> Array:
        """Cancellation, or a step such as `floor`, can blow a rounding error up. It does the same to a nudged input."""
        element, old = expected.type.element, expected.data.values
        allowed = usual = self._tolerance.allowed(
            np.where(expected.data.all_origins(), old.dtype.type(0), old), element
        )
        if self._tolerance.is_strict or self._tolerance.is_fixed:
            return allowed
        nudged_runs = self._nudged_runs()
        while (error > allowed).any() and (outcome := next(nudged_runs, None)):
            for each in outcome.observed:
                if each.label == expected.label and each.data.shape == old.shape:
                    allowed = np.maximum(allowed, usual + errors(old, each.data.values, element))
        return allowed

    def _nudged_runs(self) -> Iterator[Outcome]:
        """The first program on inputs that are off by a fraction of the tolerance, one way and then the other."""
        elements = [type.element for type in self._program.function.function_type.inputs]
        terms = self._tolerance.terms
        for k in range(2 * _NUDGES if any(map(ir.is_float, elements)) else 0):
            random, direction = np.random.default_rng([terms.seed, k // 2]), (-1) ** k
            inputs = [
                self._nudged(array, element, direction * random.choice([-1, 1], array.shape))
                for array, element in zip(self._trial.inputs, elements, strict=True)
            ]
            with suppress(Fault):
                yield self._program.run(inputs, terms.max_steps)

    def _nudged(self, array: Array, element: Type, signs: Array) -> Array:
        if not ir.is_float(element):
            return array
        amount = max(_NUDGE_SHARE * self._tolerance.relative(element), float(float_info(element).eps))
        return as_type(array.astype(np.float64) * (1 + amount * signs), element)

    def _in_printed_text(self) -> Difference | None:
        """Printed floats cannot be given a tolerance, so they count only where there is none."""
        old, new = ("".join(outcome.run.printed) for outcome in (self._trial.outcome, self._actual))
        if old == new or (not self._tolerance.is_strict and "." in old and "." in new):
            return None
        return Difference(f"@{self._name} printed {old[:200]!r} and now prints {new[:200]!r}")


def _worst(errors: Array) -> tuple[int, ...]:
    return tuple(map(int, np.unravel_index(np.argmax(errors), errors.shape)))


def _at(place: tuple[int, ...]) -> str:
    return f"at {list(place)} " if place else ""


def _share(is_wrong: Array) -> str:
    return f" ({np.count_nonzero(is_wrong)} of {is_wrong.size} elements differ)" * (is_wrong.size > 1)
