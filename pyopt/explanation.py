"""`--explain`: what each pass rewrote, and why it left the rest."""

from __future__ import annotations

import math
import os
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from heapq import nsmallest
from typing import Final, NamedTuple

from pyopt.ir import Location, Operation, Origin, diagnose
from pyopt.passmanager import Nest
from pyopt.passmanager.history import History, PassRecord
from pyopt.support.diagnostics import counted, did_you_mean, printable
from pyopt.support.tables import Table

_PLACES_SHOWN: Final = 3


class Line(NamedTuple):
    text: str
    kind: str = ""

    def __str__(self) -> str:
        return printable(self.text)


class Explainer(History):
    leftovers: Table | None = None

    def after_pipeline(self, pipeline: Nest, root: Operation) -> None:
        names = {step.name for step in self.records}
        if any(name.endswith("-to-llvm") for name in names):
            self.leftovers = _leftovers_table(root, names)

    def parts(self) -> Iterator[Line | Table]:
        for record in self.records.values():
            if record.has_run:
                yield from _explain_pass(record)
        if self.leftovers and self.leftovers.rows:
            yield Line("Not yet in the llvm dialect:", "strong")
            yield self.leftovers
        yield from (Line(note, "comment") for note in self.footnotes())

    def footnotes(self) -> Iterator[str]:
        for name in self.why_not:
            if name not in self.names_tried:
                yield f"No pattern or op named '{name}' was tried{did_you_mean(name, self.names_tried) or '.'}"
        if not self.why_not and any(record.unasked for record in self.records.values()):
            yield "--why-not OP or --why-not PATTERN says why a canonicalization did not apply."


def _explain_pass(record: PassRecord) -> Iterator[Line | Table]:
    found = tables(record)
    yield Line(f"--{record.step.name}: {outcome(record)}", "strong" if record.has_changed or found else "")
    for title, table in found.items():
        yield Line(f"{title}:")
        yield table
    if found:
        yield Line("")


def outcome(record: PassRecord) -> str:
    growth = record.growth.total()
    size = f"{counted(abs(growth), 'op')} {'more' if growth > 0 else 'fewer'}" if growth else "as many ops as before"
    changes = f"{counted(record.rewrites, 'rewrite') if record.rewrites else 'changed the IR'}, {size}"
    if record.has_failed:
        return "failed"
    return changes if record.has_changed else "changed nothing"


def tables(record: PassRecord) -> dict[str, Table]:
    """By title, with what changed first. An op that has a row in one of the pass's own tables is not listed again."""
    found = {title: _own_table(record, title) for title in dict.fromkeys(row.table for row in record.rows)}
    tabulated = {row.loc for row in record.rows}
    rewritten, left = [], []
    for finding, all_places in sorted(record.findings.items(), key=lambda item: -len(item[1])):
        if places := [place for place in all_places if place not in tabulated]:
            if finding.reason is None:
                rewritten.append((len(places), finding.op_name, finding.pattern, _listed(places)))
            else:
                left.append((len(places), finding.op_name, f"{finding.pattern}: {finding.reason}", _listed(places)))
    found["Rewritten"] = Table(("Ops", "Name", "By", "At"), rewritten)
    if not record.rewrites and not record.rows:  # No pattern made the changes.
        found["Ops added and removed"] = growth_table(record.growth)
    found["Left alone"] = Table(("Ops", "Name", "Why", "At"), left)
    return {title: table for title, table in found.items() if table.rows}


def growth_table(growth: Counter[str]) -> Table:
    changed = [(name, count) for name, count in sorted(growth.items()) if count]
    return Table(("Name", "Added", "Removed"), [(name, max(count, 0), max(-count, 0)) for name, count in changed])


def _leftovers_table(root: Operation, passes_run: Collection[str]) -> Table:
    """What a pipeline that lowers to LLVM has left behind."""
    from pyopt.conversions.to_llvm.leftovers import find_leftovers

    leftovers, rows = find_leftovers(root), []
    for (name, flag), ops in leftovers.items():
        if flag is None:
            advice = "no pass lowers it"
        elif name == "builtin.unrealized_conversion_cast" and len(leftovers) > 1:
            advice = f"{flag}, once the rest is lowered"
        elif flag.removeprefix("--").partition("=")[0] in passes_run:
            advice = f"{flag}, which ran too early or left it alone"
        else:
            advice = flag
        rows.append((len(ops), name, advice, _listed([op.loc for op in ops])))
    return Table(("Ops", "Name", "Needs", "At"), rows)


def _own_table(record: PassRecord, title: str) -> Table:
    rows = [row for row in record.rows if row.table == title]
    columns = list(dict.fromkeys(column for row in rows for column in row.cells))
    cells = [[_listed([row.loc]), *(row.cells.get(column, "") for column in columns)] for row in rows]
    return Table(["At", *columns], cells)


def _listed(origins: Sequence[Origin]) -> str:
    """`in.mlir:4:8, 5:8, 9:3 and 2 more`"""
    distinct = list(dict.fromkeys(origins))
    places = sorted(map(_place, nsmallest(_PLACES_SHOWN, distinct, key=_input_order)))
    texts, last_file = [], None
    for file, line, column in places:
        prefix = "" if file == last_file else f"{file}:"
        texts.append(f"{prefix}{line}:{column}" if file else "unknown")
        last_file = file
    return ", ".join(texts) + (f" and {len(distinct) - len(places):,} more" if len(distinct) > len(places) else "")


def _input_order(origin: Origin) -> float:
    """Cheaper than a line number. What is not in the input's text comes last."""
    return math.inf if isinstance(origin, Location) else origin.offset


def _place(origin: Origin) -> tuple[str, int, int]:
    located = diagnose(origin, "")
    return os.path.basename(located.file or ""), located.line, located.column
