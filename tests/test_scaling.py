"""Work grows in step with the input. Calls are counted, since times differ from run to run."""

import cProfile
import gc

import pytest
from growing import SHAPES, work
from steps import STEPS

import pyopt
from pyopt import registry
from pyopt.ir import Operation
from pyopt.support import limits

DO_NO_WORK_OF_THEIR_OWN = {
    "test-linalg-transform-patterns",
    "test-transform-dialect-erase-schedule",
    "test-vector-scan-lowering",
    "transform-preload-library",
}


def calls(run):
    with cProfile.Profile() as profile:
        run()
    return sum(entry.callcount for entry in profile.getstats())


def test_the_benchmark_runs_every_pass():
    assert STEPS.keys() == registry.PASSES.keys() - DO_NO_WORK_OF_THEIR_OWN


@pytest.mark.parametrize(
    ("shape", "name"),
    [
        *((shape, name) for shape in SHAPES for name in ("parse", "print", "canonicalize", "cse", "inline")),
        *(("A deep nest", name) for name in ("loop-invariant-code-motion", "symbol-dce", "linalg-pad")),
        *(("A deep nest", name) for name in ("sccp", "remove-dead-values", "control-flow-sink")),
        *(("Many blocks", name) for name in ("sccp", "mem2reg")),
    ],
)
def test_each_further_layer_costs_the_same(shape, name):
    work(shape, name, 150)()  # This fills the memos.
    small, middle, large = (calls(work(shape, name, count)) for count in (70, 110, 150))
    assert large - middle <= 1.03 * (middle - small)


def test_erased_ops_are_freed_between_passes(monkeypatch):
    def count_ops():
        return sum(isinstance(each, Operation) for each in gc.get_objects())

    monkeypatch.setattr(limits, "_FEWEST_OBJECTS_SWEPT", 0)
    dead = "".join(f"%{k} = arith.addi %x, %x : i32\n" for k in range(500))
    with limits.room_to_work():
        gc.collect()
        before = count_ops()
        pyopt.optimize(f"func.func @f(%x: i32) {{ {dead} return }}", "cse")
        assert count_ops() - before < 10


def test_a_long_chain_fuses_in_nearly_linear_time():
    small, large = (calls(work("One long chain", "linalg-fuse-elementwise-ops", count)) for count in (300, 1200))
    assert large <= 6 * small
