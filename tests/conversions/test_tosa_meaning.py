"""An op on any types is either refused where it stands, or lowered to the same results."""

import re

import numpy as np
import pytest
from tosa_forms import CONV, FORMS, POOL, program, typed

import pyopt


def fault_in(text):
    """None if all is well."""
    try:
        module = pyopt.optimize(text, "cse")
    except pyopt.PyoptError:
        return None
    try:
        lowered = pyopt.optimize(module, "lower-tosa")
    except pyopt.PyoptError as error:
        return None if re.match(r"<string>:2:\d+: error: 'tosa.\w+' op cannot be lowered", str(error)) else str(error)
    comparison = pyopt.compare(text, lowered)
    return str(comparison.diagnostics[0]) if comparison.verdict == "different" else None


@pytest.mark.parametrize("form", FORMS, ids=[f"{form[0]}-{k}" for k, form in enumerate(FORMS)])
def test_refused_or_right(form):
    assert [fault for fault in map(fault_in, typed(form)) if fault] == []


ZEROS = "1xf32 = 0; 1xf32 = 0"
F32_CONV = CONV.replace("ACC", "f32")
INVALID = {
    "does not define it on (f16, f16, f16, f16, i32)": (
        "matmul",
        "1x1x2xf16; 1x2x1xf16; 1xf16 = 0; 1xf16 = 0",
        "1x1x1xi32",
    ),
    "its result, of f16, cannot hold": ("matmul", f"1x1x2xf32; 1x2x1xf32; {ZEROS}", "1x1x1xf16"),
    "the rows of b to have one size": ("matmul", f"1x1x2xf32; 1x3x1xf32; {ZEROS}", "1x1x1xf32"),
    "the batch to have one size": ("matmul", f"1x1x2xf32; 2x2x1xf32; {ZEROS}", "1x1x1xf32"),
    "shape [1, 1, 1]": ("matmul", f"1x1x2xf32; 1x2x1xf32; {ZEROS}", "1x1x2xf32"),
    "shape [2, 1]": ("slice", "4x4xi32; [0, 1]; [2, 1]", "2x2xi32"),
    "within its input in dimension 0": ("slice", "4xi32; [1]; [4]", "4xi32"),
    "shape [6]": ("tile", "2xi32; [3]", "4xi32"),
    "shape [3]": ("reverse", "3xi32", "4xi32", "axis = 0 : i32"),
    "cannot reshape 6 elements into [4, -1]": ("reshape", "6xi32; [4, -1]", "4x?xi32"),
    "table size of 256, got 16": ("table", "4xi8; 16xi8", "4xi8"),
    "the input and the weights": ("conv2d", f"1x3x3x2xf32; 2x3x2x1xf32; 2xf32; {ZEROS}", "1x2x2x2xf32", F32_CONV),
    "shape [1, 2, 2, 2]": ("conv2d", f"1x3x3x2xf32; 2x3x2x2xf32; 1xf32; {ZEROS}", "1x2x2x3xf32", F32_CONV),
    "would be empty": ("conv2d", f"1x3x3x2xf32; 2x7x2x2xf32; 1xf32; {ZEROS}", "1x?x2x2xf32", F32_CONV),
    "shape [1, 2, 2, 1]": ("max_pool2d", "1x3x3x1xf32", "2x2x2x1xf32", POOL),
    "shift <= 63, but got: 64": ("mul", "2xi32; 2xi32; 1xi8 = 64", "2xi32"),
    "cannot hold every position": ("argmax", "200xf32", "i8", "axis = 0 : i32"),
}


@pytest.mark.parametrize("pipeline", ["lower-tosa", "tosa-to-linalg-pipeline", "tosa-to-linalg,tosa-to-tensor"])
@pytest.mark.parametrize("message", INVALID)
def test_an_invalid_op_is_read_but_not_lowered(message, pipeline):
    module = pyopt.optimize(program(*INVALID[message]), "cse")
    with pytest.raises(pyopt.PyoptError, match=rf"<string>:2:\d+: error: .* cannot be lowered: .*{re.escape(message)}"):
        pyopt.optimize(module, pipeline)


