"""Finds the rewrite that changed a result, by running its pass again and stopping it part of the way."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import redirect_stdout
from copy import copy
from io import StringIO
from typing import NamedTuple

from pyopt.ir import Operation, Origin
from pyopt.passmanager import Pass
from pyopt.passmanager.stages import watching_stages
from pyopt.rewrite import Journal, NoMatch
from pyopt.support.diagnostics import PyoptError
from pyopt.verifier import Verifier


class Rewritten(NamedTuple):
    pattern: str
    op_name: str
    loc: Origin
    is_complete: bool
    """Whether it was reported after the change. Otherwise it was reported before."""


class Culprit(NamedTuple):
    rewrite: Rewritten
    number: int
    total: int


class _Stop(BaseException):
    """No handler in a pass may take it for a fault."""


class _Replay(Journal):
    def __init__(self, limit: int | None, *, by_stages: bool) -> None:
        super().__init__()
        self.rewrites: list[Rewritten] = []
        self._limit = limit
        self._by_stages = by_stages

    def record(self, pattern: str, op: Operation, refusal: NoMatch | None = None, *, is_routine: bool = False) -> None:
        if refusal is None and not self._by_stages:
            self._count(Rewritten(pattern, op.name, op.loc, is_complete=op.block is None))

    def rewrote(self, pattern: str, op: Operation) -> None:
        if not self._by_stages:
            self._count(Rewritten(pattern, op.name, op.loc, is_complete=True))

    def end_stage(self, script_op: Operation) -> None:
        if self._by_stages:
            self._count(Rewritten(script_op.name, script_op.name, script_op.loc, is_complete=True))

    def _count(self, rewrite: Rewritten) -> None:
        self.rewrites.append(rewrite)
        if len(self.rewrites) == self._limit:
            raise _Stop


def find_culprit(
    step: Pass,
    start: Callable[[], tuple[Operation, Operation]],
    is_wrong: Callable[[Operation], bool | None],
    *,
    by_stages: bool = False,
) -> Culprit | None:
    """`start` gives a new copy of the module, and of the op in it, as they were before the pass.

    `is_wrong` judges such a module, or says None if it cannot. There is no culprit if the IR cannot be judged between
    rewrites, or if the pass makes its mistake outside any. With `by_stages`, each op of a script is one rewrite.
    """

    def replay(limit: int | None) -> tuple[Operation, list[Rewritten]]:
        root, op = start()
        journal = _Replay(limit, by_stages=by_stages)
        try:
            with journal.recording(), watching_stages(journal.end_stage), redirect_stdout(StringIO()):
                copy(step).run(op)
        except _Stop:
            pass
        return root, journal.rewrites

    try:
        _, rewrites = replay(None)
        right, wrong = 0, len(rewrites) + 1
        while wrong - right > 1:
            middle = (right + wrong) // 2
            root, _ = replay(middle)
            Verifier().verify(root)
            if (verdict := is_wrong(root)) is None:
                return None
            right, wrong = (right, middle) if verdict else (middle, wrong)
    except PyoptError:
        return None
    if wrong <= len(rewrites) and rewrites[wrong - 1].is_complete:
        return Culprit(rewrites[wrong - 1], wrong, len(rewrites))
    if right and not rewrites[right - 1].is_complete:
        return Culprit(rewrites[right - 1], right, len(rewrites))
    return None
