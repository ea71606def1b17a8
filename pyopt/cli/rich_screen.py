"""Colours, tables and the progress bar. Text reaches rich only as segments and `Text`, never as markup."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from functools import cache
from typing import Final, TextIO

from rich import box, progress, table
from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style
from rich.text import Text

from pyopt.cli.screen import Screen, harmless
from pyopt.cli.syntax import Piece, highlight
from pyopt.support.diagnostics import printable
from pyopt.support.tables import Table

# Only the terminal's own eight colours, which suit its background.
_STYLES: Final = {
    "strong": "bold",
    "error": "bold red",
    "warning": "bold magenta",
    "remark": "bold blue",
    "note": "bold cyan",
    "caret": "bold green",
    "added": "green",
    "removed": "red",
    "hunk": "cyan",
    "comment": "dim",
    "string": "green",
    "value": "cyan",
    "symbol": "bold yellow",
    "alias": "yellow",
    "type": "blue",
    "op": "bold",
    "number": "magenta",
}

_LONGEST_HIGHLIGHTED: Final = 1 << 20


@cache
def _console(is_stderr: bool) -> Console:
    """One for each stream, so that messages appear above the progress bar."""
    return Console(
        stderr=is_stderr,
        force_terminal=True,
        color_system="standard",
        no_color=False,
        soft_wrap=True,
        markup=False,
        emoji=False,
        highlight=False,
    )


class RichScreen(Screen):
    def __init__(self, stream: TextIO) -> None:
        super().__init__(stream)
        self._console = _console(stream is sys.stderr)

    def table(self, shown: Table, /) -> None:
        drawn = table.Table(box=box.ROUNDED, border_style="dim")
        for k, title in enumerate(shown.columns):
            drawn.add_column(
                Text(printable(title)), justify="right" if shown.is_numeric(k) else "left", overflow="fold"
            )
        for row in shown.cells():
            drawn.add_row(*map(Text, row))
        self._console.print(drawn, soft_wrap=False)

    def ir(self, chunks: Iterable[bytes | memoryview]) -> None:
        pending: list[Piece] = []
        for text in map(harmless, chunks):
            pending += highlight(text) if len(text) <= _LONGEST_HIGHLIGHTED else [(text, "")]
            if text.endswith("\n"):  # The progress bar would overwrite part of a line.
                self._write(pending)
                pending = []
        self._write(pending)

    def _write(self, pieces: Iterable[Piece]) -> None:
        if segments := [Segment(text, Style.parse(_STYLES[kind]) if kind else None) for text, kind in pieces]:
            self._console.print(Segments(segments), end="")


def progress_bar() -> progress.Progress:
    """It leaves no trace, and standard output stays where it was."""
    return progress.Progress(
        progress.SpinnerColumn(),
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TimeElapsedColumn(),
        console=_console(True),
        transient=True,
        redirect_stdout=False,
    )
