"""Takes one set of inputs through both programs, and keeps what that shows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

import numpy as np

from pyopt.equivalence.coverage import Coverage
from pyopt.equivalence.differences import Judge
from pyopt.equivalence.evidence import Evidence
from pyopt.equivalence.search import Search
from pyopt.equivalence.trials import Pair, Refused, Trial
from pyopt.equivalence.verdicts import Difference
from pyopt.interp import Array, Fault, LimitReached, Outcome, Undefined
from pyopt.interp.faults import Aborted
from pyopt.interp.leeway import Leeway
from pyopt.interp.numbers import float_info
from pyopt.interp.rounding import holds_floats
from pyopt.support.diagnostics import Diagnostic

_STEPS_OF_A_LATER_TRIAL: Final = 2_500
"""Beyond twice the first one's. Extreme integers make for very long loops."""
_OPS_OF_A_RETRY: Final = 10_000
"""Once a run has hit a limit and none has passed. Other inputs help only if they make it far shorter."""


class Mismatch(Exception):
    def __init__(self, difference: Difference, trial: Trial, expected: Outcome | None) -> None:
        self.difference, self.trial, self.expected = difference, trial, expected


class Hearing:
    def __init__(self, pair: Pair, coverage: Coverage) -> None:
        self._pair, self._coverage = pair, coverage
        self._max_steps, self._max_ops = pair.terms.max_steps, pair.terms.max_ops
        self.evidence, self.search = Evidence(), Search(coverage)
        self.plainest: Sequence[Array] = ()
        """The inputs of the first trial that passed."""
        self.is_beyond_reach = False
        """Whether the second program has hit a limit, where the first did not."""

    def hear(self, inputs: Sequence[Array], variant: int) -> None:
        """Raises `Mismatch`, or the fault of a first program that has no results."""
        trial = Trial(inputs, variant)
        self._coverage.start_trial()
        try:
            self._hear(trial)
        finally:
            self.search.learn(inputs)

    def _hear(self, trial: Trial) -> None:
        expected = self._run_before(trial)
        if expected.run.leeway.assumes_finite and not np.isfinite(_float_sizes(trial.inputs)).all():
            return
        try:
            actual = self._run_after(trial, expected)
        except Refused as fault:
            raise Mismatch(Difference(f"@{self._pair.name} {fault.diagnostics[0].message}"), trial, None) from None
        except Undefined as fault:
            if expected.run.leeway.may_fault and fault.op and fault.op.name == "llvm.load":
                raise
            raise Mismatch(self._now_undefined("ran to its end", fault), trial, None) from None
        judge = Judge(self._pair, trial, expected, actual)
        if difference := judge.difference():
            if not self._may_be_overflow(trial, difference, Leeway.joint([expected.run.leeway, actual.run.leeway])):
                raise Mismatch(difference, trial, expected)
        elif self.evidence.add(expected, judge.observed, trial.inputs, judge.largest_error) and not self.plainest:
            self.plainest, steps = trial.inputs, expected.run.steps
            self._max_steps = min(self._pair.terms.max_steps, 2 * steps + _STEPS_OF_A_LATER_TRIAL)
            self._max_ops = self._pair.terms.max_ops

    def _run_before(self, trial: Trial) -> Outcome:
        try:
            return self._pair.run_before(trial, self._max_steps, self._max_ops)
        except LimitReached:
            if not self.plainest:
                self._max_steps = min(self._max_steps, _STEPS_OF_A_LATER_TRIAL)
                self._max_ops = min(self._max_ops, _OPS_OF_A_RETRY)
            raise
        except Aborted as fault:
            self._expect_abort(trial, fault)
            raise

    def _run_after(self, trial: Trial, expected: Outcome | None) -> Outcome:
        try:
            return self._pair.run_after(trial, expected)
        except LimitReached:
            self.is_beyond_reach = True
            raise

    def _expect_abort(self, trial: Trial, abort: Aborted) -> None:
        try:
            self._run_after(trial, None)
        except (Aborted, Refused):
            return
        except Undefined as fault:
            raise Mismatch(self._now_undefined("stopped at an assertion", fault), trial, None) from None
        message = f"@{self._pair.name} stopped at an assertion and now runs to its end"
        raise Mismatch(Difference(message, _as_notes(abort)), trial, None)

    def _now_undefined(self, formerly: str, fault: Fault) -> Difference:
        message = f"@{self._pair.name} {formerly} and now has {fault.diagnostics[0].message}"
        return Difference(message, _as_notes(fault))

    def _may_be_overflow(self, trial: Trial, difference: Difference, leeway: Leeway) -> bool:
        """Whether a formula overflows on huge or tiny inputs depends on its order, unless that is fixed."""
        is_order_fixed = self._pair.terms.is_exact and not leeway.rounded
        if is_order_fixed or not (leeway.has_overflowed or difference.is_overflow):
            return False
        largest = min((float(float_info(each).max) for each in self._pair.before.floats), default=np.inf)
        sizes = _float_sizes(trial.inputs)
        return bool((np.isfinite(sizes) & ((sizes > largest**0.25) | ((sizes > 0) & (sizes < 4 / largest)))).any())


def _float_sizes(inputs: Sequence[Array]) -> Array:
    arrays = [each for each in inputs if holds_floats(each) or each.dtype.kind == "c"]
    return np.concatenate([[], *(np.abs(each).astype(np.float64).ravel() for each in arrays)])


def _as_notes(fault: Fault) -> tuple[Diagnostic, ...]:
    return tuple(each._replace(severity="note", notes=()) for main in fault.diagnostics for each in (main, *main.notes))
