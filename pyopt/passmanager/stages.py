"""A pass that runs a script works in stages, one for each op of the script that may change the program."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from pyopt.ir import Operation

_WATCHER: ContextVar[Callable[[Operation], None]] = ContextVar("watcher of stages")


def end_stage(script_op: Operation) -> None:
    """Say that this op has made its changes."""
    if watcher := _WATCHER.get(None):
        watcher(script_op)


@contextmanager
def watching_stages(watcher: Callable[[Operation], None]) -> Iterator[None]:
    token = _WATCHER.set(watcher)
    try:
        yield
    finally:
        _WATCHER.reset(token)
