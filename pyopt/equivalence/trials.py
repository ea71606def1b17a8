"""Runs both programs on one set of inputs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, NamedTuple

from pyopt.equivalence.noise import with_noise
from pyopt.equivalence.programs import Program
from pyopt.equivalence.signatures import Binding, fits
from pyopt.equivalence.tracing import Trace
from pyopt.equivalence.verdicts import Terms
from pyopt.equivalence.world import World
from pyopt.interp import Array, Fault, Outcome
from pyopt.interp.calls import Observed
from pyopt.interp.faults import Misfit
from pyopt.interp.numbers import shape_of
from pyopt.interp.rounding import Jitter, Rounding
from pyopt.interp.runs import Run

# Effort counts the work that has been done, and not time, so that a verdict is the same on any machine.
_ELEMENTS_PER_OP: Final = 2_000
_OPS_PER_RUN: Final = 15


class Trial(NamedTuple):
    inputs: Sequence[Array]
    variant: int = 0
    """Of the world."""


class Refused(Misfit):
    """The second function's signature does not admit the inputs."""


class Pair:
    """Two versions of a function, ready to run."""

    def __init__(
        self, name: str, before: Program, after: Program, binding: Binding, world: World, terms: Terms
    ) -> None:
        self.name, self.before, self.after, self.world, self.terms = name, before, after, world, terms
        self._binding = binding
        self.effort = 0

    def run_before(self, trial: Trial, max_steps: int, max_ops: float) -> Outcome:
        setting = self.world.setting(trial.variant, max_steps)._replace(max_ops=max_ops)
        try:
            return self.before.run(trial.inputs, setting)
        finally:
            self.effort += effort_of(self.before.machine.run)

    def run_after(self, trial: Trial, expected: Outcome | None) -> Outcome:
        """The outcome is in the terms of the first function. If that has none, it stopped at an assertion."""
        try:
            return self._binding.outcome(self._run_unbound(self.after, trial, expected))
        finally:
            self.effort += effort_of(self.after.machine.run)

    def rerun_before(self, trial: Trial, expected: Outcome, rounding: Rounding) -> list[Observed]:
        """What the first program shows if it rounds otherwise. Nothing, if it then fails."""
        setting = self.world.setting(trial.variant, 2 * expected.run.steps + 100, expected)._replace(rounding=rounding)
        program = self.before.wrapped(with_noise if isinstance(rounding, Jitter) else lambda op, rule: rule)
        try:
            return self.world.observed(program.run(trial.inputs, setting))
        except Fault:
            return []

    def rerun_after(self, trial: Trial, expected: Outcome, rounding: Jitter) -> list[Observed]:
        try:
            outcome = self._run_unbound(self.after.wrapped(with_noise), trial, expected, rounding)
        except Fault:
            return []
        return self.world.observed(self._binding.outcome(outcome))

    def traces(self, trial: Trial, expected: Outcome) -> tuple[Trace, Trace]:
        setting = self.world.setting(trial.variant, self.terms.max_steps)
        first = Trace(self.before, lambda program: program.run(trial.inputs, setting))
        second = Trace(self.after, lambda program: self._run_unbound(program, trial, expected), self._binding.outcome)
        return first, second

    def _run_unbound(
        self, program: Program, trial: Trial, expected: Outcome | None, rounding: Jitter | None = None
    ) -> Outcome:
        if expected:
            shapes = [each.data.shape for each in expected.results]
        else:
            types = self.before.function.function_type.results
            shapes = [tuple(max(size, 0) for size in shape_of(type)) if type.is_ranked else () for type in types]
        arguments = self._binding.arguments(trial.inputs, shapes, program.machine)
        if not all(map(fits, arguments, program.function.function_type.inputs)):
            raise Refused("no longer takes inputs of these shapes", ())
        setting = self.world.setting(trial.variant, self.terms.max_steps, expected)
        return program.run(arguments, setting._replace(rounding=rounding, max_ops=self.terms.max_ops))


def effort_of(run: Run) -> int:
    return _OPS_PER_RUN + run.ops + run.elements // _ELEMENTS_PER_OP
