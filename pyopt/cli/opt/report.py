"""`--report`: a run as one HTML page, which has no script and loads nothing."""

from __future__ import annotations

import html
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from typing import Final

from pyopt import __version__
from pyopt.cli.opt.explanation import growth_table, outcome, tables
from pyopt.cli.opt.watch import Watch
from pyopt.cli.screen import Table, shortened
from pyopt.cli.syntax import LINE_KINDS, highlight
from pyopt.equivalence.verdicts import BY_GRAVITY
from pyopt.passmanager import Pass
from pyopt.passmanager.history import Diff, PassRecord
from pyopt.support.diagnostics import Diagnostic, counted, printable

_LONGEST_DIFF: Final = 5000
_LONGEST_OPEN: Final = 60
"""Lines or rows. What is longer starts folded."""


class _Markup(str):
    """HTML. Any other string is text, and `_tag` escapes it."""


def _tag(name: str, *children: object, **attributes: object) -> _Markup:
    given = {key.rstrip("_"): value for key, value in attributes.items() if value not in (False, "")}
    listed = "".join(f' {key}="{html.escape(str(value))}"' for key, value in given.items())
    content = "".join(each if isinstance(each, _Markup) else html.escape(printable(str(each))) for each in children)
    return _Markup(f"<{name}{listed}>{content}</{name}>")


def render_report(name: str, watches: Sequence[Watch]) -> str:
    body = [_tag("h1", name), _tag("p", f"What pyopt {__version__} did to this file.")]
    for k, watch in enumerate(watches):
        body += [_tag("h2", f"The chunk at line {watch.first_line}")] * (len(watches) > 1)
        body += _Chunk(watch, f"chunk{k}").parts()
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
    def __init__(self, watch: Watch, label: str) -> None:
        assert watch.history and watch.timer
        self._watch = watch
        self._first_count = watch.history.first_count
        self._seconds = watch.timer.seconds
        self._records = {f"{label}-pass{k}": record for k, record in enumerate(watch.history.records.values())}

    def parts(self) -> Iterator[_Markup]:
        if errors := [each for _, each in self._watch.diagnostics if each.severity == "error"]:
            yield _messages(errors)
        if self._records:
            yield self._overview()
        elif not errors:
            yield _tag("p", "No pass was given.")
        for label, record in self._records.items():
            if record.has_run:
                yield _tag("section", *self._section(record), id=label)

    def _overview(self) -> _Markup:
        total = sum(self._seconds[record.step] for record in self._records.values())
        rows: list[Sequence[object]] = []
        count = self._first_count
        for label, record in self._records.items():
            name, seconds = f"--{record.step.name}", self._seconds[record.step]
            before, count = count, count + record.growth.total()
            rows.append(
                [
                    _tag("a", name, href=f"#{label}") if record.has_run else name,
                    _tag(
                        "span",
                        outcome(record) if record.has_run else "did not run",
                        class_="failed" * record.has_failed,
                    ),
                    before,
                    count,
                    self._verdict(record.step),
                    f"{1000 * seconds:,.1f} ms",
                    _tag("meter", value=f"{seconds / (total or 1):.3f}"),
                ]
            )
        return _table(Table(("Pass", "Outcome", "Ops before", "Ops after", "Results", "Time", "Share"), rows))

    def _verdict(self, step: Pass) -> _Markup:
        verdicts = {comparison.verdict for checked, comparison in self._watch.checks if checked is step}
        worst = max(verdicts, key=BY_GRAVITY.index, default="")
        return _tag("span", worst or "not checked", class_=worst or "comment")

    def _section(self, record: PassRecord) -> Iterator[_Markup]:
        step, watch = record.step, self._watch
        yield _tag("h2", f"--{step.name}")
        yield _tag("p", _tag("code", step), f" \N{EM DASH} {outcome(record)}")
        checks = [
            (_tag("span", comparison.verdict, class_=comparison.verdict), comparison)
            for checked, comparison in watch.checks
            if checked is step
        ]
        shown = {"Result checks": Table(("Verdict", "Detail"), checks), **tables(record)}
        for title, table in shown.items():
            if table.rows:
                yield _fold(title, _table(table), is_open=len(table.rows) <= _LONGEST_OPEN)
        if record.findings and (growth := growth_table(record.growth)).rows:
            yield _fold("Ops added and removed", _table(growth), is_open=False)
        if remarks := [each for origin, each in watch.diagnostics if origin is step and each.severity != "error"]:
            is_urgent = any(each.severity == "warning" for each in remarks)
            yield _fold(counted(len(remarks), "message"), _messages(remarks), is_open=is_urgent or len(remarks) < 10)
        yield from (_diff(diff) for diff in watch.diffs if diff.step is step)


def _fold(title: str, content: _Markup, *, is_open: bool) -> _Markup:
    return _tag("details", _tag("summary", title), content, open=is_open and "open")


def _table(table: Table) -> _Markup:
    def row(kind: str, cells: Iterable[object]) -> _Markup:
        texts = [f"{cell:,}" if type(cell) is int else cell for cell in cells]
        return _tag("tr", *(_tag(kind, text, class_=style) for text, style in zip(texts, styles, strict=True)))

    styles = ["numeric" * table.is_numeric(k) for k in range(len(table.columns))]
    rows = [row("th", table.columns), *(row("td", cells) for cells in table.rows)]
    return _tag("div", _tag("table", *rows), class_="scroll")


def _messages(diagnostics: Iterable[Diagnostic]) -> _Markup:
    lines = [
        _tag("span", line, class_="" if k else diagnostic.severity)
        for diagnostic in diagnostics
        for k, line in enumerate(str(diagnostic).split("\n"))
    ]
    return _tag("pre", *lines)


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
