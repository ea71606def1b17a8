"""Random loops and generic ops keep their results through each rewrite, and each rewrite fires on a fair share."""

import numpy as np
import pytest
from random_programs.loops import BOUNDS, generic, nest, updates

import pyopt

COUNT = 16
SCRIPT = """
!op = !transform.any_op
module attributes {{transform.with_named_sequence}} {{
  transform.named_sequence @__transform_main(%root: !op) {{
    transform.sequence %root : !op failures(suppress) {{
    ^bb0(%top: !op):
      %loop = transform.structured.match attributes {{{}}} in %top : (!op) -> !op
      {}
    }}
    transform.yield
  }}
}}
"""
STEPS = [
    ("inner", "transform.loop.unroll %loop {factor = 3} : !op"),
    ("outer", "transform.loop.unroll %loop {factor = 2} : !op"),
    ("outer", "transform.loop.coalesce %loop : (!op) -> !op"),
    ("inner", 'transform.loop.outline %loop {func_name = "inner"} : (!op) -> (!op, !op)'),
]


def assert_keeps_results(programs, pipeline, telltale):
    """`telltale` gives what differs between a module that was rewritten and one that was not."""
    changed = 0
    for text in programs:
        before = pyopt.parse(text)
        after = pyopt.optimize(before, pipeline)
        if telltale(after) == telltale(before):
            continue
        changed += 1
        for bounds in BOUNDS[:2] + BOUNDS[3:5] if "unsigned" in text else BOUNDS:
            wanted, found = (pyopt.evaluate(module, *bounds, entry="main") for module in (before, after))
            assert np.array_equal(wanted, found), f"on {bounds}:\n{before}\n{after}"
    assert changed >= COUNT // 4


def counts_of(*names):
    return lambda module: [str(module).count(name) for name in names]


@pytest.mark.parametrize("dialect", ["scf", "affine"])
@pytest.mark.parametrize(("which", "step"), STEPS)
def test_steps(dialect, which, step):
    programs = [nest(seed, dialect) + SCRIPT.format(which, step) for seed in range(COUNT)]
    assert_keeps_results(programs, "transform-interpreter", counts_of(".for ", "arith.muli", "func.call"))


@pytest.mark.parametrize("options", ["", "peel-front", "skip-partial=false"])
def test_peeling(options):
    assert_keeps_results(map(nest, range(COUNT)), f"scf-for-loop-peeling{{{options}}}", counts_of("scf.for"))


def test_sizes_in_loops():
    assert_keeps_results(map(nest, range(8 * COUNT)), "scf-for-loop-canonicalization", counts_of("affine.min"))


def test_subset_hoisting():
    assert_keeps_results(map(updates, range(2 * COUNT)), "loop-invariant-subset-hoisting", counts_of(" = %"))


@pytest.mark.parametrize(
    "pipeline",
    [
        "linalg-fold-unit-extent-dims",
        "linalg-fold-unit-extent-dims{use-rank-reducing-slices}",
        "linalg-specialize-generic-ops",
    ],
)
def test_generic_ops(pipeline):
    changed = 0
    for seed in range(2 * COUNT):
        before = pyopt.optimize(generic(seed), "resolve-shaped-type-result-dims")
        after = pyopt.optimize(before, pipeline)
        if str(after) != str(before):
            changed += 1
            assert pyopt.compare(before, after, exact=True), f"{before}\n{after}"
    assert changed >= COUNT // 2


def test_peeling_a_deep_nest_ends_at_its_limit(monkeypatch):
    monkeypatch.setattr("pyopt.transforms.scf.peeling.MAX_COPIED_OPS", 100)
    depth = 30
    loops = "".join(f"scf.for %i{k} = %a to %b step %s {{" for k in range(depth))
    text = f"""func.func @main(%a: index, %b: index, %s: index, %m: memref<index>) {{
      {loops} memref.store %a, %m[] : memref<index> {"}" * depth}
      return
    }}"""
    peeled = pyopt.optimize(text, "scf-for-loop-peeling{skip-partial=false}")
    assert depth < str(peeled).count("scf.for") < 30 * depth
