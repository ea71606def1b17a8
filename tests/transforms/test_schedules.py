"""No chain of tiling, fusion, padding, packing, vectorization and bufferization changes a result."""

from collections import Counter

import numpy as np
import pytest
from random_programs.schedules import FINISHES, STEPS, Schedule

import pyopt


def run_schedule(seed):
    """The names of the steps that applied."""
    schedule, names = Schedule(seed), []
    for name, module in schedule:
        comparison = pyopt.compare(str(schedule.program), module, entry="main", inputs=schedule.program.inputs)
        log = "\n".join(schedule.log)
        assert comparison.verdict == "same", f"seed {seed}, {name}: {comparison}\n{schedule.program}\n{log}"
        names.append(name)
    return names


def test_no_schedule_changes_a_result():
    applied = Counter(name for seed in range(70) for name in run_schedule(seed))
    assert set(applied) == {*STEPS, *FINISHES}


@pytest.mark.parametrize("seed", range(100, 108))
def test_no_schedule_changes_a_native_result(seed):
    """Each ends with a vectorization, since the lowering of masks and transfers is what the interpreter skips."""
    schedule = Schedule(seed)
    *_, (_, scheduled) = schedule
    wanted = pyopt.evaluate(str(schedule.program), *schedule.program.inputs)
    with pyopt.compile(pyopt.optimize(scheduled, "linalg-vectorize{max-lanes=256}")) as compiled:
        for got, want in zip(compiled(*schedule.program.inputs), wanted, strict=True):
            is_float = want.dtype.kind == "f"
            np.testing.assert_allclose(got, want, rtol=0, atol=1e-4 * np.abs(want).max() if is_float else 0)
