"""Random programs on buffers keep their results, and once deallocated they leak nothing."""

import pytest
from random_programs import BufferProgram, ControlProgram

import pyopt
from pyopt.equivalence.inputs import entry_of, run_entry, run_program
from pyopt.transforms.buffers.pipeline import deallocate_buffers

MOVES = "buffer-hoisting,buffer-loop-hoisting,promote-buffers-to-stack"
PIPELINES = [
    ("buffer-deallocation-pipeline", 20),
    ("buffer-deallocation-pipeline{private-function-dynamic-ownership},optimize-allocation-liveness", 6),
    ("ownership-based-buffer-deallocation", 10),
    ("ownership-based-buffer-deallocation,convert-bufferization-to-memref", 6),
    ("ownership-based-buffer-deallocation,buffer-deallocation-simplification", 6),
    (f"drop-equivalent-buffer-results,{MOVES},buffer-deallocation-pipeline", 6),
    (f"buffer-deallocation-pipeline,{MOVES},convert-linalg-to-loops,convert-scf-to-cf", 6),
    ("buffer-results-to-out-params{hoist-static-allocs},buffer-deallocation-pipeline", 6),
    ("convert-scf-to-cf,buffer-hoisting,buffer-deallocation-pipeline", 6),
]


def run(module, seed):
    return run_entry(module.op, "main", (), seed, 100_000)


def contents(outcome):
    return [each.data.values.tolist() for each in outcome.observed]


def leaks(outcome):
    returned = {result.lifetime for result in outcome.results}
    return [each.maker for each in outcome.run.heap if not each.is_over and each not in returned]


@pytest.mark.parametrize(("pipeline", "count"), PIPELINES)
def test_results_stay_and_nothing_leaks(pipeline, count):
    leaky = 0
    for seed in range(100 * len(pipeline), 100 * len(pipeline) + count):
        before = pyopt.parse(str(BufferProgram(seed)))
        after = pyopt.optimize(before, pipeline)
        for inputs in range(2):
            given, expected = run_program(entry_of(before.op, "main"), (), inputs, 100_000)
            actual = run_entry(after.op, "main", given, None, 100_000)
            assert contents(actual) == contents(expected), f"seed {seed}"
            assert not leaks(actual), f"seed {seed}"
            assert all(result.lifetime in actual.run.heap for result in actual.results if result.lifetime)
        leaky += bool(leaks(expected))
    assert leaky > count // 4


def test_results_can_be_made_distinct():
    module = pyopt.parse("""
        func.func @main() -> (memref<i32>, memref<i32>) {
          %one = arith.constant 1 : i32
          %new = memref.alloc() : memref<i32>
          memref.store %one, %new[] : memref<i32>
          return %new, %new : memref<i32>, memref<i32>
        }""")
    deallocate_buffers(module.op, distinct_results=True)
    first, second = run(module, 0).results
    assert first.lifetime is not second.lifetime
    assert first.data.values == second.data.values == 1


def test_branches_keep_the_results_of_structured_control_flow():
    verdicts = []
    for seed in range(16):
        before = pyopt.parse(str(ControlProgram(seed)))
        after = pyopt.optimize(before, "convert-scf-to-cf")
        assert "scf." not in str(after)
        verdicts.append(pyopt.compare(before, after, exact=True, seed=seed).verdict)
    assert set(verdicts) <= {"same", "inconclusive"} and verdicts.count("same") >= 14, verdicts
