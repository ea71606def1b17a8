from fractions import Fraction
from itertools import product

import pytest

from pyopt.transforms.linalg.winograd.variants import LARGEST_ALPHA, Axis

AXES = [Axis(m, r) for m, r in product(range(2, LARGEST_ALPHA), repeat=2) if m + r - 1 <= LARGEST_ALPHA]


@pytest.mark.parametrize("axis", AXES, ids=str)
def test_the_matrices_correlate_exactly(axis):
    g, bt, at, scale = axis.matrices
    for output, tap, position in product(range(axis.m), range(axis.r), range(axis.alpha)):
        weight = scale * sum(at[output][k] * g[k][tap] * bt[k][position] for k in range(axis.alpha))
        assert weight == Fraction(position == output + tap)
