"""The standard streams of the process, made so that a reader who has left changes neither the work nor the status."""

from __future__ import annotations

import os
import sys
from io import BufferedWriter, FileIO, TextIOWrapper
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


class _Outlet(FileIO):
    """Drops all that follows a failed write. A failure of the forgiven kind is not even raised."""

    def __init__(self, descriptor: int, forgiven: type[OSError]) -> None:
        super().__init__(descriptor, "w", closefd=False)
        self._forgiven = forgiven
        self._has_failed = False

    def write(self, data: ReadableBuffer, /) -> int:
        if not self._has_failed:
            try:
                return super().write(data)
            except OSError as fault:
                self._has_failed = True
                if not isinstance(fault, self._forgiven):
                    raise
        return memoryview(data).nbytes


def guard_standard_streams() -> None:
    """Messages may be lost for any reason, but output only because nobody reads it. A full disk is an error."""
    # The next file to be opened would take a closed stream's number. Opened the wrong way, these still fail as closed.
    for stream, wrong_way in (sys.stdin, os.O_WRONLY), (sys.stdout, os.O_RDONLY), (sys.stderr, os.O_RDONLY):
        if stream is None:
            os.open(os.devnull, wrong_way)
    sys.stdin = sys.stdin or TextIOWrapper(FileIO(0, closefd=False), "utf-8")
    sys.stdout = _guarded(sys.stdout, 1, BrokenPipeError)
    sys.stderr = _guarded(sys.stderr, 2, OSError)


def _guarded(stream: TextIO | None, descriptor: int, forgiven: type[OSError]) -> TextIO:
    outlet = BufferedWriter(_Outlet(descriptor, forgiven))
    return TextIOWrapper(outlet, stream.encoding if stream else "utf-8", "backslashreplace", line_buffering=True)
