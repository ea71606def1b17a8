"""The accuracy that the manual states, and the values at the edges."""

import math

import numpy as np
import pytest

import pyopt

FUNCTIONS = {"exp": (np.exp, 2), "tanh": (np.tanh, 8), "erf": (np.vectorize(math.erf), 8)}


def approximated(name, x):
    type = f"vector<{x.size}xf32>"
    text = f"func.func @main(%x: {type}) -> {type} {{ %y = math.{name} %x : {type} return %y : {type} }}"
    module = pyopt.optimize(text, "approximate-math")
    assert f"math.{name}" not in str(module)
    return pyopt.evaluate(module, x)[0]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_units_in_the_last_place(name):
    exact, limit = FUNCTIONS[name]
    small = np.geomspace(1e-44, 1, 5000)
    x = np.concatenate([np.linspace(-110, 88.72, 20_000), np.linspace(-10, 10, 30_000), small, -small]).astype("f4")
    expected = exact(x.astype(float))
    assert (abs(approximated(name, x) - expected) <= limit * np.spacing(abs(expected).astype("f4"))).all()


@pytest.mark.parametrize("name", FUNCTIONS)
def test_edges(name):
    x = np.array([np.nan, np.inf, -np.inf, 0.0, -0.0, 3e38, -3e38, 88.73, -200], "f4")
    with np.errstate(all="ignore"):
        expected = FUNCTIONS[name][0](x.astype(float)).astype("f4")
    actual = approximated(name, x)
    np.testing.assert_array_equal(actual, expected)
    np.testing.assert_array_equal(np.signbit(actual[1:]), np.signbit(expected[1:]))
