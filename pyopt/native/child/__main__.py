"""Loads one image, and answers requests to call it. Standard input is the connection to pyopt."""

from __future__ import annotations

import os
import resource
import signal
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, Final

from pyopt.native.child.program import Program
from pyopt.native.messages import Loaded, Missing, Rejected
from pyopt.support.limits import MAX_NATIVE_OUTPUT, NATIVE_STACK_BYTES

_SECONDS_BETWEEN_LOOKS: Final = 0.5


def _serve(connection: Connection[Any, Any]) -> None:
    with suppress(EOFError, ConnectionError):
        image = connection.recv()
        try:
            program = Program(image)
        except LookupError as missing:
            connection.send(Missing(missing.args[0]))
        except RuntimeError as refusal:
            connection.send(Rejected(str(refusal)))
        else:
            del image
            connection.send(Loaded(program.code))
            while True:
                connection.send(program.call(connection.recv()))


def _main() -> None:
    parent, connection = os.getppid(), Connection(os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    for limit, most in (resource.RLIMIT_CORE, 0), (resource.RLIMIT_FSIZE, MAX_NATIVE_OUTPUT):
        with suppress(ValueError):  # It is lower already.
            resource.setrlimit(limit, (most, most))
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    threading.stack_size(NATIVE_STACK_BYTES)
    server = threading.Thread(target=_serve, args=[connection], daemon=True)
    server.start()
    while server.is_alive() and os.getppid() == parent:  # An endless loop must not outlive pyopt.
        server.join(_SECONDS_BETWEEN_LOOKS)
    os._exit(0)


if __name__ == "__main__":
    _main()
