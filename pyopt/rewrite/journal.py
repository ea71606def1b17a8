"""Where rewrites say what they did, and why they left the rest."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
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
    is_routine: bool = False


class Row(NamedTuple):
    table: str
    loc: Origin
    cells: Mapping[str, object]


class Journal:
    def __init__(self, emit: Callable[[Diagnostic], None] = lambda _: None, *, keep_attempts: bool = False) -> None:
        self.emit = emit
        """Takes each remark and warning as it arises."""
        self.is_explaining = keep_attempts
        """Whether attempts and rows are kept, so that it pays to work them out."""
        self._rewrites: list[Attempt] = []
        self._refusals: dict[Operation, dict[str, Attempt]] = {}
        self._rows: list[Row] = []

    def record(self, pattern: str, op: Operation, refusal: NoMatch | None = None, *, is_routine: bool = False) -> None:
        if not self.is_explaining:
            return
        attempt = Attempt(pattern, op.name, op.loc, refusal, is_routine)
        if refusal is None:
            self._rewrites.append(attempt)
            self._refusals.pop(op, None)
        else:
            self._refusals.setdefault(op, {})[pattern] = attempt

    def rewrote(self, pattern: str, op: Operation) -> None:
        """Record a rewrite that is complete. The search for one that changed a result may stop the pass here."""
        self.record(pattern, op)

    def add_row(self, row: Row) -> None:
        if self.is_explaining:
            self._rows.append(row)

    def take_attempts(self) -> list[Attempt]:
        """Since the last call: every rewrite, and each pattern's last reason for an op that is still there."""
        attempts = self._rewrites + [
            each for op, tried in self._refusals.items() if op.block for each in tried.values()
        ]
        self._rewrites, self._refusals = [], {}
        return attempts

    def take_rows(self) -> list[Row]:
        rows, self._rows = self._rows, []
        return rows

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


def tabulate(op: Operation, table: str, cells: Mapping[str, object]) -> None:
    """Add a row about the op to the table of this title, which `--explain` shows. `cells` is keyed by column."""
    current_journal().add_row(Row(table, op.loc, cells))
