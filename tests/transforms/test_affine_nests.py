"""Random loop nests keep their results through each affine pass."""

import re
from functools import cache

import numpy as np
import pytest
from random_programs.nests import NestProgram

import pyopt

# The passes, the number of programs, and how many of each hundred must change.
TRIALS = [
    ("affine-loop-tile{tile-size=2}", 30, 90),
    ("affine-loop-tile{tile-sizes=3,2 separate}", 15, 90),
    ("affine-loop-unroll{unroll-factor=3}", 15, 70),
    ("affine-loop-unroll{unroll-factor=-1},affine-scalrep", 8, 90),
    ("affine-loop-unroll-jam{unroll-jam-factor=2}", 60, 20),
    ("affine-loop-fusion", 60, 30),
    ("affine-loop-fusion{maximal}", 40, 30),
    ("affine-loop-normalize{promote-single-iter}", 10, 90),
    ("affine-loop-coalescing", 15, 40),
    ("affine-loop-invariant-code-motion", 30, 90),
    ("affine-scalrep", 40, 30),
    ("affine-parallelize{parallel-reductions}", 30, 70),
    ("affine-simplify-structures", 20, 20),
    ("affine-super-vectorize{virtual-vector-size=4}", 30, 50),
    ("affine-super-vectorize{virtual-vector-size=4 vectorize-reductions}", 15, 50),
    ("affine-super-vectorize{virtual-vector-size=2,4}", 30, 40),
    ("normalize-memrefs", 40, 15),
]


@cache
def program(seed):
    module = pyopt.parse(str(NestProgram(seed)))
    return module, pyopt.evaluate(module)


def backwards(text):
    """With each parallel loop run from its end, since the interpreter would keep the order of the sequential one."""

    def reverse(found):
        counter, start, stop = found[1], int(found[2]), int(found[3])
        mirrored = f"{counter} = affine.apply affine_map<(i) -> ({start + stop - 1} - i)>({counter}_back)"
        return f"affine.parallel ({counter}_back) = ({start}) to ({stop}){found[4]} {mirrored}"

    return re.sub(r"affine\.parallel \((%\w+)\) = \((\d+)\) to \((\d+)\)( \{| reduce.*\{)", reverse, text)


@pytest.mark.parametrize(("passes", "count", "share"), TRIALS)
def test_results_stay_the_same(passes, count, share):
    changed = 0
    for seed in range(count):
        before, expected = program(seed)
        after = str(pyopt.optimize(before, passes))
        if after != str(before):
            changed += 1
            assert np.array_equal(pyopt.evaluate(backwards(after)), expected), f"seed {seed}:\n{before}\n{after}"
    assert 100 * changed >= share * count
