"""The dataflow passes keep the results of random programs."""

from functools import cache

import numpy as np
import pytest
from random_programs.variables import VariableProgram

import pyopt

COUNT = 20

# The passes, and how many programs of each hundred they must change by more than `--cse` would.
TRIALS = [
    ("sccp", 70),
    ("remove-dead-values", 70),
    ("remove-dead-values{canonicalize=false}", 60),
    ("mem2reg", 90),
    ("control-flow-sink", 60),
    ("symbol-privatize{exclude=main},mem2reg,sccp,remove-dead-values,control-flow-sink", 90),
]


def outcome(module):
    return [np.stack(pyopt.evaluate(module, [4, 11], x, y)).tolist() for x, y in ((3, -5), (-2, 9), (7, 7))]


def live_ops(module):
    """But for constants, which `--sccp` moves even if it finds no new one."""
    ops = pyopt.optimize(module, "cse").op.walk()[1:]
    return [(op.name, len(op.operands), op.parent.name) for op in ops if not op.constant]


@cache
def program(seed):
    module = pyopt.parse(str(VariableProgram(seed)))
    return module, outcome(module), live_ops(module)


@pytest.mark.parametrize(("passes", "share"), TRIALS)
def test_results_stay_the_same(passes, share):
    changed = 0
    for seed in range(COUNT):
        before, expected, ops = program(seed)
        after = pyopt.optimize(before, passes)
        assert outcome(after) == expected, f"seed {seed}:\n{before}\n{after}"
        changed += live_ops(after) != ops
    assert 100 * changed >= share * COUNT
