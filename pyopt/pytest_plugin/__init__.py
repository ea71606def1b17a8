"""Golden-file tests for pytest. Turn them on with `-p pyopt.pytest_plugin`; `--bless` rewrites the expected text.

Each `// RUN: pyopt %s FLAGS` line of a `NAME.mlir` is a test. Unless it pipes into FileCheck, its output must equal
`NAME.expected.mlir` and read back. Each pass must keep its results, unless a `// NO-RESULTS: reason` line says
that they cannot be had. A check that is inconclusive fails, unless a `// MAY-BE-INCONCLUSIVE: reason` line allows it.
Each `// EVAL: @function(inputs) == results` must hold before and after the passes.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from difflib import unified_diff
from pathlib import Path
from typing import Any, Final

import numpy as np
import pytest

import pyopt
from pyopt import plugins
from pyopt.cli.files import SPLIT_MARKER
from pyopt.cli.statuses import UNSURE
from pyopt.interp.arguments import read_numbers
from pyopt.pytest_plugin.run_lines import Command, RunLine, find_run_lines, parse_pipe
from pyopt.support.diagnostics import Invalid

_EVAL: Final = re.compile(r"\s*@(\S+?)\((.*)\) == (.*)")
_READING_FLAGS: Final = ("--split-input-file", "--allow-unregistered-dialect", "--load-dialect-plugin=")
_MARKER: Final = f"{SPLIT_MARKER}\n"
_EXCUSE: Final = re.compile(r"// MAY-BE-INCONCLUSIVE:[ \t]*\S")
_IF_INCONCLUSIVE: Final = (
    "Such a check cannot fail. Let the results depend on the arguments, or say why they do not in a line "
    "`// MAY-BE-INCONCLUSIVE: reason`."
)


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--bless", action="store_true", help="rewrite the expected text of golden tests")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
    if file_path.suffix != ".mlir":
        return None
    is_ours = any(re.search(r"\bpyopt\b", line.text) for line in _run_lines(file_path))
    return _GoldenFile.from_parent(parent, path=file_path) if is_ours else None


def _run_lines(path: Path) -> list[RunLine]:
    source = path.read_text("utf-8-sig", "replace")
    return list(find_run_lines(source)) if "RUN" in source else []


class _GoldenFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        goldens = 0
        for line in _run_lines(self.path):
            if re.search(r"\|\s*(not\s+)?FileCheck", line.text):
                yield _Run.from_parent(self, name=f"line{line.number}", line=line, expected=None)
                continue
            goldens += 1
            number = f".{goldens}" if goldens > 1 else ""
            expected = self.path.with_suffix(f"{number}.expected.mlir")
            yield _Run.from_parent(self, name=f"golden{number}", line=line, expected=expected)


class _Run(pytest.Item):
    def __init__(self, *, line: RunLine, expected: Path | None, **settings: Any) -> None:
        """Without a file of `expected` text, FileCheck is the judge."""
        super().__init__(**settings)
        self._line = line
        self._expected = expected

    def runtest(self) -> None:
        try:
            commands = parse_pipe(self._line.text, self.path)
        except Invalid as fault:
            pytest.fail(f"{self.path}:{self._line.number}: cannot run this line: {fault}", pytrace=False)
        source = self.path.read_text("utf-8-sig", "replace")
        has_results = "// NO-RESULTS:" not in source and "expected-error" not in source
        piped = b""
        with plugins.scope():
            for command in commands:
                given, piped = piped, command.output(piped)
                if has_results and command.program == "pyopt" and not command.must_fail:
                    self._check_results(command, given, source)
                if command is _last_pyopt(commands):
                    self._check_output(command, source, _chunks(piped))

    def _check_results(self, command: Command, given: bytes, source: str) -> None:
        """Tests that were written for FileCheck often hold functions that cannot run, so there only a change fails."""
        status, _, err = Command("pyopt", [*command.arguments, "--verify-results"]).run(given)
        if status not in (0, UNSURE) or (" is unchecked: " in err and self._expected):
            pytest.fail(err, pytrace=False)
        if " is inconclusive: " in err and self._expected and not _EXCUSE.search(source):
            pytest.fail(f"{err}{_IF_INCONCLUSIVE}", pytrace=False)

    def _check_output(self, command: Command, source: str, text: str) -> None:
        is_ir = not (command.must_fail or command.joins_errors)
        if is_ir:
            for call in re.findall(r"// EVAL:(.*)", source):
                _check_call(call, source, text)
        if self._expected:
            self._compare(self._expected, text)
            if text and is_ir and not any(flag.startswith("--mlir-") for flag in command.arguments):
                _check_round_trip(text, [flag for flag in command.arguments if flag.startswith(_READING_FLAGS)])

    def _compare(self, expected: Path, text: str) -> None:
        if text and self.config.getoption("--bless"):
            expected.write_text(text, "utf-8", newline="\n")
        _require_same(expected.read_text("utf-8-sig") if expected.exists() else "", text, expected.name)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        return str(excinfo.value) if excinfo.errisinstance(pyopt.PyoptError) else super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._line.number - 1, f"{self.path.name}:{self._line.number}"


def _last_pyopt(commands: list[Command]) -> Command:
    return [command for command in commands if command.program == "pyopt"][-1]


def _chunks(output: bytes) -> str:
    """The chunks that were printed. Those with an expected error print nothing."""
    return _MARKER.join(filter(None, re.split(f"(?m)^{_MARKER}", output.decode(errors="replace"))))


def _require_same(want: str, got: str, name: str) -> None:
    if want != got:
        pytest.fail("".join(unified_diff(want.splitlines(True), got.splitlines(True), name, "pyopt")), pytrace=False)


def _check_round_trip(text: str, flags: list[str]) -> None:
    generic = _chunks(Command("pyopt", [*flags, "--mlir-print-op-generic"]).output(text.encode()))
    for syntax, printed in ("custom", text), ("generic", generic):
        again = _chunks(Command("pyopt", flags).output(printed.encode()))
        _require_same(text, again, f"before reading {syntax} syntax")


def _check_call(call: str, *files: str) -> None:
    if not (parts := _EVAL.fullmatch(call)):
        pytest.fail(f"expected `// EVAL: @function(inputs) == results`, but got `{call.strip()}`", pytrace=False)
    entry, inputs, results = parts[1], read_numbers(f"[{parts[2]}]"), read_numbers(f"[{parts[3]}]")
    for text in files:
        chunk = next((each for each in text.split(_MARKER) if f"@{entry}(" in each), text)
        for got, want in zip(pyopt.evaluate(chunk, *inputs, entry=entry), results, strict=True):
            if repr(got.tolist()) != repr(np.asarray(want, got.dtype).tolist()):  # A NaN equals a NaN; -0.0 is not 0.0.
                pytest.fail(f"{call.strip()} does not hold: got {got.tolist()}", pytrace=False)
