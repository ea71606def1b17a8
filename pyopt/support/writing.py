"""Writing a file so that it stays what it is, and no failure leaves half of it."""

from __future__ import annotations

import errno
import os
import re
import stat
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Final

from pyopt.support.diagnostics import Diagnostic, PyoptError

Chunks = Iterable[bytes | memoryview]

_MOST_LINKS: Final = 40
_ANY_WRITER: Final = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_ENDING_SIGNALS: Final = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")


def write_file(path: str, chunks: Chunks) -> None:
    """The chunks may be views of what was read from the same file."""
    require_writable(path)
    with explained(path, "cannot write this file"):
        if is_stream(path):
            _write_stream(path, chunks)
        else:
            _write_regular(os.path.realpath(path), chunks)


def require_writable(path: str) -> None:
    """A rename would get around all of this, and so would the superuser."""
    with explained(path, "cannot write this file"):
        if os.path.isdir(path) or os.path.basename(path) in ("", os.curdir, os.pardir):
            raise OSError(errno.EISDIR, "the name is that of a directory")
        if is_stream(path):
            return
        with suppress(FileNotFoundError):
            if not (os.stat(path).st_mode & _ANY_WRITER and os.access(path, os.W_OK)):
                raise OSError(errno.EACCES, "it is read-only")


def is_stream(path: str) -> bool:
    """Whether writing adds to what is there: a device, a pipe, or a file that this process has open."""
    return _descriptor(path) is not None or (os.path.exists(path) and not os.path.isfile(path))


@contextmanager
def explained(path: str, failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as fault:
        raise PyoptError(Diagnostic(f"{failure}: {fault.strerror}", file=path)) from None


def _descriptor(path: str) -> int | None:
    """The open file that `/dev/stdout` or `/dev/fd/3` stands for. To open it anew would lose its position."""
    for _ in range(_MOST_LINKS):
        folder, name = os.path.split(path)
        if re.fullmatch(rf"(/dev|/proc/{os.getpid()})/fd/[0-9]+", f"{os.path.realpath(folder)}/{name}"):
            return int(name)
        if not os.path.islink(path):
            break
        path = os.path.join(folder, os.readlink(path))
    return None


def _write_stream(path: str, chunks: Chunks) -> None:
    descriptor = _descriptor(path)
    with suppress(BrokenPipeError), open(path if descriptor is None else os.dup(descriptor), "wb") as stream:
        stream.writelines(chunks)


def _write_regular(path: str, chunks: Chunks) -> None:
    old = os.stat(path) if os.path.exists(path) else None
    draft = os.path.join(os.path.dirname(path), f".pyopt-{os.urandom(6).hex()}")
    with _signals_held() as signals:
        try:
            if _start_draft(draft, old):
                with open(draft, "ab") as file:
                    file.writelines(chunks)
                if not signals:
                    os.replace(draft, path)
            else:
                _overwrite(path, b"".join(chunks))
        finally:
            if os.path.exists(draft):
                os.unlink(draft)


def _start_draft(draft: str, old: os.stat_result | None) -> bool:
    """Whether a new file can take the place of the old one, with its links, its owner and its permissions."""
    if old is None:
        open(draft, "xb").close()
        return True
    if old.st_nlink > 1:
        return False
    try:
        open(draft, "xb").close()
        new = os.stat(draft)
        if (new.st_uid, new.st_gid) != (old.st_uid, old.st_gid):
            os.chown(draft, old.st_uid, old.st_gid)
        os.chmod(draft, stat.S_IMODE(old.st_mode))
    except PermissionError:
        return False
    return True


def _overwrite(path: str, content: bytes) -> None:
    """The file grows first, so that a full disk is met while the old content is whole."""
    size = os.path.getsize(path)
    try:
        with open(path, "ab") as file:
            file.write(memoryview(content)[size:])
    except OSError:
        os.truncate(path, size)
        raise
    with open(path, "r+b") as file:
        file.write(memoryview(content)[:size])
        file.truncate(len(content))


@contextmanager
def _signals_held() -> Iterator[list[int]]:
    """The signals that came to end the process. They take effect afterwards."""
    import signal  # Most runs write to a pipe.

    held: list[int] = []
    handlers = {}
    if threading.current_thread() is threading.main_thread():  # No other may set a handler.
        for number in (each for each in signal.Signals if each.name in _ENDING_SIGNALS):
            if signal.getsignal(number) in (signal.SIG_DFL, signal.default_int_handler):
                handlers[number] = signal.signal(number, lambda caught, _: held.append(caught))
    try:
        yield held
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for caught in held:
            signal.raise_signal(caught)
