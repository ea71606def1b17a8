"""What the ops of a run have left open, so that another run may differ and be just as right."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from pyopt import ir
from pyopt.ir import Operation, Type


@dataclass
class Leeway:
    rounded: set[Type] = field(default_factory=set)
    """The float types in which some result was specified only up to rounding, as that of `exp` or of a long sum is."""

    ignores_zero_signs: bool = False
    """Whether an op has run that may give either zero."""

    assumes_finite: bool = False
    """Whether an op has run that may or may not spread infinities and NaNs."""

    unordered: list[Operation] = field(default_factory=list)
    """The structured ops that have accumulated along a loop which they call parallel. They ran in order."""

    has_unordered_output: bool = False
    """Whether a parallel loop has printed, or called an external function. Its iterations ran in order."""

    may_fault: bool = False
    """Whether an op has run that a target may refuse, as it may a vector load that ends past its buffer."""

    has_overflowed: bool = False
    """Whether finite numbers gave an infinity, which they might not in another order."""

    @staticmethod
    def joint(parts: Iterable[Leeway]) -> Leeway:
        whole = Leeway()
        for part in parts:
            whole.rounded |= part.rounded
            whole.ignores_zero_signs |= part.ignores_zero_signs
            whole.assumes_finite |= part.assumes_finite
            whole.unordered += part.unordered
            whole.has_unordered_output |= part.has_unordered_output
            whole.may_fault |= part.may_fault
            whole.has_overflowed |= part.has_overflowed
        return whole

    def note_overflow(self, *_: object) -> None:
        self.has_overflowed = True

    def allow_rounding(self, element: Type) -> None:
        if ir.is_float(element):
            self.rounded.add(element)
