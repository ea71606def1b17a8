"""What a comparison is asked, and what it answers."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import inf
from types import MappingProxyType
from typing import Any, Final, Literal, NamedTuple

from pyopt.ir import Type
from pyopt.support.diagnostics import Diagnostic, counted
from pyopt.support.limits import DEFAULT_MAX_STEPS

Verdict = Literal["same", "inconclusive", "undefined", "unsupported", "different"]

BY_GRAVITY: Final[tuple[Verdict, ...]] = ("same", "inconclusive", "undefined", "unsupported", "different")


class Terms(NamedTuple):
    """What counts as the same, and how hard to look."""

    is_exact: bool = False
    """Whether the change promises every bit that the first program specifies, for any input."""

    seed: int = 0
    max_steps: int = DEFAULT_MAX_STEPS

    rtol: float | None = None
    atol: float | None = None
    """If either is given, they replace the tolerance that is measured."""

    added_error: float = 0
    may_leak: bool = False
    """As a pass declares them."""

    explains: bool = True
    """Whether a mismatch is traced to an op, which takes another run of each program."""

    former_types: Mapping[str, Type] = MappingProxyType({})
    """Those of the functions and globals that earlier passes have lowered to the llvm dialect."""

    is_native: bool = False
    """Whether both programs are compiled, even if the interpreter could run them."""
    timeout: float | None = None

    max_ops: float = inf
    """In one interpreted run."""

    @property
    def is_tolerance_given(self) -> bool:
        return self.rtol is not None or self.atol is not None


class Difference(NamedTuple):
    message: str
    notes: tuple[Diagnostic, ...] = ()
    label: str | None = None
    """Of the value that differs."""
    is_overflow: bool = False
    """Whether one of the two is not finite."""


class Tally(NamedTuple):
    """What was checked."""

    trials: int = 0
    covered: int = 0
    decisions: int = 0
    """The comparisons, selects, clamps and branches of both programs, of which those `covered` went both ways."""
    largest_error: float = 0
    """As a share of the largest element of its array."""
    is_native: bool = False
    """Whether some program ran as compiled code, where undefined behaviour and decisions are not seen."""

    @staticmethod
    def joint(tallies: Iterable[Tally]) -> Tally:
        trials, covered, decisions, errors, native = zip(Tally(), *tallies, strict=True)
        return Tally(sum(trials), sum(covered), sum(decisions), max(errors), any(native))

    def __str__(self) -> str:
        if self.is_native:
            return f"{counted(self.trials, 'trial')}, run natively, largest error {self.largest_error:.2g}"
        coverage = f"{self.covered} of {counted(self.decisions, 'decision')} went both ways"
        parts = counted(self.trials, "trial"), coverage if self.decisions else "no decisions"
        return f"{', '.join(parts)}, largest error {self.largest_error:.2g}"


@dataclass(frozen=True, eq=False, kw_only=True)
class Comparison:
    """What `compare` found. It is true only if the verdict is "same", and `str` gives the reason in one line."""

    verdict: Verdict
    """Where it cannot tell, the first program is "undefined" on the inputs, or one has an "unsupported" op, or they
    agree on too little, which is "inconclusive".
    """

    function: str | None
    """The function that decided the verdict. None if several were the same, or there was none."""

    summary: str

    diagnostics: tuple[Diagnostic, ...] = field(default=(), repr=False)
    """A located message for each function that is not known to be the same."""

    inputs: tuple[Any, ...] = field(default=(), repr=False)
    """If the verdict is "different", the arrays that show it."""

    tally: Tally = field(default=Tally(), repr=False)
    """If the verdict is "same", the trials, the coverage and the largest error."""

    def __bool__(self) -> bool:
        return self.verdict == "same"

    def __str__(self) -> str:
        return f"{self.verdict}: {self.summary}"
