import random

import numpy as np
import pytest

import pyopt

# The element type in MLIR and in NumPy, and the function.
KINDS = {
    "add": ("i32", np.int32, np.add),
    "mul": ("i8", np.int8, np.multiply),
    "minui": ("i8", np.uint8, np.minimum),
    "maxui": ("i16", np.uint16, np.maximum),
    "minsi": ("i8", np.int8, np.minimum),
    "maxsi": ("i32", np.int32, np.maximum),
    "and": ("i8", np.int8, np.bitwise_and),
    "or": ("i16", np.int16, np.bitwise_or),
    "xor": ("i32", np.int32, np.bitwise_xor),
    "minnumf": ("f32", np.float32, np.fmin),
    "maxnumf": ("f32", np.float32, np.fmax),
    "minimumf": ("f64", np.float64, np.minimum),
    "maximumf": ("f32", np.float32, np.maximum),
}


def scan(kind, element, shape, dim, inclusive):
    whole, start = (f"vector<{''.join(f'{n}x' for n in s)}{element}>" for s in (shape, shape[:dim] + shape[dim + 1 :]))
    return f"""func.func @main(%x: {whole}, %start: {start}) -> ({whole}, {start}) {{
      %0:2 = vector.scan <{kind}>, %x, %start {{inclusive = {str(inclusive).lower()}, reduction_dim = {dim}}}
        : {whole}, {start}
      return %0#0, %0#1 : {whole}, {start}
    }}"""


@pytest.mark.parametrize("strategy", ["sequential", "log-step reassociate=true"])
@pytest.mark.parametrize("kind", KINDS)
def test_matches_numpy(kind, strategy):
    element, dtype, combine = KINDS[kind]
    choose, rng = random.Random(kind), np.random.default_rng(0)
    for _ in range(8):
        shape = [choose.randint(1, 7) for _ in range(choose.randint(1, 3))]
        dim, inclusive = choose.randrange(len(shape)), choose.random() < 0.5
        x = rng.integers(-128, 128, shape).astype(dtype)
        start = rng.integers(-128, 128, shape[:dim] + shape[dim + 1 :]).astype(dtype)
        if x.dtype.kind == "f":
            x[rng.random(shape) < 0.2] = np.nan
        terms = x if inclusive else np.delete(np.insert(x, 0, start, dim), -1, dim)
        want = combine.accumulate(terms, dim, dtype)

        text = scan(kind, element, shape, dim, inclusive)
        lowered = pyopt.optimize(text, f"lower-vector-scan{{strategy={strategy}}}")
        assert "vector.scan" not in str(lowered)
        for module in text, lowered:
            whole, last = pyopt.evaluate(module, x, start)
            np.testing.assert_array_equal(whole.view(dtype), want)
            np.testing.assert_array_equal(last.view(dtype), want.take(-1, dim))


def test_log_steps_are_few():
    lowered = pyopt.optimize(scan("add", "i32", [64], 0, True), "lower-vector-scan{strategy=log-step}")
    assert str(lowered).count("arith.addi") == 6


def test_a_scan_along_a_scalable_dimension_stays():
    kept = pyopt.optimize(scan("add", "i32", [2, "[4]"], 1, True), "lower-vector-scan")
    assert "vector.scan" in str(kept)
    assert "scalable" in kept.remarks[0].message


def test_a_kind_must_fit_the_element():
    with pytest.raises(pyopt.PyoptError, match="xor"):
        pyopt.parse(scan("xor", "f32", [4], 0, True))
