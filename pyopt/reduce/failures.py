"""What it means to fail in the same way, for a pipeline of pyopt's and for any other command."""

from __future__ import annotations

import re
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from pyopt import ir
from pyopt.asm import PrintOptions, print_file
from pyopt.equivalence.verdicts import Comparison
from pyopt.ir import Operation
from pyopt.passmanager import Instrument, Nest, Pass, PassManager
from pyopt.rewrite import Journal
from pyopt.support.diagnostics import Diagnostic, PyoptError
from pyopt.verifier import Verifier

Step = Pass | Nest
"""One pass, perhaps inside nests."""

Checker = Callable[[Callable[[Pass, Comparison], None]], Instrument]
"""Makes the instrument of `--verify-results`, given what it is to tell of each check."""

_PATIENCE: Final = 10
"""A command may take so many times as long as it did on the whole input, and so many seconds more."""


def gist(message: str) -> str:
    """A message without the numbers, types, names and lists that change as a program shrinks."""
    count = 1
    while count:
        message, count = re.subn(r"<[^<>]*>|\[[^\[\]]*\]", "", message)
    return re.sub(r"[%@^][\w.$-]+|-?\b[0-9][\w.+-]*", "_", message)


class _Mismatch(Exception):
    pass


class FailingPipeline:
    def __init__(self, pipeline: Nest, checker: Checker | None) -> None:
        self.steps = single_steps(pipeline)
        self.checker = checker
        self._anchor = pipeline.anchor
        self._reached = 0
        """How many steps were started in the latest run."""

    def failure(self, root: Operation) -> str | None:
        """How the steps fail on the module, which they change."""
        errors: list[Diagnostic] = []
        try:
            with Journal(lambda each: errors.append(each) if each.severity == "error" else None).recording():
                for count, step in enumerate(self.steps, 1):
                    self._reached = count
                    self._run([step], root, [self.checker(_stop_at_mismatch)] if self.checker else [])
        except _Mismatch as mismatch:
            return str(mismatch)
        except PyoptError as error:
            errors += error.diagnostics
        if not errors:
            return None
        blame = [note.message for note in errors[0].notes if note.message.endswith("made this invalid IR")]
        return ": ".join([*blame, gist(errors[0].message.partition("\n")[0])])

    def drop_passes(self, root: Operation, failure: str) -> Operation:
        """Just after a run has failed, keep the fewest steps that do. Returns the module as those before leave it."""
        self.steps = self.steps[: self._reached]
        for start in reversed(range(1, len(self.steps))):
            with suppress(PyoptError):
                advanced = ir.clone(root)
                self._run(self.steps[:start], advanced, [])
                if self._still_fails(self.steps[start:], advanced, failure):
                    root = advanced
                    break
        for step in self.steps[:-1]:
            self._still_fails([each for each in self.steps if each is not step], root, failure)
        return root

    def _still_fails(self, steps: list[Step], root: Operation, failure: str) -> bool:
        """If so, these become the steps."""
        former, self.steps = self.steps, steps
        if self.failure(ir.clone(root)) != failure:
            self.steps = former
        return self.steps is steps

    def _run(self, steps: Sequence[Step], root: Operation, instruments: Sequence[Instrument]) -> None:
        PassManager(instruments, verifier=Verifier()).run(Nest(self._anchor, list(steps)), root)


def _stop_at_mismatch(step: Pass, comparison: Comparison) -> None:
    if comparison.verdict == "different":
        raise _Mismatch(f"--{step.name} changes a result")


def single_steps(nest: Nest) -> list[Step]:
    steps: list[Step] = []
    for step in nest.steps:
        if isinstance(step, Nest):
            steps += [Nest(step.anchor, [each], step.is_implicit) for each in single_steps(step)]
        else:
            steps.append(step)
    return steps


class FailingCommand:
    def __init__(self, words: Sequence[str]) -> None:
        """The name of a file takes the place of each `%s`, or else comes last. No shell is involved."""
        self._words = words if any("%s" in word for word in words) else [*words, "%s"]
        self._timeout: float | None = None

    def failure(self, root: Operation) -> str | None:
        """The command's status and, unless that is 0, its first error."""
        with TemporaryDirectory(prefix="pyopt-reduce-") as folder:
            path = Path(folder, "candidate.mlir")
            path.write_bytes(b"".join(print_file(root, PrintOptions())))
            command, start = [word.replace("%s", str(path)) for word in self._words], time.monotonic()
            try:
                done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=self._timeout)
            except subprocess.TimeoutExpired:
                return None
        self._timeout = self._timeout or _PATIENCE * (time.monotonic() - start + 1)
        ending = f"ends by signal {-done.returncode}" if done.returncode < 0 else f"exits with status {done.returncode}"
        text = done.stderr.decode("utf-8", "replace").replace(folder, "")
        error = re.search(r"(?:error|ERROR|Assertion)\b:? .*", text) if done.returncode else None
        return f"the command {ending}" + (f", saying {gist(error[0])}" if error else "")
