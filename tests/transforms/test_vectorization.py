"""Vectorization, and the removal of redundant transfers, keep every result. What they cannot do, they refuse."""

from collections import Counter

import pytest
from random_programs.transfers import TransferProgram
from random_programs.vectorizable import VectorizableProgram

import pyopt

HANDLE = "!transform.any_op"
TARGET, FUNCTION = "attributes {target}", 'ops{["func.func"]}'
ERASING = "transform-interpreter,test-transform-dialect-erase-schedule"


def run_step(program, match, step):
    script = f"""module attributes {{transform.with_named_sequence}} {{
      transform.named_sequence @__transform_main(%root: {HANDLE} {{transform.readonly}}) {{
        %0 = transform.structured.match {match} in %root : ({HANDLE}) -> {HANDLE}
        transform.{step}
        transform.yield
      }}
    }}"""
    return pyopt.optimize(f"{program}{script}", ERASING)


def flags(program, always, *names):
    return "{" + ", ".join([always, *(name for name in names if program.chance(0.5))]) + "}"


def with_sizes(program):
    sizes = [size + program.choose([0, 0, 1, 3]) for size in program.extents]
    spelled = ", ".join(f"[{size}]" if program.chance(0.1) else str(size) for size in sizes)
    attributes = flags(program, "vectorize_nd_extract", "create_named_contraction")
    return run_step(program, TARGET, f"structured.vectorize %0 vector_sizes [{spelled}] {attributes} : {HANDLE}")


def children(program):
    attributes = flags(
        program,
        "vectorize_nd_extract, vectorize_padding",
        "flatten_1d_depthwise_conv",
        "fold_type_extensions_into_contract",
    )
    step = f"structured.vectorize_children_and_apply_patterns %0 {attributes} : ({HANDLE}) -> {HANDLE}"
    return run_step(program, FUNCTION, step)


def plain_pass(program):
    return pyopt.optimize(str(program), "linalg-vectorize")


def vectorize_seed(seed, way):
    """The kind of op, if it was vectorized."""
    program = VectorizableProgram(seed)
    try:
        after = way(program)
    except pyopt.PyoptError as error:
        assert "it pads at the low end" in str(error), f"seed {seed}: {error}"
        return None
    comparison = pyopt.compare(str(program), after, entry="main", inputs=program.inputs)
    assert comparison, f"seed {seed}: {comparison}\n{program}\n{after}"
    return None if "target" in str(after) else program.kind


@pytest.mark.parametrize(("way", "kinds"), [(with_sizes, 7), (children, 7), (plain_pass, 6)])
def test_vectorization_keeps_results(way, kinds):
    vectorized = Counter(vectorize_seed(seed, way) for seed in range(60))
    assert len(set(vectorized) - {None}) == kinds


def clean_seed(seed, step):
    """Whether the step changed the program."""
    program = str(TransferProgram(seed))
    after = run_step(program, FUNCTION, step)
    comparison = pyopt.compare(program, after, entry="main")
    assert comparison, f"seed {seed}: {comparison}\n{program}\n{after}"
    return places_of_transfers(after) != places_of_transfers(pyopt.parse(program))


def places_of_transfers(module):
    return [(op.name, op.parent.name) for op in module.op.walk() if op.name.startswith("vector.transfer")]


CLEANUPS = [
    f"structured.hoist_redundant_vector_transfers %0 : ({HANDLE}) -> {HANDLE}",
    f"memref.erase_dead_alloc_and_stores %0 : ({HANDLE}) -> ()",
]


@pytest.mark.parametrize("step", CLEANUPS, ids=["hoisting", "dead stores"])
def test_removing_transfers_keeps_results(step):
    assert sum(clean_seed(seed, step) for seed in range(16)) >= 3


def reduction(shape, body):
    return f"""func.func @main(%a: tensor<{shape}xi32>, %out: tensor<i32>) -> tensor<i32> {{
      %0 = linalg.reduce ins(%a : tensor<{shape}xi32>) outs(%out : tensor<i32>) dimensions = [0] {{target}}
        (%x: i32, %total: i32) {{
          {body}
          linalg.yield %next : i32
        }}
      return %0 : tensor<i32>
    }}"""


SUM = "%next = arith.addi %x, %total : i32"
REFUSALS = [
    ("?", SUM, "", "its shape is dynamic, and no vector sizes are given"),
    ("5", SUM, "4", "a vector size of 4 cannot cover 5 elements"),
    ("?", SUM, "0", "a vector size must be positive"),
    ("4", SUM, "4, 4", "it needs 1 vector sizes, not 2"),
    ("0", SUM, "", "an operand is empty"),
    ("4", "%next = arith.subi %x, %total : i32", "", "is not reduced by one op that may be reordered"),
    ("4", f"{SUM}\nvector.print %x : i32", "", "vector.print has no vector form"),
]


@pytest.mark.parametrize(("shape", "body", "sizes", "reason"), REFUSALS)
def test_a_refusal_says_why(shape, body, sizes, reason):
    with pytest.raises(pyopt.PyoptError, match=f"Attempted to vectorize, but failed: .*{reason}"):
        run_step(reduction(shape, body), TARGET, f"structured.vectorize %0 vector_sizes [{sizes}] : {HANDLE}")


def test_the_pass_leaves_a_large_op_with_a_remark():
    after = pyopt.optimize(reduction(9, SUM), "linalg-vectorize{max-lanes=8 op-name=linalg.reduce}")
    assert "linalg.reduce" in str(after)
    assert "would have 9 lanes" in after.remarks[0].message
