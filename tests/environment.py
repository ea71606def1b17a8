"""Where the tests' data is, and the marks for tests that need more than this repository."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
TESTDATA = ROOT / "testdata"
SHARED = ROOT.parent / "shared"
MLIR_OPT = "mlir-opt-22"

# CI sets this, so that a missing tool fails there and is not skipped.
_MAY_SKIP = not os.environ.get("PYOPT_TEST_EVERYTHING")


def is_missing(found):
    return _MAY_SKIP and not found


needs_llvm = pytest.mark.skipif(is_missing(shutil.which(MLIR_OPT)), reason=f"needs {MLIR_OPT} on PATH")
needs_chromium = pytest.mark.skipif(is_missing(shutil.which("chromium")), reason="needs chromium on PATH")
needs_corpus = pytest.mark.skipif(is_missing(SHARED.is_dir()), reason="needs the corpus in ../shared")


def mlir_opt(text, *flags):
    done = subprocess.run([MLIR_OPT, *flags], input=text, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout
