"""A sample of the corpus gives its recorded results natively, and LLVM reads the IR that pyopt writes for it."""

import re
import subprocess
from importlib import import_module

import numpy as np
import pytest
from environment import SHARED, needs_corpus, needs_llvm

import pyopt
from pyopt.native.emit import emit_llvm

pytestmark = [needs_corpus, needs_llvm]


def sample(folder, every):
    return sorted((SHARED / "corpus" / folder).glob("*.mlir"))[::every]


@pytest.fixture
def scoreboard(monkeypatch):
    monkeypatch.syspath_prepend(SHARED / "tools")
    return import_module("conformance")


def assert_llvm_reads(path):
    code = b"".join(emit_llvm(pyopt.optimize(path, "lower-to-llvm").op))
    imported = subprocess.run(["mlir-translate-22", "--import-llvm"], input=code, capture_output=True)
    assert imported.returncode == 0, imported.stderr


def test_the_corpus_is_there():
    assert sample("tosa", 1) and sample("programs", 1)


@pytest.mark.parametrize("path", sample("tosa", 61) + sample("models", 5)[1:], ids=lambda path: path.stem)
def test_results(scoreboard, path):
    with pyopt.compile(path, entry="main") as function:
        results = function(*map(np.load, scoreboard.recorded(path, "input")))
    assert scoreboard.value_difference(path, results) is None
    assert_llvm_reads(path)


@pytest.mark.parametrize("path", sample("programs", 17), ids=lambda path: path.stem)
def test_printed_text(run, path):
    status, out, err = run(path.read_text(), "-", "--native")
    assert status == 0, err
    if re.sub(r"0x[0-9a-f]+", "0x", out) != path.with_suffix(".expected.txt").read_text():
        assert "undefined" in run(path.read_text(), "-")[2], "only uninitialised memory may print otherwise"
    assert_llvm_reads(path)
