"""Reading the input and writing the output."""

from __future__ import annotations

import os
import re
import sys
from io import FileIO

from pyopt.cli import streams
from pyopt.support.source import BYTECODE_MAGIC, Source
from pyopt.support.writing import Chunks, explained, write_file

SPLIT_MARKER = "// -----"

_LEAST_MAPPED_BYTES = 1 << 24


def read_source(path: str) -> Source:
    if path == "-":
        with explained("<stdin>", "cannot read this file"):
            return Source(sys.stdin.buffer.read(), "<stdin>")
    with explained(path, "cannot read this file"), open(path, "rb", buffering=0) as file:
        if file.seekable() and (_starts_as_bytecode(file) or _is_worth_mapping(file)):
            from mmap import ACCESS_READ, mmap

            return Source(mmap(file.fileno(), 0, access=ACCESS_READ), path)  # Weights are never copied.
        return Source(file.read(), path)


def _starts_as_bytecode(file: FileIO) -> bool:
    start = file.read(len(BYTECODE_MAGIC))
    file.seek(0)
    return start == BYTECODE_MAGIC


def _is_worth_mapping(file: FileIO) -> bool:
    """Copying a model's text takes a quarter of a run. On Windows, though, a mapped file could not be replaced."""
    return os.name == "posix" and os.fstat(file.fileno()).st_size >= _LEAST_MAPPED_BYTES


def read_bytes(path: str) -> bytes:
    with explained(path, "cannot read this file"), open(path, "rb") as file:
        return file.read()


def split_spans(text: str, marker: str) -> list[tuple[int, int]]:
    """Where each chunk between the markers starts and ends."""
    edges = [edge for match in re.finditer(f"{re.escape(marker)}-*", text) for edge in match.span()]
    return list(zip([0, *edges[1::2]], [*edges[::2], len(text)], strict=True))


def write_output(path: str, chunks: Chunks) -> None:
    if path == "-":
        with explained("<stdout>", "cannot write this file"):
            streams.out().ir(chunks)
    else:
        write_file(path, chunks)
