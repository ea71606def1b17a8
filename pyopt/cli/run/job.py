"""One run of `pyopt-run`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import click

from pyopt.cli.command import report
from pyopt.cli.files import read_source, write_output
from pyopt.cli.statuses import DIFFERENT, UNSURE
from pyopt.equivalence.inputs import from_command_line, run_entry
from pyopt.equivalence.modules import compare_modules
from pyopt.equivalence.verdicts import Terms
from pyopt.interp import Outcome, spell_array
from pyopt.interp.array_files import encode_array
from pyopt.ir import Operation
from pyopt.reading import read_file
from pyopt.support.diagnostics import printable
from pyopt.support.writing import require_writable, write_file
from pyopt.verifier import Verifier


@dataclass
class Running:
    file: str
    entry: str | None
    inputs: Sequence[str]
    seed: int | None
    output_dir: str | None
    other: str | None
    exact: bool
    rtol: float | None
    atol: float | None
    max_steps: int
    traceback: bool

    def run(self) -> int:
        if self.other is not None:
            if self.output_dir is not None:
                raise click.UsageError("--compare writes no results, so it cannot take --output-dir")
            return self._compare(_read(self.file), _read(self.other))
        if self.exact or self.rtol is not None or self.atol is not None:
            raise click.UsageError("--exact, --rtol and --atol need --compare")
        self._show(run_entry(_read(self.file), self.entry, from_command_line(self.inputs), self.seed, self.max_steps))
        return 0

    def _show(self, outcome: Outcome) -> None:
        lines = ["".join(outcome.run.printed)]
        if self.output_dir is None:
            lines += [f"{spell_array(each.data.values, each.type)}\n" for each in outcome.outputs]
        else:
            _save(outcome, Path(self.output_dir))
        write_output("-", ["\n".join(map(printable, text.split("\n"))).encode() for text in lines])

    def _compare(self, before: Operation, after: Operation) -> int:
        terms = Terms(self.exact, self.seed or 0, self.max_steps, self.rtol, self.atol)
        comparison = compare_modules(before, after, terms, self.entry, from_command_line(self.inputs) or None)
        for diagnostic in comparison.diagnostics:
            report(diagnostic)
        write_output("-", [f"{printable(str(comparison))}\n".encode()])
        return {"same": 0, "different": DIFFERENT}.get(comparison.verdict, UNSURE)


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
