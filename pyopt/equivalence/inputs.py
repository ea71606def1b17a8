"""Inputs for a function: those that a user gives, and seeded ones on which it is defined."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Final, TypeVar

import numpy as np

from pyopt import ir
from pyopt.equivalence.flavours import FOR_ONE_RUN, Flavour
from pyopt.equivalence.lowered import as_written
from pyopt.equivalence.programs import Program
from pyopt.equivalence.sizes import Sizes
from pyopt.equivalence.survey import Survey
from pyopt.interp import Array, Fault, LimitReached, Machine, Outcome, Undefined, as_arguments, find_entry, functions_in
from pyopt.interp.arguments import RANDOM
from pyopt.interp.array_files import names_file
from pyopt.interp.faults import Aborted, Misfit
from pyopt.interp.runs import Setting
from pyopt.ir import Operation

T = TypeVar("T")

_MOST_REMEDIES: Final = 16
_MOST_ELEMENTS: Final = 1 << 26


def from_command_line(words: Sequence[str]) -> list[object]:
    """Each word is a path or a literal."""
    return [Path(word) if names_file(word) else word for word in words]


class Inputs:
    def __init__(self, program: Program, survey: Survey, given: Sequence[object] | None, seed: int) -> None:
        """Without `given`, every input is made up."""
        self._function, self._survey, self._seed = program.function, survey, seed
        types = program.function.function_type.inputs
        self._given = as_arguments(program.function, [RANDOM] * len(types) if given is None else given)
        self.open = [k for k, array in enumerate(self._given) if array is None]
        """The positions of the arguments that are made up."""
        self._types = [types[k] for k in self.open]
        self.proven: Sizes | None = None
        """The first sizes that suited the function."""

    def run_on_guess(self, run: Callable[[list[Array]], T], attempt: int, flavours: Sequence[Flavour]) -> T:
        """There is a flavour for each open argument. Where new sizes do not suit, fall back on some that did."""
        sizes = Sizes.guessed(self._types, np.random.default_rng([self._seed, attempt]), attempt)
        try:
            return self.run_on_sizes(run, attempt, flavours, sizes)
        except Undefined as fault:
            if self.proven is None or not sizes.numbers or isinstance(fault, Aborted):
                raise
            return self.run_on_sizes(run, attempt, flavours, self.proven)

    def run_on_sizes(
        self, run: Callable[[list[Array]], T], attempt: int, flavours: Sequence[Flavour], sizes: Sizes
    ) -> T:
        """Or on the nearest that go together."""
        for remedies_left in range(_MOST_REMEDIES, -1, -1):
            try:
                outcome = run(self._drawn(attempt, flavours, sizes))
                break
            except Misfit as fault:
                if not (remedies_left and (mended := sizes.mended(fault.remedies))):
                    raise
                sizes = mended
        self.proven = self.proven or sizes
        return outcome

    def _drawn(self, attempt: int, flavours: Sequence[Flavour], sizes: Sizes) -> list[Array]:
        random, indices = np.random.default_rng([self._seed, attempt, 1]), iter(sizes.indices)
        inputs = {k: array for k, array in enumerate(self._given) if array is not None}
        try:
            if (count := sizes.element_count) > _MOST_ELEMENTS:
                raise LimitReached(f"needs {count} made-up numbers, and the limit is {_MOST_ELEMENTS}; give it inputs")
            for k, type, shape, flavour in zip(self.open, self._types, sizes.shapes, flavours, strict=True):
                if type is ir.index:
                    inputs[k] = np.array(next(indices))
                else:
                    with np.errstate(all="ignore"):
                        inputs[k] = flavour.draw(random, shape, type.element, self._survey.domain_of(k))
        except Fault as fault:
            fault.locate(self._function)
            raise
        return [inputs[k] for k in sorted(inputs)]


def entry_of(root: Operation, name: str | None) -> Program:
    return as_written(Program(Machine(), functions_in(root)[find_entry(root, name)]), {})


def run_entry(root: Operation, entry: str | None, given: Sequence[object], seed: int | None, max_steps: int) -> Outcome:
    return run_program(entry_of(root, entry), given, seed, max_steps)[1]


def run_program(
    program: Program, given: Sequence[object], seed: int | None, max_steps: int
) -> tuple[list[Array], Outcome]:
    """On the plainest inputs that leave no output undefined. With a seed and no inputs, all are made up."""
    inputs = Inputs(program, Survey([program]), given if given or seed is None else None, seed or 0)
    setting, faults = Setting(max_steps), []
    for attempt, flavour in enumerate(FOR_ONE_RUN if inputs.open else FOR_ONE_RUN[:1]):
        try:
            flavours = [flavour] * len(inputs.open)
            arrays, outcome = inputs.run_on_guess(lambda drawn: (drawn, program.run(drawn, setting)), attempt, flavours)
            outcome.expect_defined(outcome.outputs)
        except Undefined as fault:
            faults.append(fault)
        else:
            return arrays, outcome
    raise faults[0]
