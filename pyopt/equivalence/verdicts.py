"""What a comparison is asked, and what it answers."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Final, Literal, NamedTuple

from pyopt.support.diagnostics import Diagnostic
from pyopt.support.limits import DEFAULT_MAX_STEPS

Verdict = Literal["same", "undefined", "unsupported", "different"]

BY_GRAVITY: Final[tuple[Verdict, ...]] = ("same", "undefined", "unsupported", "different")


class Terms(NamedTuple):
    """What counts as the same, and how hard to look."""

    is_exact: bool = False
    """Whether the change promises every bit that the first program specifies, for any input."""

    seed: int = 0
    max_steps: int = DEFAULT_MAX_STEPS

    rtol: float | None = None
    atol: float | None = None
    """If either is given, they replace the tolerance that follows from the element type."""

    may_leak: bool = False
    """Whether the change leaves it to a later one to free buffers."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Comparison:
    """What `compare` found. It is true only if the verdict is "same", and `str` gives the reason in one line."""

    verdict: Verdict
    """Where it cannot tell, the first program is "undefined" on the inputs, or one has an "unsupported" op."""

    function: str | None
    """The function that decided the verdict. None if several were the same, or there was none."""

    summary: str

    diagnostics: tuple[Diagnostic, ...] = field(default=(), repr=False)
    """A located message for each function that is not known to be the same."""

    inputs: tuple[Any, ...] = field(default=(), repr=False)
    """If the verdict is "different", the arrays that show it."""

    def __bool__(self) -> bool:
        return self.verdict == "same"

    def __str__(self) -> str:
        return f"{self.verdict}: {self.summary}"
