"""One run of `pyopt-reduce`."""

from __future__ import annotations

import shlex
import time
from collections.abc import Callable

import click

from pyopt import ir
from pyopt.asm import PrintOptions, print_file
from pyopt.cli import streams
from pyopt.cli.files import read_source, write_output
from pyopt.cli.opt.flags import Flags
from pyopt.cli.opt.pipelines import read_pipeline, spell_settings
from pyopt.cli.opt.targets import is_input
from pyopt.cli.progress import Progress
from pyopt.equivalence.checker import ResultChecker
from pyopt.equivalence.verdicts import Comparison
from pyopt.ir import Operation
from pyopt.passmanager import Instrument, Nest, Pass
from pyopt.passmanager.passes import spell_value
from pyopt.passmanager.reproducers import take_recipe
from pyopt.reading import read_file
from pyopt.reduce.failures import FailingCommand, FailingPipeline, Step
from pyopt.reduce.search import Reducer
from pyopt.support.diagnostics import PyoptError, counted
from pyopt.support.writing import is_stream, require_writable
from pyopt.verifier import Verifier


class Job:
    def __init__(self, flags: Flags, test: str | None) -> None:
        if not flags.output or flags.output == "-" or is_stream(flags.output):
            raise click.UsageError("give -o FILE, which is rewritten as the program shrinks")
        if is_input(flags, flags.output):
            raise click.UsageError("-o would replace the input; write to another file")
        if bool(test) == bool(flags.pipelines or flags.run_reproducer):
            raise click.UsageError("give either the passes that fail or --test COMMAND")
        if flags.split_marker:
            raise click.UsageError("it shrinks one module; copy the chunk that fails to a file of its own")
        require_writable(flags.output)
        self._flags, self._output, self._test = flags, flags.output, test
        self._start = time.monotonic()
        self._progress = Progress()
        self._saved_command: str | None = None
        """Shows the failure of the file on disk. While passes are being dropped, the current ones may not."""

    def run(self) -> int:
        try:
            with self._progress.showing():
                trials = self._shrink(*self._first_failure())
        except KeyboardInterrupt:
            if self._saved_command:
                self._conclude(f"Interrupted. The smallest so far is in {self._output}.")
            raise
        self._conclude(f"Wrote {self._output} after {counted(trials, 'trial')}.")
        return 0

    def _first_failure(self) -> tuple[Operation, str]:
        flags = self._flags
        file = read_file(Verifier(), read_source(flags.input), allow_unregistered=flags.allow_unregistered)
        root, recipe = file.root, take_recipe(file) if flags.run_reproducer else None
        if self._test:
            self._subject: FailingCommand | FailingPipeline = FailingCommand(_words(self._test))
        else:
            texts = [recipe.pipeline, *flags.pipelines] if recipe else flags.pipelines
            pipeline = read_pipeline(flags, texts, root.name)
            self._subject = FailingPipeline(pipeline, self._checker if flags.verify_results else None)
        self._progress.activity = "Running the whole input"
        failure = self._subject.failure(ir.clone(root))
        if failure is None:
            hint = "" if flags.verify_results else "; for a changed result, add --verify-results"
            raise PyoptError(f"the run does not fail, so there is nothing to keep{hint}")
        streams.err().text(f"Keeping this failure: {failure}", "strong")
        return root, failure

    def _shrink(self, root: Operation, failure: str) -> int:
        """Returns the number of trials."""
        self._save(root, "to start with")
        if isinstance(self._subject, FailingPipeline):
            self._progress.activity = "Dropping passes"
            root = self._subject.drop_passes(root, failure)
            self._drop_given_inputs(root, failure)
            self._save(root, f"kept {' '.join(self._pass_flags())}")

        def fails(candidate: Operation) -> bool:
            self._progress.activity = f"Trial {reducer.trials:,}, with {counted(len(candidate.walk()) - 1, 'op')}"
            return self._subject.failure(candidate) == failure

        reducer = Reducer(root, fails, lambda title: self._save(reducer.best, title))
        reducer.run()
        return reducer.trials

    def _conclude(self, summary: str) -> None:
        streams.err().text(f"{summary} To see it fail, run:", "strong")
        streams.err().text(f"  {self._saved_command}")

    def _drop_given_inputs(self, root: Operation, failure: str) -> None:
        """Inputs that were given would tie the signature down."""
        flags = self._flags
        given = flags.entry, flags.inputs
        flags.entry, flags.inputs = None, ()
        if any(given) and self._subject.failure(ir.clone(root)) != failure:
            flags.entry, flags.inputs = given

    def _checker(self, on_check: Callable[[Pass, Comparison], None]) -> Instrument:
        flags = self._flags
        return ResultChecker(
            on_check,
            entry=flags.entry,
            inputs=flags.inputs,
            seed=flags.seed,
            max_steps=flags.max_steps,
            rtol=flags.rtol,
            atol=flags.atol,
        )

    def _save(self, root: Operation, news: str) -> None:
        heading = " ".join(f"// {self._command('%s')}".splitlines())
        write_output(self._output, [f"{heading}\n".encode("utf-8", "surrogateescape"), _briefly(root)])
        self._saved_command = self._command(shlex.quote(self._output))
        size = counted(len(root.walk()) - 1, "op")
        streams.err().text(f"{time.monotonic() - self._start:6.1f} s {size:>10}  {news}")

    def _command(self, path: str) -> str:
        if self._test:
            return self._test.replace("%s", path) if "%s" in self._test else f"{self._test} {path}"
        return f"pyopt {path} {shlex.join([*spell_settings(self._flags), *self._pass_flags()])}"

    def _pass_flags(self) -> list[str]:
        assert isinstance(self._subject, FailingPipeline)
        return [_spell_step(step) for step in self._subject.steps]


def _words(command: str) -> list[str]:
    try:
        return shlex.split(command)
    except ValueError as fault:
        raise click.UsageError(f"--test: {fault}") from None


def _spell_step(step: Step) -> str:
    """As a flag, with only the options that were set, where that says all."""
    if isinstance(step, Nest) and step.is_implicit:
        return _spell_step(step.steps[0])
    if isinstance(step, Nest) or str(step) != Pass.__str__(step):
        return f"--pass-pipeline={step}"
    options = [(key, getattr(step, each.name), each.default) for key, each in step.options().items()]
    settings = " ".join(f"{key}={spell_value(value)}" for key, value, default in options if value != default)
    return f"--{step.name}={settings}" if settings else f"--{step.name}"


def _briefly(root: Operation) -> bytes:
    """With no aliases, and with no module around one function, unless something would be lost."""
    if any(
        isinstance(each, ir.DenseResource) for op in root.walk() for each in (*op.props.values(), *op.attrs.values())
    ):
        return b"".join(print_file(root, PrintOptions()))
    members = root.children()
    is_bare = len(members) == 1 and members[0].name != root.name and not root.props and not root.attrs
    lines = b"".join(print_file(root, PrintOptions(local_scope=True))).strip().split(b"\n")
    return b"".join(line.removeprefix(b"  ") + b"\n" for line in lines[1:-1]) if is_bare else b"\n".join([*lines, b""])
