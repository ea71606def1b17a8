"""No chain of tiling, fusion, padding and packing changes a result."""

from collections import Counter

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
