"""Reading the input and writing the output."""

from __future__ import annotations

import os
import re
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from pyopt.cli import streams
from pyopt.support.diagnostics import Diagnostic, PyoptError
from pyopt.support.source import Source

SPLIT_MARKER = "// -----"


def read_source(path: str) -> Source:
    if path == "-":
        return Source(sys.stdin.buffer.read(), "<stdin>")
    return Source(read_bytes(path), path)


def read_bytes(path: str) -> bytes:
    with _explained(path, "cannot read this file"), open(path, "rb") as file:
        return file.read()


def split_spans(text: str, marker: str) -> list[tuple[int, int]]:
    """Where each chunk between the markers starts and ends."""
    edges = [edge for match in re.finditer(f"{re.escape(marker)}-*", text) for edge in match.span()]
    return list(zip([0, *edges[1::2]], [*edges[::2], len(text)], strict=True))


def write_output(path: str, chunks: Iterable[bytes | memoryview]) -> None:
    """A file is replaced in one step, so a failure leaves the old one whole, and it may be the input too."""
    if path == "-":
        streams.out().ir(chunks)
        return
    with _explained(path, "cannot write this file"):
        if os.path.exists(path) and not os.path.isfile(path):  # A device or a pipe must stay what it is.
            with open(path, "wb") as file:
                file.writelines(chunks)
        else:
            _replace_file(os.path.realpath(path), chunks)


def _replace_file(path: str, chunks: Iterable[bytes | memoryview]) -> None:
    draft = os.path.join(os.path.dirname(path), f".pyopt-{os.urandom(6).hex()}")
    try:
        with open(draft, "xb") as file:
            file.writelines(chunks)
        with suppress(FileNotFoundError):
            os.chmod(draft, stat.S_IMODE(os.stat(path).st_mode))
        os.replace(draft, path)
    finally:
        with suppress(FileNotFoundError):
            os.unlink(draft)


@contextmanager
def _explained(path: str, failure: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as fault:
        raise PyoptError(Diagnostic(f"{failure}: {fault.strerror}", file=path)) from None
