"""Pipelines are read in every spelling, run in order, and blame the right pass."""

import pytest

import pyopt
from pyopt import registry
from pyopt.dialects import arith
from pyopt.ir import symbol_name
from pyopt.passmanager import FunctionPass, Instrument, Nest, PassManager, find_pass, parse_pipeline
from pyopt.rewrite import Pattern, rewrite_once
from pyopt.verifier import Verifier

TEXT = """func.func @f(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32
  return %0 : i32
}
func.func @g() { return }"""
LATE_CONSTANT = """%0 = arith.muli %x, %x : i32
  %1 = arith.constant 3 : i32
  %2 = arith.addi %0, %1 : i32
  return %2 : i32"""


def run(work):
    pipeline = Nest()
    pipeline.add(type("Mine", (FunctionPass,), {"run": lambda self, op: work(op)}, name="mine")())
    PassManager(verifier=Verifier()).run(pipeline, pyopt.parse(TEXT).op)


@pytest.mark.parametrize(
    "text", ["--cse --symbol-dce", "cse,symbol-dce", "builtin.module(cse, symbol-dce)", "--cse,--symbol-dce"]
)
def test_every_spelling_is_one_pipeline(text):
    assert str(parse_pipeline(text)) == "builtin.module(cse,symbol-dce)"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("canonicalise", "did you mean 'canonicalize'"),
        ("canonicalize{top-down=2}", "true or false"),
        ("func.func(cse", r"expected ',' or '\)'"),
    ],
)
def test_a_wrong_pipeline_says_what_is_wrong(text, words):
    with pytest.raises(pyopt.PyoptError, match=words):
        parse_pipeline(text)


def test_one_function_goes_through_a_nest_before_the_next():
    class Order(Instrument):
        def before_pass(self, step, op):
            seen.append((step.title, symbol_name(op)))

    seen = []
    PassManager([Order()]).run(parse_pipeline("func.func(cse,canonicalize)"), pyopt.parse(TEXT).op)
    assert seen == [("CSE", "f"), ("Canonicalizer", "f"), ("CSE", "g"), ("Canonicalizer", "g")]


def test_invalid_ir_is_blamed_on_the_pass():
    with pytest.raises(pyopt.PyoptError, match="--mine made this invalid IR"):
        run(lambda function: function.body.entry.terminator.erase())


def test_a_crash_in_a_pattern_is_located_at_its_op():
    broken = Pattern("broken", [arith.AddI], lambda anything, b: [1 // 0])
    with pytest.raises(pyopt.PyoptError, match=r":2:8: error: --mine crashed on 'arith.addi': ZeroDivisionError"):
        run(lambda function: rewrite_once(function, [broken]))


@pytest.mark.parametrize("name", registry.passes())
def test_each_row_of_the_registry_leads_to_a_documented_pass(name):
    assert find_pass(name).__doc__


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("canonicalize", "%dead = arith.muli %x, %x : i32\n return %x : i32"),
        ("canonicalize", LATE_CONSTANT),
        ("cse", "%dead = arith.muli %x, %x : i32\n return %x : i32"),
        ("symbol-dce", "return %x : i32 }\n func.func private @g(%x: i32) { return"),
    ],
    ids=["erased", "only moved", "cse", "symbol-dce"],
)
def test_a_clean_up_is_verified_only_if_it_changed_something(name, body):
    class Counting(Verifier):
        def verify(self, root, symbols=None):
            verified.append(root)

    verified, module = [], pyopt.parse(f"func.func @f(%x: i32) -> i32 {{ {body} }}")
    for _ in range(2):
        PassManager(verifier=Counting()).run(parse_pipeline(name), module.op)
        assert verified == [module.op]
