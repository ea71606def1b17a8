"""One run of `pyopt-run`."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from time import process_time

import click

from pyopt import ir
from pyopt.cli.command import report
from pyopt.cli.files import read_source, write_output
from pyopt.cli.run.expectations import hold_against, load_expected
from pyopt.cli.statuses import DIFFERENT, UNSURE
from pyopt.equivalence.inputs import entry_of, from_command_line, run_program
from pyopt.equivalence.modules import compare_modules
from pyopt.equivalence.programs import Program
from pyopt.equivalence.verdicts import Terms
from pyopt.interp import Array, Outcome, spell_array
from pyopt.interp.array_files import encode_array
from pyopt.interp.runs import Setting
from pyopt.ir import Operation
from pyopt.reading import read_file
from pyopt.support.diagnostics import counted, printable
from pyopt.support.writing import require_writable, write_file
from pyopt.verifier import Verifier


@dataclass
class Running:
    file: str
    entry: str | None
    inputs: Sequence[str]
    seed: int | None
    output_dir: str | None
    native: bool
    timeout: float | None
    benchmark: int | None
    expected: Sequence[str]
    other: str | None
    exact: bool
    rtol: float | None
    atol: float | None
    max_steps: int
    traceback: bool

    def run(self) -> int:
        self._check_flags()
        if self.other is not None:
            return self._compare(_read(self.file), _read(self.other))
        expected = load_expected(self.expected)
        program = entry_of(_read(self.file), self.entry)
        if self.native:
            from pyopt.equivalence.natively import Compiled

            program = Compiled(program, self.timeout)
        inputs, outcome = run_program(program, from_command_line(self.inputs), self.seed, self.max_steps)
        findings = hold_against(outcome, expected, self.rtol, self.atol) if self.expected else []
        lines = [finding.text for finding in findings]
        if self.benchmark:
            lines.append(self._times(program, inputs, self.benchmark))
        self._show(outcome, lines)
        return 0 if all(finding.is_met for finding in findings) else 1

    def _check_flags(self) -> None:
        is_comparing = self.other is not None
        if is_comparing and self.output_dir is not None:
            raise click.UsageError("--compare writes no results, so it cannot take --output-dir")
        if is_comparing and (self.expected or self.benchmark):
            raise click.UsageError("--compare takes no --expect and no --benchmark")
        if self.exact and not is_comparing:
            raise click.UsageError("--exact needs --compare")
        if (self.rtol is not None or self.atol is not None) and not (is_comparing or self.expected):
            raise click.UsageError("--rtol and --atol need --compare or --expect")
        if self.timeout and not self.native:
            raise click.UsageError("--timeout needs --native; --max-steps limits the interpreter")
        if self.native:
            from pyopt.native.executable import require_available

            require_available("--native")

    def _times(self, program: Program, inputs: Sequence[Array], count: int) -> str:
        """Compiled code is timed in its own process, without the transfer of its arrays."""
        seconds = []
        for _ in range(count):
            start = process_time()
            run = program.run(inputs, Setting(self.max_steps)).run
            seconds.append(run.seconds if self.native else process_time() - start)
        return f"{counted(count, 'call')}: best {1e3 * min(seconds):.3f} ms, median {1e3 * median(seconds):.3f} ms"

    def _show(self, outcome: Outcome, lines: list[str]) -> None:
        """Lines about the results take their place."""
        if self.output_dir is not None:
            _save(outcome, Path(self.output_dir))
        elif not lines:
            lines = _results(outcome)
        sys.stderr.write(_as_text("".join(outcome.run.logged)))
        write_output("-", [_as_text("".join([*outcome.run.printed, *(f"{line}\n" for line in lines)])).encode()])

    def _compare(self, before: Operation, after: Operation) -> int:
        terms = Terms(
            self.exact,
            self.seed or 0,
            self.max_steps,
            self.rtol,
            self.atol,
            is_native=self.native,
            timeout=self.timeout,
        )
        comparison = compare_modules(before, after, terms, self.entry, from_command_line(self.inputs) or None)
        for diagnostic in comparison.diagnostics:
            report(diagnostic)
        write_output("-", [f"{printable(str(comparison))}\n".encode()])
        return {"same": 0, "different": DIFFERENT}.get(comparison.verdict, UNSURE)


def _results(outcome: Outcome) -> list[str]:
    """A test program, which takes nothing and prints by itself, ends with its bare status, as under mlir-runner."""
    type = outcome.function.function_type
    if not type.inputs and type.results in ((ir.i32,), (ir.i64,)) and any(outcome.run.printed):
        return [str(outcome.outputs[0].data.values)]
    return [spell_array(each.data.values, each.type) for each in outcome.outputs]


def _as_text(printed: str) -> str:
    return "\n".join(map(printable, printed.split("\n")))


def _save(outcome: Outcome, folder: Path) -> None:
    """Whatever can be refused is, before the first file changes."""
    contents = {}
    for k, output in enumerate(outcome.outputs):
        path = folder / f"output{k}.npy"
        require_writable(str(path))
        contents[str(path)] = encode_array(path, output.data.values)
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in contents.items():
        write_file(name, [content])


def _read(path: str) -> Operation:
    """An op of an unknown dialect is an error only if it has to run."""
    return read_file(Verifier(), read_source(path), allow_unregistered=True).root
