"""Generic passes treat a plug-in's ops as they treat pyopt's own."""

from pathlib import Path

import pytest

import pyopt
from pyopt import plugins
from pyopt.extend import Tiling, load_plugin


@pytest.fixture(autouse=True)
def looping():
    with plugins.scope():
        load_plugin(Path(__file__).with_name("looping.py"))
        yield


def parents(module):
    return {op.attrs["id"].value: op.parent.name for op in module.op.walk() if "id" in op.attrs}


def test_invariants_leave_a_plug_ins_loop_and_its_op_moves_when_it_says_so():
    text = """func.func @f(%n: index, %m: memref<index>) {
      %c2 = arith.constant 2 : index
      "looping.repeat"(%n) ({
        %0 = arith.muli %n, %n {id = "product"} : index
        %1 = "looping.share"(%0, %c2) {id = "half"} : (index, index) -> index
        %2 = "looping.share"(%1, %n) {id = "unsafe"} : (index, index) -> index
        memref.store %2, %m[] {id = "store"} : memref<index>
        "looping.end"() : () -> ()
      }) : (index) -> ()
      return
    }"""
    moved = parents(pyopt.optimize(text, "loop-invariant-code-motion"))
    assert moved == {"product": "func.func", "half": "func.func", "unsafe": "looping.repeat", "store": "looping.repeat"}


def test_a_plug_ins_call_is_inlined():
    text = """"looping.macro"() <{sym_name = "square"}> ({
    ^bb0(%x: i32):
      %0 = arith.muli %x, %x : i32
      "looping.end"(%0) : (i32) -> ()
    }) : () -> ()
    func.func @main(%x: i32) -> i32 {
      %0 = "looping.expand"(%x) <{macro = @square}> : (i32) -> i32
      return %0 : i32
    }"""
    assert pyopt.evaluate(pyopt.optimize(text, "inline"), 7) == [49]


def test_a_missing_implementation_names_the_op():
    with pytest.raises(pyopt.PyoptError, match=r"'builtin\.module' op does not implement the Tiling interface"):
        Tiling.required_of(pyopt.parse("").op)


def test_values_are_followed_through_a_plug_ins_call():
    text = """"looping.macro"() <{sym_name = "square"}> ({
    ^bb0(%x: i32, %unused: i32):
      %0 = arith.muli %x, %x : i32
      "looping.end"(%0) : (i32) -> ()
    }) {sym_visibility = "private"} : () -> ()
    func.func @main(%y: i32) -> i32 {
      %three = arith.constant 3 : i32
      %sum = arith.addi %y, %y : i32
      %0 = "looping.expand"(%three, %sum) <{macro = @square}> : (i32, i32) -> i32
      return %0 : i32
    }"""
    assert "return %c9_i32" in str(pyopt.optimize(text, "sccp"))
    pruned = pyopt.optimize(text, "remove-dead-values")
    assert "arith.addi" not in str(pruned)
    assert pyopt.evaluate(pyopt.optimize(pruned, "inline"), 7) == [9]


def test_a_plugin_that_takes_over_a_dialect_brings_its_own_patterns(cli, tmp_path):
    source = 'func.func @f(%x: f32) -> f32 { %0 = "twin.twice"(%x) : (f32) -> f32\nreturn %0 : f32 }'
    for kind in "AddF", "MulF":
        plugin = tmp_path / f"twin_{kind}.py"
        plugin.write_text(f"""
from pyopt.dialects import arith
from pyopt.extend import Builder, Op, Rewrite, operand, output, pattern

class Twice(Op, name="twin.twice"):
    input = operand()
    result = output()

@pattern
def expand(op: Twice, b: Builder) -> Rewrite:
    return [b(arith.{kind}(op.input, op.input))]
""")
        assert f"arith.{kind.lower()}" in cli("--load-dialect-plugin", plugin, "--canonicalize", stdin=source).out
