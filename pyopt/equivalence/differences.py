"""Finds where the outcomes of two runs on the same inputs differ by more than they may."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import zip_longest
from typing import Final

import numpy as np

from pyopt import ir
from pyopt.equivalence import printouts
from pyopt.equivalence.measuring import Measurement
from pyopt.equivalence.memory import misuse
from pyopt.equivalence.printouts import Printout
from pyopt.equivalence.suspects import Suspect
from pyopt.equivalence.tolerance import Bounds
from pyopt.equivalence.tracing import Trace, ancestry
from pyopt.equivalence.trials import Pair, Trial, effort_of
from pyopt.equivalence.verdicts import Difference
from pyopt.interp import Outcome
from pyopt.interp.calls import Observed
from pyopt.interp.faults import spell_shape
from pyopt.interp.leeway import Leeway
from pyopt.interp.runs import Call, Run
from pyopt.support.memo import cached_property

_MOST_EFFORT_TRACED: Final = 1_000
_LONGEST_QUOTE: Final = 200


class Judge:
    """Holds the second run against the first. Where the first is undefined, the second may be anything."""

    def __init__(self, pair: Pair, trial: Trial, expected: Outcome, actual: Outcome) -> None:
        if expected.run.leeway.has_unordered_output:
            _put_output_in_order(actual.run, expected.run)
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
                or self._in_iterators()
                or misuse(self._name, self._expected, self._actual, may_leak=self._terms.may_leak)
            )

    def _in_calls(self) -> Difference | None:
        old, new = ([f"@{call.name}" for call in outcome.run.calls] for outcome in (self._expected, self._actual))
        for number, (first, second) in enumerate(zip_longest(old, new, fillvalue="nothing"), 1):
            if first != second:
                return Difference(f"call {number} out of @{self._name} was to {first} and is now to {second}")
        return None

    def _in_iterators(self) -> Difference | None:
        if self._expected.run.leeway.unordered or not (ops := self._actual.run.leeway.unordered):
            return None
        note = ir.diagnose(ops[0].loc, f"this '{ops[0].name}' op accumulates along a parallel loop", "note")
        return Difference(f"@{self._name} now has iterations that race", (note,))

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

    def _suspect(self, old: Observed, new: Observed) -> Suspect:
        suspect = Suspect(old, new)
        if self._terms.is_tolerance_given or not self._terms.is_exact:
            suspect.bounds = Bounds(old, suspect.new, self._terms)
            suspect.excuse_nans(has_overflowed=self._expected.run.leeway.has_overflowed)
        elif suspect.is_wrong().any() or suspect.flipped_zeros().any():
            leeway = self._leeway_of(old.label)
            suspect.bounds = Bounds(old, suspect.new, self._terms) if leeway.rounded else None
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

    def _widen(self, suspects: Sequence[Suspect]) -> None:
        if not suspects or self._terms.is_tolerance_given or not self._pair.before.floats:
            return
        bounds = {each.label: each.bounds for each in suspects if each.bounds}
        measurement = Measurement(self._pair, self._trial, self._expected, bounds)
        measurement.widen_while(lambda: sum(int(np.count_nonzero(each.is_wrong())) for each in suspects))


def _put_output_in_order(run: Run, model: Run) -> None:
    """If the run has printed the same pieces as the model, or made the same calls, it may have in that order too."""
    if Counter(run.printed) == Counter(model.printed):
        run.printed = list(model.printed)
    if Counter(map(_contents, run.calls)) == Counter(map(_contents, model.calls)):
        run.calls = list(model.calls)


def _contents(call: Call) -> Hashable:
    return call.name, *(
        (each.data.shape, each.data.values.tobytes(), bool(each.data.origin)) for each in call.arguments
    )


def _is_identical(old: Observed, new: Observed) -> bool:
    first, second = old.data.values, new.data.values
    if new.data.origin or first.shape != second.shape or first.dtype.hasobject:
        return False
    return first.tobytes() == second.tobytes()
