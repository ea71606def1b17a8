"""LLVM 22 prints the expected text of the golden files as pyopt does. `pyopt.pytest_plugin` runs the files."""

import pytest
from environment import TESTDATA, mlir_opt, needs_llvm

READING = ("--split-input-file", "--allow-unregistered-dialect")


def is_like_llvm(expected):
    """A file opts out with `// UNLIKE-LLVM: the reason`."""
    return "// UNLIKE-LLVM:" not in expected.with_suffix("").with_suffix(".mlir").read_text("utf-8")


@needs_llvm
@pytest.mark.parametrize(
    "expected",
    [each for each in sorted(TESTDATA.rglob("*.expected.mlir")) if is_like_llvm(each)],
    ids=lambda path: path.relative_to(TESTDATA).as_posix(),
)
def test_llvm_prints_the_expected_text_alike(cli, expected):
    text = expected.read_text("utf-8")
    for flags in READING, (*READING, "--mlir-print-op-generic"):
        assert cli(*flags, stdin=text).out == mlir_opt(text, *flags)
