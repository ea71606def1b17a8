"""`--mlir-timing` and `--mlir-pass-statistics`, in mlir-opt's formats."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from time import perf_counter
from typing import Literal, NamedTuple

from pyopt.ir import Operation
from pyopt.passmanager.manager import Instrument
from pyopt.passmanager.passes import Pass
from pyopt.passmanager.pipeline import Nest
from pyopt.support.diagnostics import PyoptError

Display = Literal["tree", "list"]

_RULE = f"==={'-' * 73}==="


class Span(NamedTuple):
    name: str
    seconds: float
    parts: Sequence[Span] = ()


class Timer(Instrument):
    """Wall time since it was made. The time of a pass includes that of verifying its output."""

    def __init__(self) -> None:
        self.seconds: defaultdict[Pass | str, float] = defaultdict(float)
        self._pipeline = Nest()
        self._start = self._pass_start = perf_counter()

    @contextmanager
    def phase(self, name: Literal["Parser", "Output"]) -> Iterator[None]:
        start = perf_counter()
        try:
            yield
        finally:
            self.seconds[name] += perf_counter() - start

    def before_pipeline(self, pipeline: Nest, root: Operation) -> None:
        self._pipeline = pipeline

    def before_pass(self, step: Pass, op: Operation) -> None:
        self._pass_start = perf_counter()

    def after_pass(self, step: Pass, op: Operation) -> None:
        self.seconds[step] += perf_counter() - self._pass_start

    def after_failure(self, step: Pass, op: Operation, error: PyoptError) -> None:
        self.after_pass(step, op)

    def report(self, display: Display, *, as_json: bool = False) -> str:
        total = perf_counter() - self._start
        spans = self._spans(["Parser", *self._pipeline.steps, "Output"])
        rest = Span("Rest", total - sum(span.seconds for span in spans))
        if display == "list":
            spans = _ranked([Span("root", total, spans)])
        spans += [rest, Span("Total", total)]
        if as_json:
            return json.dumps([_as_json(span, total) for span in spans], indent=2)
        header = [_banner("Execution time report"), f"  Total Execution Time: {total:.4f} seconds", ""]
        return "\n".join([*header, "  ----Wall Time----  ----Name----", *_timing_rows(spans, total, "")])

    def _spans(self, steps: Iterable[Pass | Nest | str]) -> list[Span]:
        spans = []
        for step in steps:
            if isinstance(step, Nest):
                if parts := self._spans(step.steps):
                    spans.append(Span(f"'{step.anchor}' Pipeline", sum(part.seconds for part in parts), parts))
            elif step in self.seconds:
                spans.append(Span(step if isinstance(step, str) else step.title, self.seconds[step]))
        return spans


def _ranked(spans: list[Span]) -> list[Span]:
    totals: defaultdict[str, float] = defaultdict(float)
    for span in spans:
        totals[span.name] += span.seconds
        spans += span.parts
    return sorted((Span(*each) for each in totals.items()), key=lambda span: -span.seconds)


def _timing_rows(spans: Iterable[Span], total: float, indent: str) -> Iterator[str]:
    for span in spans:
        yield f"  {span.seconds:8.4f} ({100 * span.seconds / total:5.1f}%)  {indent}{span.name}"
        yield from _timing_rows(span.parts, total, indent + "  ")


def _as_json(span: Span, total: float) -> dict[str, object]:
    wall = {"duration": round(span.seconds, 4), "percentage": round(100 * span.seconds / total, 1)}
    passes = [*(_as_json(part, total) for part in span.parts), {}]  # mlir-opt ends each list with an empty object.
    return {"wall": wall, "name": span.name} | ({} if span.name in ("Rest", "Total") else {"passes": passes})


def statistics_report(pipeline: Nest, display: Literal["pipeline", "list"]) -> str:
    rows = _nested_statistics(pipeline, "") if display == "pipeline" else _merged_statistics(pipeline)
    return "\n".join([_banner("Pass statistics report"), *rows, ""])


def _nested_statistics(nest: Nest, indent: str) -> Iterator[str]:
    for step in nest.steps:
        if isinstance(step, Nest):
            yield f"{indent}'{step.anchor}' Pipeline"
            yield from _nested_statistics(step, indent + "  ")
        else:
            yield from _statistics_rows([step], indent)


def _merged_statistics(pipeline: Nest) -> Iterator[str]:
    counting = [step for step in pipeline.passes() if step.statistics()]
    for title in sorted({step.title for step in counting}):
        yield from _statistics_rows([step for step in counting if step.title == title], "  ")


def _statistics_rows(alike: Sequence[Pass], indent: str) -> Iterator[str]:
    statistics = sorted(alike[0].statistics(), key=lambda each: each.label)
    counts = {each: sum(getattr(step, each.name) for step in alike) for each in statistics}
    yield f"{indent}{alike[0].title}"
    for each in statistics:
        digits, width = len(str(max(counts.values()))), max(len(other.label) for other in statistics)
        yield f"{indent}  (S) {counts[each]:{digits}} {each.label:{width}} - {each.summary}"


def _banner(title: str) -> str:
    text = f"... {title} ..."
    return f"{_RULE}\n{' ' * ((80 - len(text)) // 2)}{text}\n{_RULE}"
