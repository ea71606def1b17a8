"""The three Winograd transforms. Their matrices are those that LLVM 22 decomposes them with, but exact."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import Final, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pyopt import ir
from pyopt.dialects import linalg
from pyopt.dialects.linalg import Fmr
from pyopt.interp.contraction import contracted
from pyopt.interp.data import Data
from pyopt.interp.faults import Unsupported
from pyopt.interp.indexing import expect_window
from pyopt.interp.machine import Frame, Rules
from pyopt.interp.numbers import Array, as_type
from pyopt.interp.rules import approximate, expect_same_shapes


def _matrix(rows: str, divisor: int = 1) -> Array:
    return np.array([[float(Fraction(item) / divisor) for item in row.split()] for row in rows.split(";")])


class _Matrices(NamedTuple):
    """Along one axis, `y = output @ ((filter @ g) * (input @ d))`."""

    filter: Array
    input: Array
    output: Array


_MATRICES: Final = {
    Fmr.F_2_3: _Matrices(
        _matrix("-2 0 0; 1 -1 1; 1 1 1; 0 0 2", 2),
        _matrix("-1 0 1 0; 0 -1 1 0; 0 1 1 0; 0 -1 0 1"),
        _matrix("1 1 1 0; 0 -1 1 1"),
    ),
    Fmr.F_4_3: _Matrices(
        _matrix("12 0 0; -4 4 -4; -4 -4 -4; 1 -2 4; 1 2 4; 0 0 12", 12),
        _matrix("4 0 -5 0 1 0; 0 4 -4 -1 1 0; 0 -4 -4 1 1 0; 0 4 -2 -4 2 0; 0 -4 -2 4 2 0; 0 4 0 -5 0 1", 16),
        _matrix("4 8 8 4 4 0; 0 -8 8 -8 8 0; 0 8 8 16 16 0; 0 -8 8 -32 32 16"),
    ),
    Fmr.F_2_5: _Matrices(
        _matrix("60 0 0 0 0; 10 -10 10 -10 10; -10 -10 -10 -10 -10; -16 8 -4 2 -1; 1 2 4 8 16; 0 0 0 0 60", 60),
        _matrix("2 3 -4 -3 2 0; 0 2 1 -5 2 0; 0 -2 -5 -1 2 0; 0 4 -2 -4 2 0; 0 -2 -4 2 4 0; 0 2 3 -4 -3 2", 16),
        _matrix("8 16 16 32 16 0; 0 -16 16 -16 32 8"),
    ),
}


def _transformed(op: linalg.WinogradTransform, tiles: Data, matrix: Array) -> Data:
    """Apply the matrix along the first two axes, but for one of size 1. The result is in f64."""
    if not ir.is_float(op.operands[0].element):
        raise Unsupported("has no meaning on integers, which cannot hold its fractions")
    for axis in 0, 1:
        if tiles.shape[axis] != 1:
            expect_same_shapes(tiles.shape[axis : axis + 1], matrix.shape[1:])
            tiles = _applied(matrix, tiles, axis)
    return tiles


def _applied(matrix: Array, tiles: Data, axis: int) -> Data:
    columns = tiles.moved(lambda array: np.moveaxis(array, axis, 0)[None])
    rows = Data(matrix.reshape(matrix.shape + (1,) * (len(tiles.shape) - 1)))
    return contracted(rows, columns, [1]).moved(lambda array: np.moveaxis(array[:, 0], 0, axis))


def _result(op: linalg.WinogradTransform, frame: Frame, data: Data) -> Data:
    expect_same_shapes(data.shape, frame.shape(op.operands[1]))
    return Data(as_type(data.values, op.results[0].element), data.origins)


def _filter(op: linalg.WinogradFilterTransform, frame: Frame) -> Data:
    filters = frame[op.filter].moved(lambda array: array.transpose(1, 2, 3, 0))
    return _result(op, frame, _transformed(op, filters, _MATRICES[op.fmr].filter))


def _input(op: linalg.WinogradInputTransform, frame: Frame) -> Data:
    image, shape = frame[op.input], frame.shape(op.output)
    if 0 in shape:
        return frame[op.output]
    alphas, counts, steps = shape[:2], shape[2:4], _steps(op, shape[:2])
    for dim, (alpha, count, step) in enumerate(zip(alphas, counts, steps, strict=True), 1):
        expect_window(dim, image.shape[dim], 0, (count - 1) * step + alpha)
    corners = [slice(0, count * step, step) for count, step in zip(counts, steps, strict=True)]
    tiles = image.moved(lambda array: sliding_window_view(array, alphas, (1, 2))[:, *corners])
    tiles = tiles.moved(lambda array: array.transpose(4, 5, 1, 2, 0, 3))
    return _result(op, frame, _transformed(op, tiles, _MATRICES[op.fmr].input))


def _output(op: linalg.WinogradOutputTransform, frame: Frame) -> Data:
    tiles = _transformed(op, frame[op.value], _MATRICES[op.fmr].output)
    height, width, down, across, batch, filters = tiles.shape
    shape = batch, down * height, across * width, filters
    image, start = tiles.moved(lambda array: array.transpose(4, 2, 0, 3, 1, 5).reshape(shape)), frame[op.output]
    expect_same_shapes(shape, start.shape)
    return _result(op, frame, Data(image.values + start.values, image.origins).tainted(start.origins))


def _steps(op: linalg.WinogradTransform, alphas: Sequence[int]) -> list[int]:
    return [1 if alpha == 1 else op.fmr.m for alpha in alphas]


RULES: Final[Rules] = {
    linalg.WinogradFilterTransform: approximate(_filter),
    linalg.WinogradInputTransform: approximate(_input),
    linalg.WinogradOutputTransform: approximate(_output),
}
