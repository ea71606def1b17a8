"""Operators on lists of sizes, each of which is an array of i64."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

import numpy as np

from pyopt.dialects import tosa
from pyopt.interp.constants import array_of
from pyopt.interp.data import Data
from pyopt.interp.faults import expect
from pyopt.interp.indexing import expect_window
from pyopt.interp.machine import Frame, Rule, Rules
from pyopt.interp.numbers import Array, each


def _on_sizes(function: Callable[..., Any]) -> Rule:
    return lambda op, frame: Data(np.asarray(function(*map(frame.array, op.operands)), np.int64))


def _dividing(function: Callable[[Array, Array], Any]) -> Rule:
    def divide(a: Array, b: Array) -> Any:
        expect((a >= 0).all() and (b > 0).all(), "needs a dividend that is not negative and a positive divisor")
        return function(a, b)

    return _on_sizes(divide)


def _logarithm(function: Callable[[int], int]) -> Rule:
    def logarithm(sizes: Array) -> Array:
        expect((sizes > 0).all(), "needs positive sizes")
        return each(function, sizes)

    return _on_sizes(logarithm)


def _power_of_two(exponents: Array) -> Any:
    expect(((exponents >= 0) & (exponents < 63)).all(), "needs exponents between 0 and 62")
    return 1 << exponents


def _slice(sizes: Array, start: Array, count: Array) -> Array:
    expect_window(0, len(sizes), start.item(), count.item())
    return sizes[start.item() :][: count.item()]


def _dim(op: tosa.Dim, frame: Frame) -> Data:
    shape = frame.shape(op.input1)
    expect(op.axis < len(shape), "asks for dimension {} of only {}", op.axis, len(shape))
    return Data(np.array([shape[op.axis]], np.int64))


RULES: Final[Rules] = {
    tosa.ConstShape: lambda op, frame: Data(array_of(op.values).reshape(-1)),
    tosa.Dim: _dim,
    tosa.ConcatShape: _on_sizes(lambda *lists: [size for sizes in lists for size in sizes]),
    tosa.SliceShape: _on_sizes(_slice),
    tosa.AddShape: _on_sizes(np.add),
    tosa.SubShape: _on_sizes(np.subtract),
    tosa.MulShape: _on_sizes(np.multiply),
    tosa.MaxShape: _on_sizes(np.maximum),
    tosa.MinShape: _on_sizes(np.minimum),
    tosa.DivFloorShape: _dividing(np.floor_divide),
    tosa.DivCeilShape: _dividing(lambda a, b: -(-a // b)),
    tosa.ModShape: _dividing(np.remainder),
    tosa.Exp2Shape: _on_sizes(_power_of_two),
    tosa.Log2FloorShape: _logarithm(lambda size: size.bit_length() - 1),
    tosa.Log2CeilShape: _logarithm(lambda size: (size - 1).bit_length()),
}
