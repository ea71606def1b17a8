"""A progress bar, for a run that takes long enough to wonder about."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread
from time import monotonic
from typing import Final

from pyopt.ir import Operation, symbol_name
from pyopt.passmanager import Instrument, Nest, Pass
from pyopt.support.diagnostics import printable

_PATIENCE: Final = 1.0
_TICK: Final = 0.1


class Progress(Instrument):
    def __init__(self) -> None:
        self._activity = "Reading"
        self._done = 0
        self._total: int | None = None

    def before_pipeline(self, pipeline: Nest, root: Operation) -> None:
        anchors = sum(bool(op.regions) for op in root.children())
        runs = sum(len(step.passes()) * anchors if isinstance(step, Nest) else 1 for step in pipeline.steps)
        self._done, self._total = 0, runs + 1

    def before_pass(self, step: Pass, op: Operation) -> None:
        self._done += 1
        self._activity = printable(f"--{step.name}{f' on @{name}' if (name := symbol_name(op)) else ''}")

    def after_pipeline(self, pipeline: Nest, root: Operation) -> None:
        self._activity = "Printing"

    @contextmanager
    def showing(self) -> Iterator[None]:
        has_ended = Event()
        painter = Thread(target=self._paint, args=(has_ended, monotonic()), daemon=True)
        painter.start()
        try:
            yield
        finally:
            has_ended.set()
            painter.join()

    def _paint(self, has_ended: Event, start: float) -> None:
        if has_ended.wait(_PATIENCE):
            return
        from pyopt.cli.rich_screen import progress_bar

        bar = progress_bar()
        task = bar.add_task(self._activity, total=None)
        bar.tasks[0].start_time = start
        with bar:
            while not has_ended.wait(_TICK):
                total = self._total and max(self._total, self._done + 1)  # Passes may add functions.
                bar.update(task, description=self._activity, completed=self._done, total=total)
