"""Compares two versions of a function, on as many inputs as their cost allows."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle, islice
from typing import Final

from pyopt import ir
from pyopt.equivalence.differences import Difference, Judge
from pyopt.equivalence.flavours import FLAVOURS, Flavour
from pyopt.equivalence.inputs import Inputs, Program, Trial
from pyopt.equivalence.memory import misuse
from pyopt.equivalence.signatures import Binding, bindings, fits
from pyopt.equivalence.tolerance import has_nan
from pyopt.equivalence.verdicts import Comparison, Terms, Verdict
from pyopt.interp import Array, Fault, LimitReached, Undefined, Unsupported, spell_array
from pyopt.interp.numbers import as_type
from pyopt.support.diagnostics import Diagnostic, counted

_MOST_TRIALS: Final = 3 * len(FLAVOURS)
_STEPS_OF_A_LATER_TRIAL: Final = 2_000
"""Beyond twice the first one's. Extreme integers make for very long loops."""

# Effort counts the ops that have run, and not time, so that a verdict is the same on any machine.
_ELEMENTS_PER_OP: Final = 200
_EFFORT_FOR_EVERY_TRIAL: Final = 2_000
_EFFORT_FOR_A_FEW_TRIALS: Final = 200_000
_A_FEW: Final = 3

_MOST_NUMBERS_IN_A_NOTE: Final = 16


def compare_functions(
    name: str, before: Program, after: Program, terms: Terms, given: Sequence[object] | None = None
) -> Comparison:
    old, new = before.function.function_type, after.function.function_type
    refuted = []
    try:
        for binding in bindings(before.function, after.function):
            comparison = _Trials(name, before, after, binding, terms, Inputs(before, given, terms.seed)).verdict()
            if comparison.verdict != "different":
                return comparison
            refuted.append(comparison)
    except Unsupported as fault:
        return _cannot_tell("unsupported", name, fault)
    if refuted:
        return refuted[0]
    return _different(name, after, Difference(f"@{name} had the type {old} and now has {new}"), ())


class _Trials:
    def __init__(
        self, name: str, before: Program, after: Program, binding: Binding, terms: Terms, inputs: Inputs
    ) -> None:
        self._binding = binding
        self._name, self._before, self._after, self._terms, self._inputs = name, before, after, terms, inputs
        self._max_steps = terms.max_steps
        self._effort = 0
        self._passed = 0
        """The trials whose every result was defined, and the same."""
        self._is_convincing = False
        """Whether one of those had no NaN, which would be the same whatever happened to it."""
        self._doubts: list[Fault] = []

    def verdict(self) -> Comparison:
        for attempt, flavour in enumerate(islice(cycle(FLAVOURS), _MOST_TRIALS if self._inputs.can_vary else 1)):
            if self._is_enough(attempt):
                break
            trial = self._run_before(attempt, flavour if self._terms.is_exact else flavour.tamed)
            if trial and (difference := self._difference(trial)):
                return _different(self._name, self._after, difference, trial.inputs)
        if not self._passed:
            doubt = self._doubts[0]
            return _cannot_tell("undefined" if isinstance(doubt, Undefined) else "unsupported", self._name, doubt)
        summary = f"@{self._name} agrees in {counted(self._passed, 'trial')}"
        return Comparison(verdict="same", function=self._name, summary=summary)

    def _is_enough(self, attempts: int) -> bool:
        if self._effort > _EFFORT_FOR_A_FEW_TRIALS and self._passed:
            return True
        return self._effort > _EFFORT_FOR_EVERY_TRIAL and attempts >= (_A_FEW if self._is_convincing else len(FLAVOURS))

    def _run_before(self, attempt: int, flavour: Flavour) -> Trial | None:
        try:
            trial = self._inputs.trial(attempt, flavour, self._max_steps)
        except (Undefined, LimitReached) as fault:
            self._doubts.append(fault)
            self._effort += self._before.machine.run.ops
            if isinstance(fault, LimitReached):
                self._max_steps = min(self._max_steps, _STEPS_OF_A_LATER_TRIAL)
            return None
        run = trial.outcome.run
        self._effort += run.ops + sum(array.size for array in trial.inputs) // _ELEMENTS_PER_OP
        if not self._passed:
            self._max_steps = min(self._terms.max_steps, max(2 * run.steps, run.steps + _STEPS_OF_A_LATER_TRIAL))
        # Whether a sum of huge numbers overflows depends on its order.
        if (run.leeway.rounded and flavour.is_extreme) or (run.leeway.assumes_finite and not flavour.is_ordinary):
            return self._run_before(attempt, flavour.tamed)
        return trial

    def _difference(self, trial: Trial) -> Difference | None:
        inputs = self._binding.arguments(trial.inputs, trial.outcome, self._after.machine)
        if not all(map(fits, inputs, self._after.function.function_type.inputs)):
            return Difference(f"@{self._name} no longer takes inputs of these shapes")
        try:
            actual = self._binding.outcome(self._after.run(inputs, self._terms.max_steps))
        except Undefined as fault:
            notes = tuple(each._replace(severity="note", notes=()) for each in _flattened(fault.diagnostics))
            return Difference(f"@{self._name} ran to its end and now has {fault.diagnostics[0].message}", notes)
        self._effort += actual.run.ops
        if difference := Judge(self._name, self._before, trial, actual, self._terms).difference():
            return difference
        if found := misuse(self._name, trial.outcome, actual, may_leak=self._terms.may_leak):
            return found
        try:
            trial.outcome.expect_defined(trial.outcome.observed)
        except Undefined as fault:
            self._doubts.append(fault)
        else:
            self._passed += 1
            self._is_convincing |= not has_nan(each.data.values for each in trial.outcome.observed)
        return None


def _flattened(diagnostics: Sequence[Diagnostic]) -> list[Diagnostic]:
    return [each for main in diagnostics for each in (main, *main.notes)]


def _different(name: str, after: Program, difference: Difference, inputs: Sequence[Array]) -> Comparison:
    notes = list(difference.notes)
    if (
        len(inputs) == len(after.function.function_type.inputs) > 0
        and sum(array.size for array in inputs) <= _MOST_NUMBERS_IN_A_NOTE
    ):
        pairs = zip(inputs, after.function.function_type.inputs, strict=True)
        literals = [spell_array(as_type(array, type.element), type) for array, type in pairs]
        notes.append(Diagnostic(f"the inputs are {', '.join(literals)}", "note"))
    error = ir.diagnose(after.function.loc, difference.message)._replace(notes=tuple(notes))
    return Comparison(
        verdict="different", function=name, summary=difference.message, diagnostics=(error,), inputs=tuple(inputs)
    )


def _cannot_tell(verdict: Verdict, name: str, fault: Fault) -> Comparison:
    cause = fault.diagnostics[0]
    warning = cause._replace(severity="warning", message=f"cannot compare @{name}: {cause.message}")
    return Comparison(verdict=verdict, function=name, summary=f"@{name}: {cause.message}", diagnostics=(warning,))
