"""Expanded ops give what the interpreter gives for the originals, also at the edges of their types."""

import itertools
import re

import numpy as np
import pytest
from random_programs import ControlProgram, NumberProgram

import pyopt
from pyopt.support.floats import FORMATS

SMALL = [name for name, format in FORMATS.items() if format.width <= 8]
EDGES = [
    0.0,
    -0.0,
    0.49999997,
    0.5,
    -0.5,
    1.0,
    -1.0,
    1.5,
    -2.0,
    2.5,
    3.0,
    -1e4,
    8388609.0,
    1e30,
    -1e30,
    np.inf,
    -np.inf,
    np.nan,
]


def both(source, pipeline, *inputs, gone):
    after = pyopt.optimize(source, pipeline)
    assert not re.search(gone, str(after))
    return pyopt.evaluate(source, *inputs)[0], pyopt.evaluate(after, *inputs)[0]


def elementwise(op, count, inputs, output):
    arguments = ", ".join(f"%x{k}: tensor<{count}x{type}>" for k, type in enumerate(inputs))
    body = re.sub(r"<(\w+)>", rf"tensor<{count}x\1>", op)
    return (
        f"func.func @main({arguments}) -> tensor<{count}x{output}> {{\n{body}\nreturn %r : tensor<{count}x{output}> }}"
    )


def assert_same(wanted, got, rtol=0.0):
    np.testing.assert_allclose(got, wanted, rtol=rtol)
    is_number = ~np.isnan(wanted)
    np.testing.assert_array_equal(np.signbit(got[is_number]), np.signbit(wanted[is_number]))


@pytest.mark.parametrize("name", [*SMALL, "bf16"])
def test_every_small_float_is_decoded(name):
    width = FORMATS[name].width
    bits = np.arange(-(1 << width - 1), 1 << width - 1)
    op = f"%s = arith.bitcast %x0 : <i{width}> to <{name}>\n%r = arith.extf %s : <{name}> to <f32>"
    source = elementwise(op, len(bits), [f"i{width}"], "f32")
    assert_same(*both(source, "emulate-small-floats", bits.tolist(), gone="extf"))


@pytest.mark.parametrize("wide", ["f32", "f64"])
@pytest.mark.parametrize("name", [*SMALL, "bf16"])
@pytest.mark.parametrize("mode", ["", "downward", "upward", "toward_zero", "to_nearest_away"])
def test_casts_round_once_and_right(name, wide, mode):
    format, dtype = FORMATS[name], np.dtype(wide.replace("f", "float"))
    exact = np.array([format.to_float(bits) for bits in range(format.largest + 1)][:: 1 + format.largest // 300 * 7])
    with np.errstate(over="ignore"):
        ties = np.append((exact[:-1] + exact[1:]) / 2, exact[-1] * np.array([1.03, 1.25, 1.6])).astype(dtype)
    numbers = np.concatenate([exact.astype(dtype), ties, np.nextafter(ties, 0), np.nextafter(ties, np.inf)])
    if format.fraction_bits:  # Nothing says where a negative number goes in a type without a sign.
        numbers = np.concatenate([numbers, -numbers, np.array([np.inf, -np.inf], dtype)])
    op = f"%s = arith.truncf %x0 {mode} : <{wide}> to <{name}>\n%r = arith.extf %s : <{name}> to <f32>"
    source = elementwise(op, len(numbers), [wide], "f32")
    assert_same(*both(source, "emulate-small-floats", numbers, gone=f"truncf.*{name}"))


@pytest.mark.parametrize("name", ["ceil", "round", "roundeven", "asinh", "acosh", "rsqrt"])
def test_functions_at_the_edges(name):
    source = elementwise(f"%r = math.{name} %x0 : <f32>", len(EDGES), ["f32"], "f32")
    assert_same(
        *both(source, "math-expand-ops", np.float32(EDGES), gone=f"math.{name} "),
        rtol=1e-6 if name in ("asinh", "acosh", "rsqrt") else 0,
    )


@pytest.mark.parametrize(
    ("name", "pipeline"),
    [("math.powf", "math-expand-ops"), ("arith.maximumf", "arith-expand"), ("arith.minimumf", "arith-expand")],
)
def test_pairs_at_the_edges(name, pipeline):
    pairs = np.float32(list(itertools.product(EDGES, repeat=2))).T.copy()
    source = elementwise(f"%r = {name} %x0, %x1 : <f32>", pairs.shape[1], ["f32", "f32"], "f32")
    assert_same(*both(source, pipeline, *pairs, gone=name), rtol=1e-5)


@pytest.mark.parametrize(("kind", "count"), [(NumberProgram, 120), (ControlProgram, 10)])
def test_random_programs_keep_every_bit(kind, count):
    confirmed = 0
    for seed in range(count):
        before = pyopt.parse(str(kind(seed)))
        after = pyopt.optimize(before, "arith-expand,expand-strided-metadata,fold-memref-alias-ops")
        comparison = pyopt.compare(before, after, exact=True, seed=seed)
        assert comparison.verdict in ("same", "undefined", "inconclusive"), (
            f"seed {seed}: {comparison}\n{before}\n{after}"
        )
        confirmed += comparison.verdict == "same"
    assert confirmed > 0.6 * count


def test_complex_log1p_of_minus_one_is_minus_infinity():
    source = """func.func @main(%z: complex<f32>) -> complex<f32> {
      %0 = complex.log1p %z : complex<f32>
      return %0 : complex<f32>
    }"""
    (result,) = pyopt.evaluate(pyopt.optimize(source, "convert-complex-to-standard"), np.complex64(-1))
    assert result.real == -np.inf
