"""Steers single arguments towards the places where a decision goes the other way."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import isfinite
from typing import Final

import numpy as np
from numpy.random import Generator

from pyopt import ir
from pyopt.equivalence.coverage import FEW_DECISIONS, Coverage, Decision
from pyopt.equivalence.survey import LARGEST_COUNT, Domain
from pyopt.interfaces.functions import Function
from pyopt.interp import Array
from pyopt.interp.numbers import as_type, float_info
from pyopt.ir import Operation

_SECANT_STEPS: Final = 6
_CROSSINGS: Final = 16
_RARER_WAY: Final = 0.8
_LARGEST_INDEX: Final = 1 << 32

Inputs = Sequence[Array]


def filled(inputs: Inputs, position: int, number: object) -> list[Array]:
    """The inputs, with one of them holding the number throughout."""
    old = inputs[position]
    return [*inputs[:position], np.full(old.shape, number, old.dtype), *inputs[position + 1 :]]


class Search:
    """Each of its generators expects the inputs that it yields to be run before it goes on."""

    def __init__(self, coverage: Coverage) -> None:
        self._coverage = coverage
        self._nearest: dict[Decision, tuple[float, Inputs]] = {}
        self._witnesses: dict[Decision, dict[bool, list[Inputs]]] = {}
        """For each way that a comparison has gone, the inputs that sent it there."""

    def learn(self, inputs: Inputs) -> None:
        """From the trial that has just run."""
        for decision in self._coverage.decisions:
            if decision.gap is None or decision.latest is None:
                continue
            self._witnesses.setdefault(decision, {}).setdefault(decision.latest, []).append(inputs)
            if abs(decision.gap) < self._nearest.get(decision, (np.inf,))[0]:
                self._nearest[decision] = abs(decision.gap), inputs

    def approaches(self, domains: dict[int, Domain]) -> Iterator[Inputs]:
        """A decision that has not been reached may come within reach when one around it is solved."""
        tried: set[Decision] = set()
        while goals := [each for each in self._nearest if each not in tried and not each.is_explored]:
            goal = min(goals, key=lambda each: each.is_covered)
            tried.add(goal)
            for position, domain in domains.items():
                if not goal.is_explored and self._nearest[goal][1][position].size:
                    yield from _approach(goal, self._nearest[goal][1], position, domain)

    def crossings(self, base: Inputs, random: Generator) -> Iterator[Inputs]:
        """Conditions on several arguments hold together when each comes from a trial in which its own did."""
        if len(base) < 2 or len(self._coverage.decisions) > FEW_DECISIONS:
            return
        sides = {decision: sorted(ways.values(), key=len) for decision, ways in self._witnesses.items()}
        for _ in range(_CROSSINGS if len(sides) > 1 else 0):
            if self._coverage.covered == len(self._coverage.decisions):
                return
            inputs = list(base)
            for decision, ways in sides.items():
                witnesses = ways[0 if random.random() < _RARER_WAY else -1]
                witness = witnesses[random.integers(len(witnesses))]
                for k in _arguments_behind(decision.op):
                    if k < len(base) and witness[k].shape == base[k].shape:
                        inputs[k] = witness[k]
            yield inputs


def _arguments_behind(op: Operation) -> list[int]:
    """The positions of the function's arguments that its operands are computed from."""
    values = list(op.operands)
    seen = set(values)
    for value in values:
        new = [each for each in (value.op.operands if value.op else ()) if each not in seen]
        seen.update(new)
        values += new
    return [value.index for value in values if value.op is None and isinstance(value.owner, Function)]


def _approach(goal: Decision, inputs: Inputs, position: int, domain: Domain) -> Iterator[Inputs]:
    """The secant method on the gap between the goal's two sides, and then a step to either side of where it ends."""
    is_float = ir.is_float(domain.element)
    start = float(inputs[position].flat[0].real)
    start = start if abs(start) < 1e6 else 0
    points: list[tuple[float, float]] = []
    guess = start
    for _ in range(_SECANT_STEPS):
        yield filled(inputs, position, _nearest_in(domain, guess))
        if goal.gap is None:
            return
        points.append((float(_nearest_in(domain, guess)), goal.gap))
        if goal.gap == 0:
            break
        if len(points) == 1:
            guess = start + max(16, abs(start))
            continue
        (x0, gap0), (x1, gap1) = points[-2:]
        if gap0 == gap1 and len(points) == 2:
            return
        if gap0 == gap1 or not isfinite(guess := x1 - gap1 * (x1 - x0) / (gap1 - gap0)):
            break
    best, _ = min(points, key=lambda point: abs(point[1]))
    steps = [max(abs(best), 1) * float(float_info(domain.element).eps), max(abs(best), 1) / 8] if is_float else [1]
    for step in steps:
        yield filled(inputs, position, _nearest_in(domain, best + step))
        yield filled(inputs, position, _nearest_in(domain, best - step))


def _nearest_in(domain: Domain, number: float) -> Array:
    if ir.is_float(domain.element):
        largest = float(float_info(domain.element).max)
        return as_type(np.clip(number, -largest, largest), domain.element)
    if domain.is_count or domain.element is ir.index:
        largest = 16 * LARGEST_COUNT if domain.is_count else _LARGEST_INDEX
        number = min(max(number, -largest), largest)
    return as_type(round(number), domain.element)
