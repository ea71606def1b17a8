"""Golden-file tests for pytest. Turn them on with `-p pyopt.pytest_plugin`; `--bless` rewrites the expected text.

A test is a `NAME.mlir` whose first line is `// RUN: pyopt %s FLAGS`. Its output must equal `NAME.expected.mlir` and
read back, and each pass must keep its results, unless a `// NO-RESULTS: reason` line says that they cannot be had.
Each `// EVAL: @function(inputs) == results` must hold before and after the passes.
"""

from __future__ import annotations

import json
import re
import shlex
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from difflib import unified_diff
from io import BytesIO, TextIOWrapper
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

import numpy as np
import pytest

import pyopt
from pyopt import plugins
from pyopt.cli.files import SPLIT_MARKER
from pyopt.cli.opt.command import main

_RUN: Final = re.compile(r"// RUN: pyopt %s(.*)")
_EVAL: Final = re.compile(r"\s*@(\S+?)\((.*)\) == (.*)")
_READING_FLAGS: Final = ("--split-input-file", "--allow-unregistered-dialect", "--load-dialect-plugin=")
_MARKER: Final = f"{SPLIT_MARKER}\n"


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--bless", action="store_true", help="rewrite the expected text of golden tests")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
    if file_path.suffix != ".mlir":
        return None
    with file_path.open(encoding="utf-8-sig", errors="replace") as file:
        return _GoldenFile.from_parent(parent, path=file_path) if _RUN.match(file.readline()) else None


class _GoldenFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield _Golden.from_parent(self, name="golden")


class _Golden(pytest.Item):
    def runtest(self) -> None:
        source = self.path.read_text("utf-8-sig")
        flags = [word.replace("%S", str(self.path.parent)) for word in shlex.split(_RUN.findall(source)[0])]
        with plugins.scope(), TemporaryDirectory() as scratch:
            text = _output_of(self.path, *flags)
            if "// NO-RESULTS:" not in source and "expected-error" not in source:
                _output_of(self.path, *flags, "--verify-results", is_checked=True)
            for call in re.findall(r"// EVAL:(.*)", source):
                _check_call(call, source, text)
            self._compare(text)
            if text and not any(flag.startswith("--mlir-") for flag in flags):
                _check_round_trip(text, Path(scratch), [flag for flag in flags if flag.startswith(_READING_FLAGS)])

    def _compare(self, text: str) -> None:
        expected = self.path.with_suffix(".expected.mlir")
        if text and self.config.getoption("--bless"):
            expected.write_text(text, "utf-8", newline="\n")
        _require_same(expected.read_text("utf-8-sig") if expected.exists() else "", text, expected.name)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        return str(excinfo.value) if excinfo.errisinstance(pyopt.PyoptError) else super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.path.name


def _output_of(path: Path, *flags: str, is_checked: bool = False) -> str:
    """The chunks that were printed. Those with an expected error print nothing."""
    out, err = (TextIOWrapper(BytesIO(), "utf-8") for _ in range(2))
    with redirect_stdout(out), redirect_stderr(err):
        status = main([str(path), *flags])
    for stream in out, err:
        stream.seek(0)
    if status or (is_checked and " is unchecked: " in err.read()):
        err.seek(0)
        pytest.fail(err.read(), pytrace=False)
    return _MARKER.join(filter(None, re.split(f"(?m)^{_MARKER}", out.read())))


def _require_same(want: str, got: str, name: str) -> None:
    if want != got:
        pytest.fail("".join(unified_diff(want.splitlines(True), got.splitlines(True), name, "pyopt")), pytrace=False)


def _check_round_trip(text: str, scratch: Path, flags: list[str]) -> None:
    custom, generic = scratch / "custom.mlir", scratch / "generic.mlir"
    custom.write_text(text, "utf-8")
    generic.write_text(_output_of(custom, *flags, "--mlir-print-op-generic"), "utf-8")
    for path in custom, generic:
        _require_same(text, _output_of(path, *flags), f"before reading {path.name}")


def _check_call(call: str, *files: str) -> None:
    if not (parts := _EVAL.fullmatch(call)):
        pytest.fail(f"expected `// EVAL: @function(inputs) == results`, but got `{call.strip()}`", pytrace=False)
    entry, inputs, results = parts[1], _values(parts[2]), _values(parts[3])
    for text in files:
        chunk = next((each for each in text.split(_MARKER) if f"@{entry}(" in each), text)
        for got, want in zip(pyopt.evaluate(chunk, *inputs, entry=entry), results, strict=True):
            if repr(got.tolist()) != repr(np.asarray(want, got.dtype).tolist()):  # A NaN equals a NaN; -0.0 is not 0.0.
                pytest.fail(f"{call.strip()} does not hold: got {got.tolist()}", pytrace=False)


def _values(text: str) -> list[Any]:
    """Numbers and lists as JSON has them, with `nan` and `inf` besides."""
    values: list[Any] = json.loads(f"[{text.replace('nan', 'NaN').replace('inf', 'Infinity')}]")
    return values
