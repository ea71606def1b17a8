"""Random programs of vector ops keep their results through each lowering."""

import re

import pytest
from random_programs.vectors import VectorProgram

import pyopt
from pyopt.dialects import vector

COUNT = 5
SCRIPT = """
module attributes {{transform.with_named_sequence}} {{
  transform.named_sequence @__transform_main(%root: !transform.any_op {{transform.readonly}}) {{
    %f = transform.structured.match ops{{["func.func"]}} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {{ transform.apply_patterns.vector.{} }} : !transform.any_op
    transform.yield
  }}
}}
"""
# Each with what a program must have for it to matter.
PASSES = {
    "canonicalize": "vector",
    "lower-vector-to-rows": "vector",
    "lower-vector-mask": r"\{ vector.(transfer|gather)",
    "lower-vector-multi-reduction": "multi_reduction",
    "lower-vector-multi-reduction{lowering-strategy=inner-reduction}": "multi_reduction",
    "convert-vector-to-scf{full-unroll lower-tensors}": "transfer",
    "convert-vector-to-scf{full-unroll target-rank=0}": "transfer",
}
PATTERN_SETS = {
    "cast_away_vector_leading_one_dim": "<1x",
    "lower_broadcast": "broadcast",
    "lower_contraction": "contract",
    "lower_contraction lowering_strategy = dot": "contract",
    "lower_contraction lowering_strategy = parallelarith": "contract",
    "lower_masks": "_mask",
    "lower_outerproduct": "outerproduct",
    "lower_shape_cast": "shape_cast",
    "lower_transfer max_transfer_rank = 3": "transfer.*memref",
    "lower_transpose": "vector.transpose",
    "lower_transpose lowering_strategy = shuffle_1d": "vector.transpose",
    "materialize_masks": "transfer",
    "reduction_to_contract": "muli",
    "split_transfer_full_partial": "transfer_(read|write).*false.*memref",
    "transfer_permutation_patterns": "transfer",
    "transfer_to_scf full_unroll = true": "transfer",
}


def assert_keeps_results(wanted, pipeline, script=""):
    """On programs to which it does more than the folds that come with any set of patterns."""
    changed = 0
    for seed in range(1000):
        if not re.search(wanted, text := str(VectorProgram(seed))):
            continue
        after, folded = pyopt.optimize(text + script, pipeline), pyopt.optimize(text, "lower-vector-scan")
        if main_of(after) != main_of(folded):
            comparison = pyopt.compare(text, after, entry="main", exact=True)
            assert comparison.verdict == "same", f"seed {seed}: {comparison}\n{text}\n{after}"
            changed += 1
        if changed == COUNT:
            return
    pytest.fail(f"it changed only {changed} programs")


def main_of(module):
    return [op.name for op in module.op.children()[0].walk()]


@pytest.mark.parametrize("pipeline", PASSES)
def test_pass_keeps_results(pipeline):
    assert_keeps_results(PASSES[pipeline], pipeline)


@pytest.mark.parametrize("patterns", PATTERN_SETS)
def test_pattern_set_keeps_results(patterns):
    assert_keeps_results(PATTERN_SETS[patterns], "transform-interpreter", SCRIPT.format(patterns))


def test_a_long_unrolling_is_not_taken_for_a_loop():
    text = """func.func @fill(%rows: vector<11000x2xf32>, %buffer: memref<11000x2xf32>) {
      %c0 = arith.constant 0 : index
      vector.transfer_write %rows, %buffer[%c0, %c0] : vector<11000x2xf32>, memref<11000x2xf32>
      return
    }"""
    assert len(pyopt.optimize(text, "convert-vector-to-scf{full-unroll}").op.find(vector.TransferWrite)) == 11000
