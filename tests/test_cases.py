"""Edge cases, many of which LLVM 22 gets wrong. Each names its passes, and has its right results beside it.

A line `// MAY-REFUSE: reason` lets the passes end in a located error instead.
"""

import re
import shlex
import subprocess

import numpy as np
import pytest
from environment import MLIR_OPT, TESTDATA, needs_llvm

import pyopt

CASES = sorted((TESTDATA / "cases").glob("*.mlir"))
UPSTREAM_FLAGS = {
    "--winograd-conv2d": "--test-linalg-transform-patterns=test-winograd-conv2d",
    "--decompose-winograd-ops": "--test-linalg-transform-patterns=test-decompose-winograd-ops",
    "--tosa-to-linalg": None,
    "--lower-matrix-intrinsics": None,
    "--lower-vector-scan": "--test-vector-scan-lowering",
}
LOWERING = (
    "--pass-pipeline=builtin.module(func.func(tosa-optional-decompositions,tosa-to-scf,tosa-to-linalg-named,"
    "tosa-to-linalg,tosa-to-arith{include-apply-rescale=true},tosa-to-tensor))"
)
TOLERANCES = {"float16": 5e-2, "float32": 1e-3, "float64": 1e-10}


def recorded(case, role):
    count = len(list(case.parent.glob(f"{case.stem}.{role}*.npy")))
    return [np.load(case.with_suffix(f".{role}{k}.npy")) for k in range(count)]


def flags_in(source):
    return shlex.split(source.partition("// PASSES:")[2].partition("\n")[0])


def transformed(cli, case):
    source = case.read_text("utf-8")
    status, out, err = cli(case, *flags_in(source), *["--lower-tosa"] * ("tosa." in source))
    if status and "// MAY-REFUSE:" in source:
        assert re.search(r":\d+:\d+: error: ", err)
        return None
    assert status == 0, err
    return out


def assert_right(module, case):
    results = pyopt.evaluate(module, *recorded(case, "input"), entry="main")
    for got, want in zip(results, recorded(case, "expected"), strict=True):
        if tolerance := TOLERANCES.get(want.dtype.name):
            scale = np.abs(want[np.isfinite(want)]).max(initial=0)
            np.testing.assert_allclose(got, want, rtol=tolerance, atol=tolerance * scale / 10)
        else:
            np.testing.assert_array_equal(got.view(want.dtype), want)


@pytest.mark.parametrize("case", [each for each in CASES if recorded(each, "expected")], ids=lambda case: case.stem)
def test_results_are_right_before_and_after_the_passes(cli, case):
    assert_right(case, case)
    if text := transformed(cli, case):
        assert_right(text, case)


@pytest.mark.parametrize("case", [each for each in CASES if not recorded(each, "expected")], ids=lambda case: case.stem)
def test_text_survives_a_round_trip(cli, case):
    if text := transformed(cli, case):
        assert cli(stdin=text) == (0, text, "")
        values = dict(re.findall(r"\bt\.(\w+) = (.*?)(?=, t\.|\} \{)", text))
        decimals = [name for name in values if name.endswith(("_dec", "_lit"))]
        assert [values[name] for name in decimals] == [values[name[:-3] + "hex"] for name in decimals]


@needs_llvm
@pytest.mark.parametrize("case", [each for each in CASES if recorded(each, "expected")], ids=lambda case: case.stem)
def test_compare_judges_the_output_of_mlir_opt_as_the_recorded_results_do(case):
    text = case.read_text("utf-8")
    upstream = [UPSTREAM_FLAGS.get(flag.partition("=")[0], flag) for flag in flags_in(text)]
    for step in *filter(None, upstream), *[LOWERING] * ("tosa." in text):
        done = subprocess.run([MLIR_OPT, step], input=text, capture_output=True, text=True)
        if done.returncode:
            pytest.skip("mlir-opt yields no IR")
        text = done.stdout
    try:
        assert_right(text, case)
        want = "same"
    except (AssertionError, pyopt.PyoptError):
        want = "different"
    assert pyopt.compare(case, text, entry="main").verdict == want
