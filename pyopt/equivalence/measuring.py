"""Measures rounding error, by running a program again in higher precision or with its errors exaggerated at random.

Each run can only widen the bounds, so runs are made only while some element is still outside them.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import chain, cycle, islice
from typing import Final

import numpy as np

from pyopt.equivalence.tolerance import Bounds, precise
from pyopt.equivalence.trials import Pair, Trial
from pyopt.interp import Array, Outcome
from pyopt.interp.calls import Observed
from pyopt.interp.rounding import Jitter, Wide, holds_floats

_MOST_RUNS: Final = 40
_PATIENCE: Final = 6
_PLAINLY_MANY: Final = 16
"""If so many elements stay wrong through `_PATIENCE` runs, rounding is not the cause."""
_REORDERED_ULPS: Final = 8
"""Of the largest input: what a formula may lose where the first happened to be exact."""


class Measurement:
    def __init__(self, pair: Pair, trial: Trial, expected: Outcome, bounds: Mapping[str, Bounds]) -> None:
        self._pair, self._trial, self._expected, self._bounds = pair, trial, expected, bounds
        self._random = np.random.default_rng([pair.terms.seed, 2])

    def widen_while(self, count_wrong: Callable[[], int]) -> None:
        opening = [self._shake, self._shake, self._shake, self._shake_all, self._run_wide, self._shake_second]
        others = cycle([self._shake, self._shake, self._shake_all, self._shake_second])
        counts: list[int] = []
        for widen in islice(chain(opening, others), _MOST_RUNS):
            count = count_wrong()
            is_stuck = len(counts) >= _PATIENCE and count >= max(_PLAINLY_MANY, 0.8 * counts[-_PATIENCE])
            if is_stuck or not count:
                return
            counts.append(count)
            widen()

    def _run_wide(self) -> None:
        self._widen(self._pair.rerun_before(self._trial, self._expected, Wide()))

    def _shake(self) -> None:
        jitter = Jitter(self._random, added_error=self._pair.terms.added_error)
        self._widen(self._pair.rerun_before(self._trial, self._expected, jitter))

    def _shake_all(self) -> None:
        """Even inputs and exact ops. It is believed only for tiny errors, so it excuses no step such as `floor`."""
        jitter, inputs = Jitter(self._random, spares_exact=False), self._trial.inputs
        nudged = [
            jitter.shaken(each, each.dtype, 1).astype(each.dtype) if holds_floats(each) else each for each in inputs
        ]
        limit = _REORDERED_ULPS * max(map(_last_place, filter(holds_floats, inputs)), default=0)
        if limit:
            self._widen(self._pair.rerun_before(self._trial._replace(inputs=nudged), self._expected, jitter), limit)

    def _shake_second(self) -> None:
        """Only if the two compute in one and the same type, so that no loss of precision can excuse itself."""
        pair = self._pair
        if len(pair.before.floats | pair.after.floats) == 1:
            for seen in pair.rerun_after(self._trial, self._expected, Jitter(self._random)):
                if seen.label in self._bounds:
                    self._bounds[seen.label].widen_by_second(seen.data)

    def _widen(self, observed: Sequence[Observed], limit: float = np.inf) -> None:
        for seen in observed:
            if seen.label in self._bounds:
                self._bounds[seen.label].widen(seen.data, limit)


def _last_place(array: Array) -> float:
    """Of its largest finite element."""
    sizes = np.abs(precise(array))
    return float(sizes.max(initial=0, where=np.isfinite(sizes))) * float(np.spacing(array.dtype.type(1)))
