"""Each edit leaves valid IR, and the listener hears of it."""

import pytest

import pyopt
from pyopt.dialects import cf, func, scf
from pyopt.ir import Builder, FunctionType, Listener, Symbols, i32, i64, symbol_name
from pyopt.verifier import Verifier

TEXT = """func.func @f(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32
  %1 = scf.execute_region -> i32 {
    %2 = arith.muli %0, %0 : i32
    scf.yield %2 : i32
  }
  return %1 : i32
}"""


class Log(Listener):
    def __init__(self):
        self.events = []

    def inserted(self, op):
        self.events.append(("inserted", op.name))

    def modified(self, op):
        self.events.append(("modified", op.name))

    def erasing(self, op):
        self.events.append(("erasing", op.name))


@pytest.fixture
def module():
    return pyopt.parse(TEXT)


def builder_for(module):
    (op,) = module.op.find(scf.ExecuteRegion)
    return op, Builder.before(op, Log())


def test_a_region_is_inlined_between_the_halves_of_a_block(module):
    op, b = builder_for(module)
    head, rest = op.block, b.split_block(op, [i32])
    (inner,) = b.inline_region(op.body, after=head)
    b.insert(cf.Branch(inner))
    b.replace(op, rest.arguments)
    b.move_before(end := inner.terminator)
    b.insert(cf.Branch(rest, end.operands))
    b.erase(end)
    Verifier().verify(module.op)
    assert head.region.blocks == [head, inner, rest]
    assert pyopt.evaluate(module, 3) == [36]
    assert {("modified", "func.func"), ("inserted", "arith.muli"), ("erasing", "scf.yield")} <= set(b.listener.events)


def test_results_and_types_change_in_place(module):
    op, b = builder_for(module)
    added = b.add_result(op, i32)
    b.set_type(added, i64)
    assert (op.result_types, added.index) == ((i32, i64), 1)
    b.replace_uses(op.results[0], op.previous.result)
    b.keep_results(op, [False, True])
    assert (op.results, added.index) == ((added,), 0)
    assert b.listener.events.count(("modified", "scf.execute_region")) == 3


def test_erasing_blocks_drops_their_uses(module):
    op, b = builder_for(module)
    b.erase_blocks(op.body, [op.body.entry])
    assert op.body.blocks == [] and not op.previous.is_used


def test_a_symbol_gets_a_fresh_name(module):
    symbols = Symbols()
    added = [symbols.insert(module.op, func.Func(name, FunctionType((), ()), "private")) for name in ("f_0", "f", "f")]
    assert list(map(symbol_name, added)) == ["f_0", "f_1", "f_2"]
    assert symbols.lookup_in(module.op, "f_2") is added[2]
    symbols.erase(added[2])
    assert symbols.lookup_in(module.op, "f_2") is None
    Verifier().verify(module.op)
