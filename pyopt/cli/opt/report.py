"""`--report`: a run as one HTML page, which has no script and loads nothing."""

from __future__ import annotations

import html
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from itertools import accumulate
from typing import Final

from pyopt import __version__
from pyopt.cli.opt.watch import Watch
from pyopt.cli.screen import shortened
from pyopt.cli.syntax import LINE_KINDS, highlight
from pyopt.equivalence.verdicts import BY_GRAVITY
from pyopt.explanation import growth_table, outcome, tables
from pyopt.passmanager import Pass
from pyopt.passmanager.history import Diff, PassRecord
from pyopt.support.diagnostics import Diagnostic, counted, printable
from pyopt.support.tables import Table

_LONGEST_DIFF: Final = 5000
_LONGEST_OPEN: Final = 60
"""Lines or rows. What is longer starts folded."""
_PASSES_IN_SIGHT: Final = 15
"""As many as fit on a small screen."""


class _Markup(str):
    """HTML. Any other string is text, and `_tag` escapes it."""


def _tag(name: str, *children: object, **attributes: object) -> _Markup:
    given = {key.rstrip("_"): value for key, value in attributes.items() if value not in (False, "")}
    listed = "".join(f' {key}="{html.escape(str(value))}"' for key, value in given.items())
    content = "".join(each if isinstance(each, _Markup) else html.escape(printable(str(each))) for each in children)
    return _Markup(f"<{name}{listed}>{content}</{name}>")


def render_report(name: str, watches: Sequence[Watch]) -> str:
    body = [_tag("h1", name)]
    for watch in watches:
        chunk = _Chunk(watch)
        if len(watches) == 1:
            body += [_tag("p", chunk.summary()), *chunk.parts()]
        else:
            title = f"Line {watch.first_line}: {chunk.summary()}"
            body.append(_fold(_tag("span", title, class_="failed" if chunk.errors else ""), *chunk.parts()))
    body.append(_tag("footer", f"Written by pyopt {__version__}. Click a line to open it."))
    head = [
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">""",
        _tag("title", f"pyopt: {name}"),
        _tag("style", _Markup(files("pyopt.cli").joinpath("report.css").read_text("utf-8"))),
    ]
    return "\n".join(
        ["<!DOCTYPE html>", '<html lang="en">', "<head>", *head, "</head>", "<body>", *body, "</body>", "</html>\n"]
    )


class _Chunk:
    """One line for each pass, which opens to show the rest."""

    def __init__(self, watch: Watch) -> None:
        assert watch.history and watch.timer
        self._watch, self._history = watch, watch.history
        self._records = list(watch.history.records.values())
        self._seconds = [watch.timer.seconds[record.step] for record in self._records]
        growths = [record.growth.total() for record in self._records]
        self._counts = list(accumulate(growths, initial=watch.history.first_count))
        self.errors = [each for _, each in watch.diagnostics if each.severity == "error"]

    def summary(self) -> str:
        if not self._records:
            return "The run ended before any pass." if self.errors else "No pass was given."
        changes = sum(record.has_changed for record in self._records)
        total = len(self._records)
        sentences = [
            f"{changes} of {total} {'pass' if total == 1 else 'passes'} changed the IR",
            f"from {self._counts[0]:,} ops to {self._counts[-1]:,}",
            f"in {_duration(sum(self._seconds))}",
        ]
        checks = f" {self._watch.checks_summary()}." if self._watch.checks else ""
        return f"{', '.join(sentences)}.{checks}"

    def parts(self) -> Iterator[_Markup]:
        if self.errors:
            yield _tag("div", _messages(self.errors), class_="errors")
        if not self._records:
            return
        in_sight = self._most_notable()
        columns = "", "Pass", "Outcome", "Ops after", "Time", "", "Results" if self._watch.checks else ""
        yield _tag("div", *(_tag("span", column) for column in columns), class_="pass heading")
        yield from map(self._pass, in_sight)
        if others := [k for k in range(len(self._records)) if k not in in_sight]:
            yield _fold(self._others_title(others), *map(self._pass, others))
        if (leftovers := self._history.leftovers) and leftovers.rows:
            yield _fold("Not yet in the llvm dialect", _table(leftovers))
        yield from (_tag("p", note, class_="footnote") for note in self._history.footnotes())

    def _most_notable(self) -> list[int]:
        """The positions of the passes that are in trouble, and then of those that changed the most."""
        doubtful = {step for step, comparison in self._watch.checks if not comparison}
        doubtful |= {step for step, each in self._watch.diagnostics if step and each.severity != "remark"}
        weights = {
            k: (record.has_failed, record.step in doubtful, record.rewrites + sum(map(abs, record.growth.values())))
            for k, record in enumerate(self._records)
            if record.has_changed or record.has_failed or record.step in doubtful
        }
        if not weights:
            return list(range(len(self._records)))[:_PASSES_IN_SIGHT]
        return sorted(sorted(weights, key=weights.__getitem__, reverse=True)[:_PASSES_IN_SIGHT])

    def _others_title(self, positions: Sequence[int]) -> str:
        records = [self._records[k] for k in positions]
        counts = {
            "changed less": sum(record.has_changed for record in records),
            "changed nothing": sum(record.has_run and not record.has_changed for record in records),
            "did not run": sum(not record.has_run for record in records),
        }
        return "Other passes: " + ", ".join(f"{count} {state}" for state, count in counts.items() if count)

    def _pass(self, position: int) -> _Markup:
        record, seconds = self._records[position], self._seconds[position]
        cells = [
            _tag("span", position + 1, class_="comment"),
            _tag("code", f"--{record.step.name}"),
            _tag("span", outcome(record) if record.has_run else "did not run", class_=record.has_failed and "failed"),
            _tag("span", f"{self._counts[position + 1]:,}"),
            _tag("span", _duration(seconds)),
            _tag("meter", value=f"{seconds / (sum(self._seconds) or 1):.3f}"),
            self._verdict(record.step) if self._watch.checks else "",
        ]
        return _tag("details", _tag("summary", *cells, class_="pass"), _tag("section", *self._section(record)))

    def _verdict(self, step: Pass) -> _Markup:
        verdicts = {comparison.verdict for checked, comparison in self._watch.checks if checked is step}
        worst = max(verdicts, key=BY_GRAVITY.index, default="")
        return _tag("span", worst or "not checked", class_=worst or "comment")

    def _section(self, record: PassRecord) -> Iterator[_Markup]:
        step, watch = record.step, self._watch
        if str(step) != step.name:
            yield _tag("p", _tag("code", step))
        checks = [
            (_tag("span", comparison.verdict, class_=comparison.verdict), comparison.summary)
            for checked, comparison in watch.checks
            if checked is step
        ]
        shown = {"Result checks": Table(("Verdict", "Detail"), checks), **tables(record)}
        for title, table in shown.items():
            if table.rows:
                yield _fold(title, _table(table), is_open=len(table.rows) <= _LONGEST_OPEN)
        if "Ops added and removed" not in shown and (growth := growth_table(record.growth)).rows:
            yield _fold("Ops added and removed", _table(growth))
        if remarks := [each for origin, each in watch.diagnostics if origin is step and each.severity != "error"]:
            is_urgent = any(each.severity == "warning" for each in remarks)
            yield _fold(counted(len(remarks), "message"), _messages(remarks), is_open=is_urgent or len(remarks) < 10)
        yield from (_diff(diff) for diff in watch.diffs if diff.step is step)


