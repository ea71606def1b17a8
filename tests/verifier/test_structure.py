"""The rules that hold for every op, each with the place of its error."""

import pytest

import pyopt
from pyopt.dialects import arith
from pyopt.verifier import Verifier

INVALID = [
    ("func.func @f() {\n%0 = arith.addi %1, %1 : i32\n%1 = arith.constant 1 : i32\nreturn }", 2, "dominate"),
    (
        "func.func @f(%c: i1) -> i1 {\ncf.cond_br %c, ^a, ^b\n"
        "^a:\n%0 = arith.xori %c, %c : i1\ncf.br ^b\n^b:\nreturn %0 : i1 }",
        7,
        "dominate",
    ),
    ("func.func @f() {\n%0 = arith.constant 1 : i32 }", 2, "terminator"),
    ("func.func @f() {\nreturn\nreturn }", 2, "last operation"),
    ("func.func private @f()\nfunc.func private @f()", 2, "redefinition of symbol"),
    ("func.func @f() {\ncall @g() : () -> ()\nreturn }", 2, "does not reference"),
    ("func.func @f() {\nscf.yield }", 2, "expects parent op"),
]


@pytest.mark.parametrize(("text", "line", "words"), INVALID)
def test_invalid_ir_is_refused_at_its_place(text, line, words):
    with pytest.raises(pyopt.PyoptError) as raised:
        pyopt.parse(text)
    error = raised.value.diagnostics[0]
    assert error.line == line and words in error.message


def test_a_graph_region_may_use_a_value_before_it_is_defined():
    assert "arith.addi" in str(pyopt.parse("%0 = arith.addi %1, %1 : i32\n%1 = arith.constant 1 : i32"))


def test_a_verdict_is_not_reused_once_the_types_change():
    module, verifier = (
        pyopt.parse("func.func @f(%x: i32, %y: f32) { %0 = arith.addi %x, %x : i32\n return }"),
        Verifier(),
    )
    verifier.verify(module.op)
    (op,) = module.op.find(arith.AddI)
    op.rhs = op.block.arguments[1]
    with pytest.raises(pyopt.PyoptError, match="operand #1"):
        verifier.verify(module.op)
