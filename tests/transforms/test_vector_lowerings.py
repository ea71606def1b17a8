"""Random programs of vector ops keep their results through each lowering."""

import re

import pytest
from random_programs.vectors import BufferVectorProgram, VectorProgram

import pyopt
from pyopt.conversions.vector_to_llvm import lower_to_rows

COUNT = 20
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
    "lower-vector-mask": r"\{ vector.(transfer|gather)",
    "lower-vector-multi-reduction": "multi_reduction",
    "lower-vector-multi-reduction{lowering-strategy=inner-reduction}": "multi_reduction",
    "convert-vector-to-scf{lower-tensors}": "transfer",
    "convert-vector-to-scf{full-unroll lower-tensors}": "transfer",
    "convert-vector-to-scf{target-rank=0}": "transfer",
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
    "lower_transfer max_transfer_rank = 3": "transfer",
    "lower_transpose": "vector.transpose",
    "lower_transpose lowering_strategy = shuffle_1d": "vector.transpose",
    "materialize_masks": "transfer",
    "reduction_to_contract": "contract|muli",
    "split_transfer_full_partial": "transfer_(read|write).*false.*memref",
    'split_transfer_full_partial split_transfer_strategy = "vector-transfer"': "transfer_(read|write).*false.*memref",
    "transfer_permutation_patterns": "transfer",
    "transfer_to_scf full_unroll = true": "transfer",
}


def programs(wanted, kind=VectorProgram):
    texts = (str(kind(seed)) for seed in range(100 * COUNT))
    found = (text for text in texts if re.search(wanted, text))
    return [next(found) for _ in range(COUNT)]


def assert_same(before, after):
    comparison = pyopt.compare(before, after, entry="main", exact=True)
    assert comparison.verdict == "same", f"{comparison}\n{before}\n{after}"


def assert_keeps_results(wanted, pipeline, script=""):
    """It must also do more to some programs than the folds that come with any set of patterns."""
    changed = 0
    for text in programs(wanted):
        after = pyopt.optimize(text + script, pipeline)
        assert_same(text, after)
        folded = pyopt.optimize(text, "lower-vector-scan")
        changed += not str(after).startswith(str(folded).removesuffix("}\n\n").removesuffix("}\n"))
    assert changed


@pytest.mark.parametrize("pipeline", PASSES)
def test_pass_keeps_results(pipeline):
    assert_keeps_results(PASSES[pipeline], pipeline)


@pytest.mark.parametrize("patterns", PATTERN_SETS)
def test_pattern_set_keeps_results(patterns):
    assert_keeps_results(PATTERN_SETS[patterns], "transform-interpreter", SCRIPT.format(patterns))


def test_every_program_on_buffers_reaches_llvm():
    for text in programs("vector", BufferVectorProgram):
        module = pyopt.parse(text)
        lower_to_rows(module.op)
        assert_same(text, module)
        lowered = pyopt.optimize(module, "lower-affine,convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts")
        assert {op.dialect for op in lowered.op.walk()[1:]} == {"llvm"}, f"{text}\n{lowered}"
