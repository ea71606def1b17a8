"""An upgraded op computes what the release that spelled it computed."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from environment import is_missing
from reading.old_programs import PROGRAMS, RUNTIME, results_of

import pyopt

WIDE_MULTIPLIER = "multiplier = i32[40000], shift = i8[15], scale32 = false, double_round = false, per_channel = false"
CASES = [(name, release) for name, program in PROGRAMS.items() for release in program.releases]


@pytest.mark.parametrize(("name", "release"), CASES)
def test_results_are_those_of_the_release(name, release):
    program = PROGRAMS[name]
    text = program.function(release)
    (got,) = pyopt.evaluate(text, *program.inputs())
    (lowered,) = pyopt.evaluate(pyopt.optimize(text, "lower-tosa"), *program.inputs())
    np.testing.assert_allclose(lowered, got, rtol=1e-5, atol=1e-5)
    if is_missing(shutil.which(f"mlir-cpu-runner-{release}") and Path(RUNTIME).exists()):
        pytest.skip(f"needs the tools of LLVM {release}")
    np.testing.assert_allclose(got.ravel(), results_of(release)[name], rtol=1e-5, atol=1e-5)


@pytest.mark.parametrize(
    ("program", "message"),
    [
        (PROGRAMS["matmul"]._replace(attributes="matmul_quant<a_zp = 128, b_zp = 0>"), "a_zp 128, which i8 cannot"),
        (PROGRAMS["pad"]._replace(attributes="pad_quant<input_zp = 200>"), "input_zp 200, which i8 cannot"),
        (PROGRAMS["mul_with_shift"]._replace(attributes="shift = 259 : i32"), "shift 259, which i8 cannot"),
        (PROGRAMS["rescale_16_bit_multiplier"]._replace(attributes=WIDE_MULTIPLIER), "multiplier 40000, which i16"),
    ],
)
def test_a_number_that_would_wrap_is_an_error(program, message):
    with pytest.raises(pyopt.PyoptError, match=rf"(?s):\d+:\d+: error: .*{message}"):
        pyopt.optimize(program.function(16), "cse")


def test_a_window_may_not_stop_short_in_a_file_of_today():
    recent = '%c = "tosa.const"() {values = dense<1> : tensor<i8>} : () -> tensor<i8>\nreturn'
    with pytest.raises(pyopt.PyoptError, match="not wholly divisible"):
        pyopt.optimize(PROGRAMS["max_pool"].function(19).replace("return", recent), "cse")
