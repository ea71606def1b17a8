"""The text of golden files. `pytest --bless` rewrites what is expected."""

import re

import pytest
from environment import mlir_opt, needs_llvm
from golden import GOLDENS


def output_of(cli, golden):
    """The chunks that were printed. Those with an expected error print nothing."""
    status, out, err = cli(golden.path, *golden.flags)
    assert (status, err) == (0, "")
    return "// -----\n".join(chunk for chunk in re.split(r"(?m)^// -----\n", out) if chunk)


@pytest.mark.parametrize("golden", GOLDENS, ids=str)
def test_prints_the_expected_text_and_reads_it_back(cli, golden, request):
    text = output_of(cli, golden)
    if text and request.config.getoption("--bless"):
        golden.expected.write_text(text, "utf-8")
    assert text == (golden.expected.read_text("utf-8") if golden.expected.exists() else "")
    if text and not any(flag.startswith("--mlir-") for flag in golden.flags):
        generic = cli(*golden.reading_flags, "--mlir-print-op-generic", stdin=text).out
        assert cli(*golden.reading_flags, stdin=text) == (0, text, "")
        assert cli(*golden.reading_flags, stdin=generic) == (0, text, "")


@needs_llvm
@pytest.mark.parametrize(
    "golden", [each for each in GOLDENS if each.expected.exists() and not each.directives("UNLIKE-LLVM")], ids=str
)
def test_llvm_prints_the_expected_text_alike(cli, golden):
    """A file opts out with `// UNLIKE-LLVM: the reason`."""
    text = golden.expected.read_text("utf-8")
    for flags in golden.reading_flags, [*golden.reading_flags, "--mlir-print-op-generic"]:
        assert cli(*flags, stdin=text).out == mlir_opt(text, *flags)
