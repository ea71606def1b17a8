"""Everything that a command shows. In a pipe it is plain text; on a terminal `rich_screen` colours it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Final, TextIO

from pyopt.cli.syntax import LINE_KINDS, Piece
from pyopt.support.diagnostics import Diagnostic, printable
from pyopt.support.tables import Table

_LONGEST_DIFF_LINE: Final = 1000
_OBEYED = "[\x00-\x08\x0b-\x1f\x7f-\x9f]"


class Screen:
    """No character that a terminal would obey gets through, except in IR that goes to a file or a pipe."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def text(self, text: str, kind: str = "") -> None:
        self._write([(f"{printable(line)}\n", kind) for line in text.split("\n")])

    def diagnostic(self, diagnostic: Diagnostic) -> None:
        for each in (diagnostic, *diagnostic.notes):
            headline, *excerpt = str(each._replace(notes=())).split("\n")
            place, severity, message = headline.partition(f"{each.severity}: ")
            self._write([(place, "strong"), (severity, each.severity), (f"{message}\n", "strong")])
            self._write(zip([f"{line}\n" for line in excerpt], ["", "caret"], strict=False))

    def diff(self, lines: Iterable[str]) -> None:
        self._write([(f"{shortened(line)}\n", LINE_KINDS.get(line[0], "")) for line in lines])

    def table(self, table: Table, /) -> None:
        self.text(str(table))

    def ir(self, chunks: Iterable[bytes | memoryview]) -> None:
        if self._stream.isatty():
            self._write((harmless(chunk), "") for chunk in chunks)
        else:
            self._stream.flush()
            self._stream.buffer.writelines(chunks)
            self._stream.buffer.flush()

    def _write(self, pieces: Iterable[Piece]) -> None:
        self._stream.writelines(text for text, _ in pieces)
        self._stream.flush()


def harmless(chunk: bytes | memoryview) -> str:
    return re.sub(_OBEYED, "?", str(chunk, "utf-8", "replace"))


def shortened(line: str) -> str:
    return printable(line if len(line) <= _LONGEST_DIFF_LINE else f"{line[:_LONGEST_DIFF_LINE]}...")
