"""Edge cases, many of which LLVM 22 gets wrong. Each names its passes, and has its right results beside it."""

import re
import shlex

import numpy as np
import pytest
from environment import TESTDATA

import pyopt

CASES = sorted((TESTDATA / "cases").glob("*.mlir"))
TOLERANCES = {"float16": 5e-2, "float32": 1e-3, "float64": 1e-10}


def recorded(case, role):
    return [np.load(path) for path in sorted(case.parent.glob(f"{case.stem}.{role}*.npy"))]


def transformed(cli, case):
    source = case.read_text("utf-8")
    flags = shlex.split(source.partition("// PASSES:")[2].partition("\n")[0])
    status, out, err = cli(case, *flags, *["--lower-tosa"] * ("tosa." in source))
    if status and "refus" in source.lower():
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
