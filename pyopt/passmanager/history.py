"""What each pass of a run did: the material of `--explain`, `--print-diff` and `--report`."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from pyopt.asm import PrintOptions
from pyopt.ir import Operation, Origin, diagnose, symbol_name
from pyopt.passmanager.diffs import unified_diff
from pyopt.passmanager.dumps import fingerprint, is_valid
from pyopt.passmanager.listings import Lister
from pyopt.passmanager.manager import Instrument
from pyopt.passmanager.passes import Pass
from pyopt.passmanager.pipeline import Nest
from pyopt.rewrite import Row, current_journal
from pyopt.support.diagnostics import PyoptError


class Finding(NamedTuple):
    op_name: str
    pattern: str
    reason: str | None
    """Why the pattern left the op alone; None if it rewrote it."""


@dataclass
class PassRecord:
    """One pass of the pipeline, over all the ops that it ran on."""

    step: Pass
    growth: Counter[str] = field(default_factory=Counter)
    """By name, how many more ops there are now, or fewer."""
    findings: defaultdict[Finding, list[Origin]] = field(default_factory=lambda: defaultdict(list))
    rows: list[Row] = field(default_factory=list)
    unasked: int = 0
    """How many refusals of routine patterns were left out of the findings."""
    has_run: bool = False
    has_changed: bool = False
    has_failed: bool = False

    @property
    def rewrites(self) -> int:
        return sum(len(places) for finding, places in self.findings.items() if finding.reason is None)


class History(Instrument):
    """Needs a journal that keeps attempts."""

    def __init__(self, why_not: Collection[str] = ()) -> None:
        """Routine patterns give their reasons only if `why_not` names them, or the op."""
        self.why_not = why_not
        self.names_tried: set[str] = set()
        """Of all patterns, and of the ops that they were tried on."""
        self.records: dict[Pass, PassRecord] = {}
        self.first_count = 0
        """Of the ops in the input."""
        self.latest: Pass | None = None
        self._before: list[object] = []

    def before_pipeline(self, pipeline: Nest, root: Operation) -> None:
        self.records = {step: PassRecord(step) for step in pipeline.passes()}
        self.first_count = len(root.walk())

    def before_pass(self, step: Pass, op: Operation) -> None:
        self.latest, self._before = step, fingerprint(op)
        self.records[step].growth.subtract(each.name for each in op.walk())

    def after_pass(self, step: Pass, op: Operation) -> None:
        record, journal = self.records[step], current_journal()
        record.has_run = True
        record.has_changed |= fingerprint(op) != self._before
        self._before = []  # It would keep the erased ops from being freed.
        record.growth.update(each.name for each in op.walk())
        record.rows += journal.take_rows()
        for attempt in journal.take_attempts():
            names = attempt.op_name, attempt.pattern
            self.names_tried.update(names)
            if attempt.is_routine and not any(name in self.why_not for name in names):
                record.unasked += 1
                continue
            reason = None if attempt.refusal is None else str(attempt.refusal)
            record.findings[Finding(attempt.op_name, attempt.pattern, reason)].append(attempt.loc)

    def after_failure(self, step: Pass, op: Operation, error: PyoptError) -> None:
        self.after_pass(step, op)
        self.records[step].has_failed = True


class Diff(NamedTuple):
    step: Pass
    subject: str
    """The op that the pass ran on: `@main`, or `builtin.module`."""
    lines: list[str]
    stage: str = ""
    """The op of a script that made the change, and its place."""

    @property
    def scope(self) -> str:
        return f"{self.subject}, by {self.stage}" if self.stage else self.subject


class Differ(Instrument):
    def __init__(self, options: PrintOptions, show: Callable[[Diff], None], *, is_verified: bool) -> None:
        self._lister = Lister(options)
        self._show = show
        self._is_verified = is_verified
        self._before: list[str] = []

    def before_pass(self, step: Pass, op: Operation) -> None:
        self._before = self._lister.list_before(op, generic=not (self._is_verified or is_valid(op)))

    def after_stage(self, step: Pass, op: Operation, script_op: Operation) -> None:
        line = diagnose(script_op.loc, "").line
        stage = f"{script_op.name} at line {line}" if line else script_op.name
        self._compare(step, op, generic=not is_valid(op), stage=stage)

    def after_pass(self, step: Pass, op: Operation) -> None:
        self._compare(step, op, generic=not (self._is_verified or is_valid(op)))

    def after_failure(self, step: Pass, op: Operation, error: PyoptError) -> None:
        self._compare(step, op, generic=not is_valid(op))

    def _compare(self, step: Pass, op: Operation, *, generic: bool, stage: str = "") -> None:
        before, self._before = self._before, self._lister.list_after(op, generic=generic)
        if lines := unified_diff(before, self._before):
            name = symbol_name(op)
            self._show(Diff(step, f"@{name}" if name else op.name, lines, stage))
