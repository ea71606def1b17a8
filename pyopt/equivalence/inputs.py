"""Inputs for a function: those that a user gives, and seeded ones on which it is defined."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np

from pyopt.equivalence.flavours import FLAVOURS, Flavour
from pyopt.equivalence.sizes import Sizes
from pyopt.interfaces.functions import Function
from pyopt.interp import Array, Fault, Machine, Outcome, Undefined, as_arguments, find_entry, functions_in, run_function
from pyopt.interp.arguments import RANDOM
from pyopt.interp.array_files import names_file
from pyopt.interp.data import Data
from pyopt.interp.faults import Misfit
from pyopt.interp.runs import Setting
from pyopt.ir import Operation

_MOST_REMEDIES: Final = 16


class Program(NamedTuple):
    machine: Machine
    function: Function

    def run(self, inputs: Sequence[Array | Data], max_steps: int) -> Outcome:
        return run_function(self.machine, self.function, inputs, Setting(max_steps))


class Trial(NamedTuple):
    inputs: list[Array]
    outcome: Outcome


def from_command_line(words: Sequence[str]) -> list[object]:
    """Each word is a path or a literal."""
    return [Path(word) if names_file(word) else word for word in words]


class Inputs:
    def __init__(self, program: Program, given: Sequence[object] | None, seed: int) -> None:
        """Without `given`, every input is made up."""
        self._program, self._seed = program, seed
        types = program.function.function_type.inputs
        self._given = as_arguments(program.function, [RANDOM] * len(types) if given is None else given)
        self._open_types = [type for type, array in zip(types, self._given, strict=True) if array is None]
        self._proven: Sizes | None = None

    @property
    def can_vary(self) -> bool:
        return bool(self._open_types)

    def trial(self, attempt: int, flavour: Flavour, max_steps: int) -> Trial:
        """Run the program. Where new sizes do not suit it, fall back on the last ones that did."""
        sizes = Sizes(self._open_types, np.random.default_rng([self._seed, attempt]), attempt)
        run = partial(self._run, attempt=attempt, flavour=flavour, max_steps=max_steps)
        try:
            trial = _mending(run, sizes)
        except Undefined:
            if self._proven is None or sizes.is_empty:
                raise
            return run(self._proven)
        self._proven = sizes
        return trial

    def first_defined(self, max_steps: int) -> Trial:
        """The plainest trial whose outputs are defined."""
        faults = []
        for attempt, flavour in enumerate(FLAVOURS if self.can_vary else FLAVOURS[:1]):
            try:
                trial = self.trial(attempt, flavour.tamed, max_steps)
                trial.outcome.expect_defined(trial.outcome.outputs)
            except Undefined as fault:
                faults.append(fault)
            else:
                return trial
        raise faults[0]

    def _run(self, sizes: Sizes, attempt: int, flavour: Flavour, max_steps: int) -> Trial:
        try:
            made = iter(sizes.draw(flavour, np.random.default_rng([self._seed, attempt, 1])))
        except Fault as fault:
            fault.locate(self._program.function)
            raise
        inputs = [next(made) if array is None else array for array in self._given]
        return Trial(inputs, self._program.run(inputs, max_steps))


def run_entry(root: Operation, entry: str | None, given: Sequence[object], seed: int | None, max_steps: int) -> Outcome:
    """Its outputs are defined throughout. With a seed and no inputs, all are made up."""
    program = Program(Machine(), functions_in(root)[find_entry(root, entry)])
    return Inputs(program, given if given or seed is None else None, seed or 0).first_defined(max_steps).outcome


def _mending(run: Callable[[Sizes], Trial], sizes: Sizes) -> Trial:
    for _ in range(_MOST_REMEDIES):
        try:
            return run(sizes)
        except Misfit as fault:
            if not sizes.mend(fault.remedies):
                raise
    return run(sizes)
