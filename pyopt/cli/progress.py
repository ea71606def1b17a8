"""A progress bar, for a run that takes long enough to wonder about."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread
from time import monotonic
from typing import Final

from pyopt.cli import streams
from pyopt.support.diagnostics import printable

_PATIENCE: Final = 1.0
_TICK: Final = 0.1


class Progress:
    def __init__(self) -> None:
        self.activity = "Reading"
        self.done = 0
        self.total: int | None = None
        """An estimate, which `done` may pass."""

    @contextmanager
    def showing(self) -> Iterator[None]:
        """Only a terminal shows it."""
        if not (streams.is_styled(sys.stderr) and sys.stderr.isatty()):
            yield
            return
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
        task = bar.add_task(printable(self.activity), total=None)
        bar.tasks[0].start_time = start
        with bar:
            while not has_ended.wait(_TICK):
                total = self.total and max(self.total, self.done + 1)
                bar.update(task, description=printable(self.activity), completed=self.done, total=total)
