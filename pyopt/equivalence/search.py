"""Steers single arguments towards the places where a decision goes the other way."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import isfinite
from typing import Final

import numpy as np
from numpy.random import Generator

from pyopt import ir
from pyopt.equivalence.coverage import Coverage, Decision
from pyopt.equivalence.survey import LARGEST_COUNT, Domain
from pyopt.interp import Array
from pyopt.interp.numbers import as_type, float_info

_SECANT_STEPS: Final = 6
_CROSSINGS: Final = 40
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
        self._progress = 0
        self._nearest: dict[Decision, tuple[float, Inputs]] = {}
        self._fruitful: list[Inputs] = []
        """The inputs that took some decision a new way."""

    def learn(self, inputs: Inputs) -> None:
        """From the trial that has just run."""
        if self._coverage.progress > self._progress:
            self._progress = self._coverage.progress
            self._fruitful.append(inputs)
        for decision in self._coverage.decisions:
            if decision.gap is not None and abs(decision.gap) < self._nearest.get(decision, (np.inf,))[0]:
                self._nearest[decision] = abs(decision.gap), inputs

    def approaches(self, domains: dict[int, Domain]) -> Iterator[Inputs]:
        """A decision that has not been reached may come within reach when one around it is solved."""
        tried: set[Decision] = set()
        while goals := [each for each in self._nearest if each not in tried and each.progress < 3]:
            goal = min(goals, key=lambda each: each.is_covered)
            tried.add(goal)
            for position, domain in domains.items():
                if goal.progress < 3 and self._nearest[goal][1][position].size:
                    yield from _approach(goal, self._nearest[goal][1], position, domain)

    def crossings(self, random: Generator) -> Iterator[Inputs]:
        """Conditions on several arguments hold together when each comes from a trial in which its own did."""
        for _ in range(_CROSSINGS if self._fruitful and len(self._fruitful[0]) > 1 else 0):
            if self._coverage.covered == len(self._coverage.decisions):
                return
            first = self._fruitful[random.integers(len(self._fruitful))]
            choices = [
                [each[k] for each in self._fruitful if each[k].shape == old.shape] for k, old in enumerate(first)
            ]
            yield [arrays[random.integers(len(arrays))] for arrays in choices]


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
