"""What the drivers promise to a pattern, and what they ask of it."""

import pytest

import pyopt
from pyopt.dialects import arith
from pyopt.ir import UnitAttr
from pyopt.rewrite import IN_PLACE, Journal, NoMatch, Pattern, convert, rewrite_greedily, rewrite_once

TEXT = """func.func @f(%x: i32, %y: i32) -> i32 {
  %0 = arith.subi %x, %y : i32
  %1 = arith.muli %0, %y : i32
  return %1 : i32
}"""


def on_products(function):
    return [Pattern("culprit", [arith.MulI], function)]


def test_what_a_pattern_builds_before_it_refuses_is_erased():
    def hesitate(op, b):
        b(arith.AddI(b(arith.AddI(op.lhs, op.rhs)), op.rhs))
        b.move_after(op)
        arith.constant(b, 1)
        return NoMatch("it thought better of {}", "it")

    module, journal = pyopt.parse(TEXT), Journal(keep_attempts=True)
    with journal.recording():
        rewrite_once(module.op, on_products(hesitate))
    assert str(module) == str(pyopt.parse(TEXT))
    assert [str(attempt.refusal) for attempt in journal.take_attempts()] == ["it thought better of it"]


MEDDLING = {
    "sets an operand": lambda op, b: op.set_operand(0, op.rhs),
    "sets a property": lambda op, b: setattr(op, "overflow_flags", arith.Overflow.NSW),
    "sets an attribute": lambda op, b: setattr(op, "attrs", {"seen": UnitAttr()}),
    "changes the producer": lambda op, b: op.lhs.op.set_operand(0, op.rhs),
    "replaces uses": lambda op, b: b.replace_uses(op.result, op.lhs),
    "replaces uses behind the builder": lambda op, b: op.result.replace_uses(op.lhs),
    "gives a user a new value": lambda op, b: op.next.set_operand(0, b(arith.AddI(op.lhs, op.rhs))),
    "moves an op": lambda op, b: b.insert(op.next),
    "erases an op": lambda op, b: b.erase(op.next),
}


@pytest.mark.parametrize("meddle", MEDDLING.values(), ids=MEDDLING)
@pytest.mark.parametrize("driver", [rewrite_once, rewrite_greedily, convert])
def test_a_pattern_that_changes_the_ir_and_refuses_is_named(driver, meddle):
    def meddle_and_refuse(op, b):
        meddle(op, b)
        return NoMatch("no")

    with pytest.raises(pyopt.PyoptError, match=r":3:8: error: .*culprit, which changed the IR and then refused"):
        driver(pyopt.parse(TEXT).op, on_products(meddle_and_refuse))


def test_patterns_that_never_settle_are_named():
    with pytest.raises(pyopt.PyoptError, match=r"did not converge .* culprit"):
        rewrite_greedily(pyopt.parse(TEXT).op, on_products(lambda op, b: IN_PLACE))


def test_an_op_is_looked_at_again_only_after_a_change():
    def look(op, b):
        looks.append(op.name)
        return [op.lhs] if type(op) is arith.SubI else NoMatch("no")

    looks = []
    rewrite_greedily(pyopt.parse(TEXT).op, [Pattern("look", [arith.SubI, arith.MulI], look)], top_down=True)
    assert looks == ["arith.subi", "arith.muli"]


def test_a_pattern_may_wait_for_a_change_far_away():
    def once_alone(op, b):
        return NoMatch("not yet") if op.parent.find(arith.MulI) else [op.lhs]

    module = pyopt.parse(
        TEXT.replace("return %1", "%2 = arith.xori %0, %1 : i32\n return %2").replace("muli %0", "muli %x")
    )
    patterns = [Pattern("once_alone", [arith.SubI], once_alone), *on_products(lambda op, b: [op.rhs])]
    rewrite_greedily(module.op, patterns, top_down=True)
    assert [op.name for op in module.op.walk()[2:]] == ["arith.xori", "func.return"]


def test_a_conversion_goes_on_with_what_its_patterns_make():
    to_or = Pattern("to_or", [arith.AddI], lambda op, b: [b(arith.OrI(op.lhs, op.rhs))])
    module = pyopt.parse(TEXT)
    convert(module.op, [*on_products(lambda op, b: [b(arith.AddI(op.lhs, op.rhs))]), to_or], fold=False)
    assert [op.name for op in module.op.walk()[2:]] == ["arith.subi", "arith.ori", "func.return"]


def test_a_failed_conversion_gives_the_reason():
    with pytest.raises(pyopt.PyoptError, match="cannot be lowered: too wide"):
        convert(pyopt.parse(TEXT).op, on_products(lambda op, b: NoMatch("too wide")))


@pytest.mark.parametrize("length", [2, 32, 33, 200])
@pytest.mark.parametrize("order", ["true", "false"])
def test_a_chain_of_blocks_merges_whatever_its_length(length, order):
    chain = "".join(f"^b{k}:\n vector.print %x : i32\n cf.br ^b{k + 1}\n" for k in range(length))
    text = f"func.func @f(%c: i1, %x: i32) {{\n cf.cond_br %c, ^b0, ^b{length}\n{chain}^b{length}:\n return }}"
    (function,) = pyopt.optimize(text, f"canonicalize{{top-down={order}}}").op.children()
    assert len(function.body.blocks) == 3


def test_folding_ends_on_an_op_without_results():
    source = "func.func @f(%mask: vector<8xi1>) { vector.mask %mask {} : vector<8xi1>\nreturn }"
    assert "vector.mask" in str(pyopt.optimize(source, "expand-realloc"))
    assert "vector.mask" not in str(pyopt.optimize(source, "canonicalize"))
