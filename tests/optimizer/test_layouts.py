"""Layouts give the offsets that NumPy's views would."""

import numpy as np
import pytest

from pyopt import ir
from pyopt.optimizer import arrays
from pyopt.optimizer.layouts import Box, Layout

OFFSETS = np.arange(24, dtype="f4").reshape(2, 3, 4)
TRANSPOSED = Layout.dense(OFFSETS.shape).grouped([[2], [0], [1]])


def offsets(layout):
    return arrays.decode(arrays.encode(OFFSETS, ir.f32), layout)


@pytest.mark.parametrize("shape", [(24,), (8, 3), (2, 12), (2, 1, 2, 6), (4, 3, 2)])
def test_a_transpose_can_be_reshaped(shape):
    np.testing.assert_array_equal(offsets(TRANSPOSED.reshaped(shape)), OFFSETS.transpose(2, 0, 1).reshape(shape))


def test_no_dimension_ends_within_a_run():
    assert TRANSPOSED.reshaped((3, 8)) is None
    assert TRANSPOSED.reshaped((24,)).sliced(Box.at([1], [8])) is None


def test_pulling_back_undoes_a_view():
    pulled = Layout.dense((8, 3)).pulled_back(TRANSPOSED.reshaped((8, 3)), OFFSETS.shape)
    np.testing.assert_array_equal(offsets(pulled).transpose(2, 0, 1).reshape(-1), np.arange(24))


def test_a_slice_or_a_broadcast_cannot_be_pulled_back():
    assert Layout.dense([3]).pulled_back(Layout.strided([3], [1], 1), (4,)) is None
    assert Layout.dense([2, 2]).pulled_back(Layout.strided([2, 2], [0, 1]), (4,)) is None
