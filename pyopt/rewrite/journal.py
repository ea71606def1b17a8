"""Where rewrites say what they did, and why they left the rest."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from pyopt.ir import Operation, Origin, diagnose
from pyopt.rewrite.patterns import NoMatch
from pyopt.support.diagnostics import Diagnostic


class Attempt(NamedTuple):
    pattern: str
    op_name: str
    loc: Origin
    refusal: NoMatch | None
    """None if the op was rewritten."""


class Journal:
    def __init__(self, emit: Callable[[Diagnostic], None] = lambda _: None, *, keep_attempts: bool = False) -> None:
        self.emit = emit
        """Takes each remark and warning as it arises."""
        self.attempts: dict[tuple[str, Operation], Attempt] = {}
        """The last attempt of each pattern on each op, if they are kept."""
        self._keeps_attempts = keep_attempts

    def record(self, pattern: str, op: Operation, refusal: NoMatch | None = None) -> None:
        if self._keeps_attempts:
            self.attempts[pattern, op] = Attempt(pattern, op.name, op.loc, refusal)

    @contextmanager
    def recording(self) -> Iterator[None]:
        token = _CURRENT.set(self)
        try:
            yield
        finally:
            _CURRENT.reset(token)


_CURRENT: ContextVar[Journal] = ContextVar("journal")


def current_journal() -> Journal:
    """The journal of the running pipeline. Outside one, nothing is kept."""
    return _CURRENT.get(None) or Journal()


def remark(op: Operation, message: str) -> None:
    current_journal().emit(diagnose(op.loc, message, "remark"))


def warn(op: Operation, message: str) -> None:
    current_journal().emit(diagnose(op.loc, message, "warning"))
