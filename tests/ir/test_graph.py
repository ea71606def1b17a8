"""Uses and predecessors stay right through every edit."""

import random
import sys

import pyopt
from pyopt.dialects import arith, cf, func
from pyopt.ir import Block, Dominance, Edge, Use, clone, i1, i32

DIAMOND = """func.func @f(%c: i1, %x: i32) -> i32 {
  cf.cond_br %c, ^left, ^right
^left:
  %0 = arith.addi %x, %x : i32
  cf.br ^end(%0 : i32)
^right:
  cf.br ^end(%x : i32)
^end(%r: i32):
  return %r : i32
}"""


def test_a_use_has_an_owner_and_a_position():
    x, y = Block([i32, i32]).arguments
    op = func.Return([x, y, x])
    assert x.uses() == [Use(op, 0), Use(op, 2)]
    assert not x.has_one_use and y.has_one_use
    op.set_operand(0, y)
    assert (x.uses(), y.uses()) == ([Use(op, 2)], [Use(op, 0), Use(op, 1)])
    assert x.has_one_use


def test_random_edits_keep_the_uses_right():
    choose = random.Random(0).choice
    values = Block([i32] * 4).arguments
    ops = [func.Return([choose(values) for _ in range(5)]) for _ in range(4)]
    for _ in range(300):
        op, value = choose(ops), choose(values)
        match choose(range(3)):
            case 0:
                op.set_operand(choose(range(5)), value)
            case 1:
                op.set_operands([choose(values) for _ in range(5)])
            case 2:
                choose(values).replace_uses(value)
        for each in values:
            assert set(each.uses()) == {(op, k) for op in ops for k in range(5) if op.operands[k] is each}


def test_one_operand_of_a_wide_op_is_replaced_in_place():
    old, new = Block([i32] * 1000).arguments, Block([i32]).arguments[0]
    op = func.Return(old)
    operands = op.operands
    old[700].replace_uses(new)
    op.set_operand(3, new)
    assert op.operands is operands
    assert new.uses() == [Use(op, 3), Use(op, 700)]


def test_a_block_knows_its_predecessors():
    entry, left, right, end = pyopt.parse(DIAMOND).op.find(func.Func)[0].body.blocks
    assert end.predecessors == [left, right]
    assert right.incoming == [Edge(entry.terminator, 1)]
    entry.terminator.set_successors([left, left])
    assert (left.predecessors, right.predecessors) == ([entry, entry], [])
    assert not left.has_one_predecessor
    right.terminator.erase()
    assert end.has_one_predecessor


def test_a_clone_branches_to_its_own_blocks():
    original = pyopt.parse(DIAMOND).op.find(func.Func)[0]
    copy = clone(original)
    for function in original, copy:
        _, left, right, end = function.body.blocks
        assert end.predecessors == [left, right]


def test_a_value_is_available_where_its_block_dominates():
    _, left, right, end = pyopt.parse(DIAMOND).op.find(func.Func)[0].body.blocks
    total, dominance = left.first.result, Dominance()
    assert dominance.is_available(total, left.terminator)
    assert not any(dominance.is_available(total, op) for op in (left.first, right.terminator, end.terminator))


def test_order_survives_many_insertions_at_one_point():
    block = Block([i1])
    last = block.insert(cf.Assert(block.arguments[0], "last"))
    for _ in range(100):
        newest = block.insert(arith.XOrI(*block.arguments * 2), last)
        assert newest.is_before(last) and not last.is_before(newest)
        assert newest is block.first or newest.previous.is_before(newest)


def test_nothing_recurses_on_the_depth_of_regions():
    depth = 2 * sys.getrecursionlimit()
    module = pyopt.parse(f"func.func @f(%c: i1) {{ {'scf.if %c {' * depth} {'}' * depth} return }}").op
    assert len(clone(module).walk()) == len(module.walk()) == 2 * depth + 3
