"""How a loop transformation asks the dependence analysis, and says what came of it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from pyopt.analysis.dependences import Undecided, budget
from pyopt.ir import Operation
from pyopt.rewrite import NoMatch, current_journal
from pyopt.support.limits import MAX_ANALYZED_DEPTH

T = TypeVar("T")


def report(name: str, op: Operation, refusal: NoMatch | None) -> bool:
    """Tell `--explain` how it went, and return whether the op was rewritten."""
    if refusal:
        current_journal().record(name, op, refusal)
    else:
        current_journal().rewrote(name, op)
    return refusal is None


def decide(question: Callable[[], T]) -> T | NoMatch:
    """Run a check that asks for dependences. One that goes past a limit objects."""
    try:
        with budget():
            return question()
    except Undecided as reason:
        return NoMatch("{}", reason)


def shallow_ops(root: Operation, *, post_order: bool = False) -> list[Operation]:
    """Those that the analysis reaches. Leaving out the rest keeps a pass linear that looks into each loop."""
    depths = {root: 0}
    for op in root.walk()[1:]:
        assert op.parent
        depths[op] = depths[op.parent] + 1
    return [op for op in root.walk(post_order=post_order) if depths[op] <= MAX_ANALYZED_DEPTH]
