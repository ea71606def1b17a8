"""Compares two versions of a function, on as many inputs as their cost allows."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice, zip_longest
from typing import Final

import numpy as np

from pyopt import ir
from pyopt.equivalence.coverage import Coverage
from pyopt.equivalence.engines import on_fitting_engines
from pyopt.equivalence.flavours import EXACT, FINITE, ORDINARY, Flavour
from pyopt.equivalence.hearing import Hearing, Mismatch
from pyopt.equivalence.inputs import Inputs
from pyopt.equivalence.lowered import as_written, stand_ins
from pyopt.equivalence.programs import Program
from pyopt.equivalence.reports import agreement, cannot_tell, inconclusive, mismatch, unrelated
from pyopt.equivalence.search import filled
from pyopt.equivalence.signatures import Binding, bindings
from pyopt.equivalence.sizes import Sizes
from pyopt.equivalence.survey import Survey
from pyopt.equivalence.trials import Pair
from pyopt.equivalence.verdicts import Comparison, Terms
from pyopt.equivalence.world import World
from pyopt.interp import Array, LimitReached, Undefined, Unsupported
from pyopt.interp.runs import OutOfSteps

Attempt = Callable[[], object]

# The effort that each stage may take, in ops. The first trials are made whatever they cost.
_FIRST_TRIALS: Final = 2
_KEY_TRIALS: Final = 6
_FOR_KEY_TRIALS: Final = 100_000
_FOR_EACH_STAGE: Final = 2_000
_WHILE_UNCOVERED: Final = 30_000
_FOR_SIZES: Final = 20_000
_FOR_SEARCH: Final = 8_000

_MIXED_TRIALS: Final = 12
_MOST_SIZE_TRIALS: Final = 40
_MOST_SWEPT_ELEMENTS: Final = 1 << 14
_ROOMY: Final = 32
"""A tensor of so many elements has held all the notable numbers at once, and is filled with only a few."""
_A_FEW: Final = 4


def compare_functions(
    name: str, before: Program, after: Program, terms: Terms, given: Sequence[object] | None = None
) -> Comparison:
    before, refuted = as_written(before, terms.former_types), []
    try:
        for stand_in in stand_ins(before, after, terms.former_types):
            for binding in bindings(before.function, stand_in.function):
                comparison = on_fitting_engines(partial(_compare, name, binding, given), before, stand_in, terms)
                if comparison.verdict != "different":
                    return comparison
                refuted.append(comparison)
                terms = terms._replace(explains=False)
    except Unsupported as fault:
        fault.locate(before.function)
        return cannot_tell(name, fault)
    return refuted[0] if refuted else unrelated(name, before.function, after.function)


def can_follow(before: Program, after: Program, terms: Terms) -> bool:
    """Whether the signature of the second can stand for that of the first."""
    before = as_written(before, terms.former_types)
    with suppress(Unsupported):
        return any(
            any(bindings(before.function, each.function)) for each in stand_ins(before, after, terms.former_types)
        )
    return False


def _compare(
    name: str, binding: Binding, given: Sequence[object] | None, before: Program, after: Program, terms: Terms
) -> Comparison:
    survey, coverage = Survey([before, after], is_exact=terms.is_exact), Coverage([*before.ops, *after.ops])
    world = World(before, after, survey, terms.seed)
    pair = Pair(name, before.wrapped(coverage.wrap), after.wrapped(coverage.wrap), binding, world, terms)
    try:
        return _Campaign(pair, survey, coverage, Inputs(before, survey, given, terms.seed)).verdict()
    except Mismatch as found:
        return mismatch(pair, found)


class _Campaign:
    """Chooses the trials."""

    def __init__(self, pair: Pair, survey: Survey, coverage: Coverage, inputs: Inputs) -> None:
        self._pair, self._survey, self._coverage, self._inputs = pair, survey, coverage, inputs
        self._hearing = Hearing(pair, coverage)
        self._flavours = EXACT if pair.terms.is_exact else FINITE
        self._random = np.random.default_rng([pair.terms.seed, 3])
        self._attempts = 0
        self._cost = 0
        """Of the cheapest trial that passed."""

    def verdict(self) -> Comparison:
        pair, evidence = self._pair, self._hearing.evidence
        if self._inputs.open:
            self._explore()
        else:
            variants = (self._on_guess([]) for _ in range(pair.world.variants))
            self._run(islice(variants, _FIRST_TRIALS), None)
            self._run(variants, _FOR_KEY_TRIALS)
        if evidence.dropped and not evidence.passed:
            if isinstance(evidence.dropped[0], OutOfSteps):
                raise evidence.dropped[0]
            return cannot_tell(pair.name, evidence.dropped[0])
        has_varied = bool(self._inputs.open) or pair.world.gives_inputs
        is_thorough = self._cost <= _FOR_EACH_STAGE
        doubt = evidence.doubt(pair.before, self._coverage, has_varied=has_varied, is_thorough=is_thorough)
        return inconclusive(pair, doubt) if doubt else agreement(pair.name, evidence, self._coverage)

    def _explore(self) -> None:
        count, evidence, search = len(self._inputs.open), self._hearing.evidence, self._hearing.search
        alike = (self._on_guess([flavour] * count) for flavour in self._flavours)
        for attempt in alike:
            self._run([attempt], None)
            if evidence.passed >= _FIRST_TRIALS or (self._attempts >= _KEY_TRIALS and self._pair.effort > _FOR_SIZES):
                break
        self._run(islice(alike, _KEY_TRIALS - _FIRST_TRIALS), _FOR_KEY_TRIALS)
        self._run(self._size_trials(), _FOR_SIZES)
        self._run(alike, _FOR_EACH_STAGE, _WHILE_UNCOVERED)
        self._run(self._mixed_trials(), _FOR_EACH_STAGE, _FOR_SEARCH)
        self._run(map(self._on, self._sweep()), _FOR_EACH_STAGE)
        domains = {k: self._survey.domain_of(k) for k in self._real_arguments()}
        self._run(map(self._on, search.approaches(domains)), _FOR_EACH_STAGE, _FOR_SEARCH)
        self._run(map(self._on, search.crossings(self._hearing.plainest, self._random)), _FOR_EACH_STAGE)

    def _run(self, attempts: Iterable[Attempt], budget: int | None, while_uncovered: int = 0) -> None:
        pair, evidence, start = self._pair, self._hearing.evidence, self._pair.effort
        pending = iter(attempts)
        while True:
            is_covered = self._coverage.covered == len(self._coverage.decisions)
            if budget and pair.effort - start + self._cost > max(budget, 0 if is_covered else while_uncovered):
                return
            if (attempt := next(pending, None)) is None:
                return
            effort, passed = pair.effort, evidence.passed
            attempt()
            if evidence.passed > passed:
                self._cost = min(self._cost or pair.effort, pair.effort - effort)

    def _on_guess(self, flavours: Sequence[Flavour], sizes: Sizes | None = None) -> Attempt:
        def attempt() -> None:
            number, self._attempts = self._attempts, self._attempts + 1
            hear = partial(self._hearing.hear, variant=number % self._pair.world.variants)
            try:
                if sizes:
                    self._inputs.run_on_sizes(hear, number, flavours, sizes)
                else:
                    self._inputs.run_on_guess(hear, number, flavours)
            except (Undefined, LimitReached) as fault:
                if self._hearing.is_beyond_reach:
                    raise
                if not sizes:  # Chosen sizes aim at an edge, and may well fall off it.
                    self._hearing.evidence.drop(fault)

        return attempt

    def _on(self, inputs: Sequence[Array]) -> Attempt:
        """For inputs that aim at an edge. If they fall off it, that says nothing against the others."""

        def attempt() -> None:
            self._attempts += 1
            try:
                self._hearing.hear(inputs, self._attempts % self._pair.world.variants)
            except (Undefined, LimitReached):
                if self._hearing.is_beyond_reach:
                    raise

        return attempt

    def _mixed_trials(self) -> Iterator[Attempt]:
        """Each argument has a flavour of its own: one may be data, the next a divisor, and the third an index."""
        count = len(self._inputs.open)
        if count < 2:
            return
        if inputs := self._hearing.plainest:
            firsts = {(each.shape, each.dtype): each for each in (inputs[k] for k in self._inputs.open)}
            yield self._on([firsts[a.shape, a.dtype] if k in self._inputs.open else a for k, a in enumerate(inputs)])
        for _ in range(_MIXED_TRIALS if inputs else 3 * _MIXED_TRIALS):
            yield self._on_guess([self._flavours[k] for k in self._random.integers(len(self._flavours), size=count)])

    def _size_trials(self) -> Iterator[Attempt]:
        """Each notable size goes to all the dimensions, and then to each that can differ from the others."""
        if (proven := self._inputs.proven) is None or not proven.numbers:
            return
        groups = [[number] for number in proven.numbers]
        groups = [proven.numbers, *groups] if len(groups) > 1 else groups
        candidates = [proven.trying(group, size) for size in self._survey.sizes for group in groups]
        limit = max(_MOST_SWEPT_ELEMENTS, 2 * proven.element_count)
        for sizes in [each for each in candidates if each.element_count <= limit][:_MOST_SIZE_TRIALS]:
            yield self._on_guess([ORDINARY] * len(self._inputs.open), sizes)

    def _real_arguments(self) -> list[int]:
        types = self._pair.before.function.function_type.inputs
        return [k for k in self._inputs.open if not isinstance(types[k].element, ir.ComplexType)]

    def _sweep(self) -> Iterator[Sequence[Array]]:
        """One argument at a time holds each notable number."""
        if not (inputs := self._hearing.plainest):
            return
        columns = []
        for k in self._inputs.open:
            numbers = self._survey.domain_of(k).notable
            columns.append([(k, number) for number in (numbers if inputs[k].size < _ROOMY else numbers[:_A_FEW])])
        for row in zip_longest(*columns):
            yield from (filled(inputs, *change) for change in row if change)
