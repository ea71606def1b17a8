"""`--expect` and `--update`: the output, checked against a golden file."""

from __future__ import annotations

import os

from pyopt.cli import streams
from pyopt.cli.command import report
from pyopt.cli.files import read_bytes, write_output
from pyopt.passmanager.diffs import unified_diff
from pyopt.support.diagnostics import Diagnostic


def check_golden(path: str, actual: bytes, *, update: bool) -> bool:
    """Whether the file now holds the output. Git may have given its lines other ends, which do not count."""
    expected = read_bytes(path).replace(b"\r\n", b"\n") if os.path.exists(path) else None
    if expected == actual:
        return True
    if update:
        write_output(path, [actual])
        report(Diagnostic("created" if expected is None else "updated", "note", path))
    elif expected is None:
        report(Diagnostic("there is no such golden file; --update creates it", file=path))
    else:
        report(Diagnostic("the output differs from this file; --update rewrites it", file=path))
        streams.err().diff([f"--- {path}", "+++ output", *unified_diff(_lines(expected), _lines(actual))])
    return update


def _lines(text: bytes) -> list[str]:
    return text.decode("utf-8", "surrogateescape").split("\n")
