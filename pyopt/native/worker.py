"""Pyopt's end of a process that runs compiled code."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from contextlib import ExitStack
from multiprocessing.connection import Pipe
from tempfile import TemporaryFile
from typing import IO, Any, Final, NamedTuple
from weakref import finalize

_ENVIRONMENT: Final = {
    "OPENBLAS_NUM_THREADS": "1",
    # Or each call would get its buffers from the system anew, and pay for every page.
    "MALLOC_MMAP_MAX_": "0",
    "MALLOC_TRIM_THRESHOLD_": str(1 << 32),
}


class Output(NamedTuple):
    printed: str
    logged: str


class Died(Exception):
    def __init__(self, status: int | None, output: Output) -> None:
        self.status, self.output = status, output
        """Without a status, its time ran out."""

    @property
    def cause(self) -> str:
        assert self.status is not None
        if self.status >= 0:
            return f"exited with status {self.status}"
        return f"crashed with {signal.Signals(-self.status).name} ({signal.strsignal(-self.status)})"


class Worker:
    """It ends when it is closed or dropped."""

    def __init__(self) -> None:
        resources, self._owner = ExitStack(), os.getpid()
        self.close = finalize(self, resources.close)
        self._connection, theirs = Pipe()
        resources.enter_context(self._connection)
        self._streams = [resources.enter_context(TemporaryFile(buffering=0)) for _ in Output._fields]  # noqa: SIM115
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-u", "-P", "-m", "pyopt.native.child"],
                stdin=theirs.fileno(),
                stdout=self._streams[0],
                stderr=self._streams[1],
                env={**_ENVIRONMENT, **os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
                start_new_session=True,  # A Ctrl-C is for pyopt to handle.
            )
        resources.callback(self._process.wait)
        resources.callback(self._process.kill)

    @property
    def is_usable(self) -> bool:
        """After a fork it belongs to the parent."""
        return self.close.alive and self._owner == os.getpid()

    def ask(self, message: object, timeout: float | None = None) -> tuple[Any, Output]:
        """The answer, and what was printed meanwhile. After any exception the worker is closed."""
        try:
            try:
                self._connection.send(message)
                if not self._connection.poll(timeout):
                    raise Died(None, self._output())
                return self._connection.recv(), self._output()
            except (EOFError, ConnectionError):
                raise Died(self._process.wait(), self._output()) from None
        except BaseException:
            self.close()
            raise

    def _output(self) -> Output:
        return Output(*map(_drained, self._streams))


def _drained(stream: IO[bytes]) -> str:
    """The two processes share the position in the file."""
    if not stream.tell():
        return ""
    stream.seek(0)
    data = stream.read()
    stream.seek(0)
    stream.truncate()
    return data.decode(errors="surrogateescape")