def _duration(seconds: float) -> str:
    return f"{1000 * seconds:.1f} ms" if seconds < 1 else f"{seconds:,.2f} s"


def _fold(title: str, *content: _Markup, is_open: bool = False) -> _Markup:
    return _tag("details", _tag("summary", title), *content, open=is_open and "open")


def _table(table: Table) -> _Markup:
    def row(kind: str, cells: Iterable[object]) -> _Markup:
        texts = [f"{cell:,}" if type(cell) is int else cell for cell in cells]
        return _tag("tr", *(_tag(kind, text, class_=style) for text, style in zip(texts, styles, strict=True)))

    styles = ["numeric" if table.is_numeric(k) else "" for k in range(len(table.columns))]
    rows = [row("th", table.columns), *(row("td", cells) for cells in table.rows)]
    return _tag("div", _tag("table", *rows), class_="scroll")


def _messages(diagnostics: Iterable[Diagnostic]) -> _Markup:
    return _tag("pre", *(line for diagnostic in diagnostics for line in _message_lines(diagnostic)))


def _message_lines(diagnostic: Diagnostic) -> Iterator[_Markup]:
    """A message wraps. The line of input below it does not, so that the caret keeps its place."""
    message, *excerpt = str(diagnostic._replace(notes=())).split("\n")
    yield _tag("span", message, class_=f"message {diagnostic.severity}")
    yield from (_tag("span", line, class_="comment") for line in excerpt)
    for note in diagnostic.notes:
        yield from _message_lines(note)


def _diff(diff: Diff) -> _Markup:
    lines = [_diff_line(line) for line in diff.lines[:_LONGEST_DIFF]]
    if rest := len(diff.lines) - len(lines):
        lines.append(_tag("span", f"... and {rest:,} more lines, which --print-diff shows", class_="hunk"))
    added, removed = (sum(line[0] == sign for line in diff.lines) for sign in "+-")
    title = f"Diff of {diff.scope}: +{added:,} \N{MINUS SIGN}{removed:,}"
    return _fold(title, _tag("pre", *lines, class_="diff"), is_open=len(lines) <= _LONGEST_OPEN)


def _diff_line(line: str) -> _Markup:
    kind = LINE_KINDS.get(line[0], "")
    pieces = [(line, "")] if kind == "hunk" else [(line[0], ""), *highlight(shortened(line[1:]))]
    return _tag("span", *(_tag("span", text, class_=style) if style else text for text, style in pieces), class_=kind)