HALVES = "1xf16 = 0; 1xf16 = 0"
PLAIN = "acc_type = f16, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>"
DENSE = f"{PLAIN}, dilation = array<i64: 1, 1>"
LONG_SUMS = [
    (4096, "reduce_sum", "4096xf16 = 1.0", "1xf16", "axis = 0 : i32"),
    (4096, "matmul", f"1x1x4096xf16 = 1.0; 1x4096x1xf16 = 1.0; {HALVES}", "1x1x1xf16"),
    (4096, "conv2d", f"1x1x1x4096xf16 = 1.0; 1x1x1x4096xf16 = 1.0; 1xf16 = 0; {HALVES}", "1x1x1x1xf16", DENSE),
    (4096, "depthwise_conv2d", f"1x64x64x1xf16 = 1.0; 64x64x1x1xf16 = 1.0; 1xf16 = 0; {HALVES}", "1x1x1x1xf16", DENSE),
    (1, "avg_pool2d", f"1x64x64x1xf16 = 1.0; {HALVES}", "1x1x1x1xf16", f"{PLAIN}, kernel = array<i64: 64, 64>"),
]


@pytest.mark.parametrize("case", LONG_SUMS, ids=lambda case: case[1])
def test_a_long_sum_of_halves_is_kept_in_f32(case):
    """In f16, 2048 + 1 is 2048."""
    lowered = pyopt.optimize(program(*case[1:]), "lower-tosa")
    assert "f32>" in str(lowered)
    assert pyopt.evaluate(lowered)[0].item() == case[0]


@pytest.mark.parametrize("size", ["2", "?"])
def test_a_float_has_no_zero_point_at_run_time(size):
    steps = "acc_type = f32, out_pad = array<i64: 0, 1, 0, 0>, stride = array<i64: 2, 1>"
    operands = f"1x{size}x1x1xf32; 1x3x1x1xf32; 1xf32; 1xf32; 1xf32"
    text = program("transpose_conv2d", operands, f"1x{6 if size == '2' else '?'}x1x1xf32", steps)
    assert pyopt.compare(text, pyopt.optimize(text, "lower-tosa")).verdict == "same"


def test_a_mean_whose_last_window_stops_short():
    window = "acc_type = f32, kernel = array<i64: 1, 3>, pad = array<i64: 0, 0, 1, 1>, stride = array<i64: 1, 2>"
    text = program("avg_pool2d", f"1x1x?x1xf32; {ZEROS}", "1x1x?x1xf32", window)
    for module in text, pyopt.optimize(text, "lower-tosa"):
        (means,) = pyopt.evaluate(module, np.float32([2, 4, 6, 8]).reshape(1, 1, 4, 1))
        assert means.ravel().tolist() == [3, 6]


def test_minus_infinity_beats_a_nan_that_is_ignored():
    text = program("argmax", "3x3xf32", "3xi32", "axis = 1 : i32, nan_mode = IGNORE")
    rows = np.float32([[np.nan, -np.inf, np.nan], [np.nan, np.nan, np.nan], [-np.inf, np.nan, -np.inf]])
    for module in text, pyopt.optimize(text, "lower-tosa"):
        assert pyopt.evaluate(module, rows)[0].tolist() == [1, 0, 0]


def test_a_variable_is_left_for_the_pass_that_is_named():
    text = """tosa.variable @v = dense<1.0> : tensor<2xf32>
    func.func @main() -> tensor<2xf32> {
      %0 = tosa.variable_read @v : tensor<2xf32>
      return %0 : tensor<2xf32>
    }"""
    with pytest.raises(pyopt.PyoptError, match="run --tosa-to-mlprogram first"):
        pyopt.optimize(text, "lower-tosa")
    assert "tosa." not in str(pyopt.optimize(text, "tosa-to-mlprogram,lower-tosa"))
