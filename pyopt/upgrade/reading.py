"""The way in for every file."""

from __future__ import annotations

from typing import Any

from pyopt.asm import FileParser, ParsedFile
from pyopt.support.source import Source
from pyopt.verifier import Verifier


def read_file(verifier: Verifier, source: Source, start: int = 0, end: int | None = None, **options: Any) -> ParsedFile:
    """Parse and verify. The options are those of `FileParser`."""
    file = FileParser(source, start, end, **options).parse_file()
    verifier.verify(file.root)
    return file
