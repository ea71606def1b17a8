"""Random programs keep their results on buffers, and leak nothing, in whatever order the analysis decides."""

import pytest
from random_programs import UpdateProgram

import pyopt

VARIANTS = [
    "",
    "analysis-heuristic=top-down",
    "analysis-heuristic=bottom-up-from-terminators",
    "analysis-fuzzer-seed=7",
    "function-boundary-type-conversion=identity-layout-map",
    "copy-before-write",
]


def bufferization(options=""):
    return f"one-shot-bufferize{{bufferize-function-boundaries allow-return-allocs-from-loops {options}}}"


def assert_same(before, pipeline, seed):
    after = pyopt.optimize(before, pipeline)
    comparison = pyopt.compare(before, after, entry="main", exact=True, seed=seed)
    assert comparison.verdict == "same", f"seed {seed}: {comparison}\n{before}\n{after}"
    return after


@pytest.mark.parametrize("options", VARIANTS)
def test_results_stay_the_same(options):
    first = 100 * VARIANTS.index(options)
    for seed in range(first, first + 7):
        after = assert_same(pyopt.parse(str(UpdateProgram(seed))), bufferization(options), seed)
        assert "tensor<" not in str(after)


class StructuredUpdateProgram(UpdateProgram):
    """Deallocation takes no loops that are made of branches."""

    blocks = UpdateProgram.loop


def test_every_buffer_is_freed():
    for seed in range(1000, 1010):
        before = pyopt.parse(str(StructuredUpdateProgram(seed)))
        assert_same(before, f"{bufferization()},buffer-deallocation-pipeline", seed)


@pytest.mark.parametrize("preparation", ["eliminate-empty-tensors", "empty-tensor-to-alloc-tensor"])
def test_empty_tensors_can_be_replaced_first(preparation):
    for seed in range(2000, 2005):
        assert_same(pyopt.parse(str(UpdateProgram(seed))), f"{preparation},{bufferization()}", seed)
