"""The clean-up passes keep every bit of the results of random programs."""

import pytest
from random_programs import ControlProgram, GuardProgram, NumberProgram, TensorProgram

import pyopt

TRIALS = [
    (NumberProgram, "canonicalize", 150),
    (TensorProgram, "canonicalize", 120),
    (ControlProgram, "canonicalize{region-simplify=aggressive}", 20),
    (ControlProgram, "canonicalize{top-down=false}", 10),
    (ControlProgram, "canonicalize", 40),
    (ControlProgram, "cse", 20),
    (ControlProgram, "loop-invariant-code-motion", 20),
    (ControlProgram, "inline,symbol-dce", 20),
    (GuardProgram, "loop-invariant-code-motion", 40),
    (GuardProgram, "canonicalize", 30),
    (GuardProgram, "linalg-fuse-elementwise-ops", 20),
    (GuardProgram, "cse,loop-invariant-code-motion,canonicalize", 15),
]


@pytest.mark.parametrize(("kind", "pipeline", "count"), TRIALS)
def test_results_stay_the_same(kind, pipeline, count):
    confirmed = 0
    for seed in range(count):
        before = pyopt.parse(str(kind(seed)))
        after = pyopt.optimize(before, pipeline)
        comparison = pyopt.compare(before, after, exact=True, seed=seed)
        assert comparison.verdict in ("same", "inconclusive", "undefined"), (
            f"seed {seed}: {comparison}\n{before}\n{after}"
        )
        confirmed += comparison.verdict != "undefined" and str(before) != str(after)
    assert confirmed > 0.6 * count


@pytest.mark.parametrize("kind", [NumberProgram, TensorProgram, ControlProgram])
def test_canonical_form_is_a_fixed_point(kind):
    for seed in range(1000, 1040):
        once = pyopt.optimize(str(kind(seed)), "canonicalize{test-convergence}")
        assert str(pyopt.optimize(once, "canonicalize")) == str(once), f"seed {seed}"
