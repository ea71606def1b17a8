"""What a run has printed, as words that must be the same and numbers that may differ by rounding."""

from __future__ import annotations

import re
from typing import Final, NamedTuple

import numpy as np

from pyopt import ir
from pyopt.interp import Array, Outcome
from pyopt.interp.calls import Observed
from pyopt.interp.data import Data

LABEL: Final = "the printout"

_NUMBER: Final = re.compile(r"(?<![\w.])-?(?:[0-9]{1,15}(?:\.[0-9]+)?(?:e[-+]?[0-9]+)?|inf|nan)(?![\w.])")
"""An integer that is too long for an f64 counts as a word."""
_LAST_DIGIT: Final = 1e-5
"""Floats are printed with six."""


class Printout(NamedTuple):
    text: str

    @staticmethod
    def of(outcome: Outcome) -> Printout:
        return Printout("".join(outcome.run.printed))

    @property
    def words(self) -> list[str]:
        return _NUMBER.split(self.text)

    @property
    def observed(self) -> list[Observed]:
        numbers = np.array([float(each) for each in _NUMBER.findall(self.text)])
        return [Observed(LABEL, Data(numbers), ir.f64)] if numbers.size else []

    @property
    def slack(self) -> Array:
        """For each number, what printing it may have cut off."""
        sizes = [abs(float(each)) if "." in each or "e" in each else 0 for each in _NUMBER.findall(self.text)]
        return np.array([_LAST_DIGIT * size for size in sizes])
