"""A function that has been compiled for this machine."""

from __future__ import annotations

import os
import signal
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from threading import BoundedSemaphore
from typing import Final, NamedTuple

from pyopt import ir
from pyopt.interfaces.functions import Function
from pyopt.interp.faults import Aborted, Fault, LimitReached, Undefined, Unsupported
from pyopt.interp.numbers import Array
from pyopt.ir import Operation
from pyopt.native.images import build
from pyopt.native.marshalling import as_argument, from_memory, results_of
from pyopt.native.messages import Loaded, Missing, Request
from pyopt.native.worker import Died, Output, Worker
from pyopt.support.diagnostics import PyoptError
from pyopt.support.limits import MAX_NATIVE_OUTPUT

_LONGEST_QUOTE: Final = 300


class Crash(Undefined):
    """Only a program with undefined behaviour can do that."""

    kind = ""


class Abort(Aborted):
    kind = ""


class Result(NamedTuple):
    results: Sequence[Array]
    arguments: Mapping[int, Array]
    """The final contents of the memrefs that were asked for."""
    variables: Mapping[str, bytes]
    output: Output
    seconds: float


def is_available() -> bool:
    return os.name == "posix" and find_spec("llvmlite") is not None


def require_available(what: str) -> None:
    if os.name != "posix":
        raise PyoptError(f"{what} needs Linux or macOS")
    if not is_available():
        raise PyoptError(f"{what} needs llvmlite; install it with: pip install 'pyopt-mlir[native]'")


class Executable:
    """Calls from several threads run at once, each in a process of its own, unless they would share a variable."""

    def __init__(self, symbols: Sequence[Operation], entry: Function, signature: ir.FunctionType) -> None:
        """The signature is the entry's, or the one that it had before it was lowered."""
        self._entry = entry
        with self._blaming_entry():
            self._image, self._convention, self.has_state = build(symbols, entry, signature)
            self._idle = [self._start()]
        self._turns = BoundedSemaphore(1 if self.has_state else os.cpu_count() or 1)

    def call(
        self,
        inputs: Sequence[Array],
        *,
        read_back: Collection[int] = (),
        variables: Mapping[str, bytes] | None = None,
        timeout: float | None = None,
    ) -> Result:
        """With `variables`, the globals start anew, from those or else from their initial values."""
        slots = self._convention.arguments
        arguments = [as_argument(inputs[k], slot, is_read_back=k in read_back) for k, slot in enumerate(slots)]
        with self._blaming_entry(), self._worker() as worker:
            try:
                reply, output = worker.ask(Request(arguments, variables), timeout)
            except Died as death:
                raise _fault_of(death, timeout) from None
            if variables is not None and self.has_state:
                worker.close()
        final = {k: from_memory(memory, slots[k].type.element) for k, memory in reply.arguments.items()}
        return Result(results_of(reply, self._convention), final, reply.variables, output, reply.seconds)

    def close(self) -> None:
        """Ends the processes that are waiting. A later call starts another."""
        self._idle.clear()

    @contextmanager
    def _worker(self) -> Iterator[Worker]:
        with self._turns:
            worker = self._waiting() or self._start()
            yield worker
            self._idle.append(worker)

    def _waiting(self) -> Worker | None:
        with suppress(IndexError):
            while not (worker := self._idle.pop()).is_usable:
                pass
            return worker
        return None

    def _start(self) -> Worker:
        """The first one compiles, and the others get its object."""
        worker = Worker()
        try:
            answer, _ = worker.ask(self._image)
        except Died as death:
            raise Unsupported(
                f"could not be compiled, since LLVM {death.cause}{_quoted(death.output.logged, 0)}"
            ) from None
        if isinstance(answer, Loaded):
            self._image = self._image._replace(code=answer.code)
            return worker
        worker.close()
        if isinstance(answer, Missing):
            raise Unsupported(f"needs @{answer.name}, which is not in the module, the C library or the runner's")
        raise Unsupported(f"was refused by LLVM: {' '.join(answer.reason.split())[:_LONGEST_QUOTE]}")

    @contextmanager
    def _blaming_entry(self) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            fault.locate(self._entry)
            raise


def _fault_of(death: Died, timeout: float | None) -> Fault:
    if death.status is None:
        return LimitReached(f"was stopped after {timeout:g} s")
    if death.status == -signal.SIGXFSZ:
        return LimitReached(f"wrote more than {MAX_NATIVE_OUTPUT} bytes")
    last_words = _quoted(death.output.logged or death.output.printed, -1)
    if death.status == -signal.SIGABRT:
        return Abort(f"aborted{last_words}")
    advice = "; the interpreter can tell which op is at fault" if death.status < 0 else ""
    return Crash(f"{death.cause}{advice}")


def _quoted(text: str, line: int) -> str:
    return f": {text.strip().splitlines()[line][:_LONGEST_QUOTE]}" if text.strip() else ""
