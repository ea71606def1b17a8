"""The dataflow passes keep the results of random programs, and assume nothing of what they cannot see."""

from functools import cache

import numpy as np
import pytest
from random_programs.variables import VariableProgram

import pyopt

COUNT = 20

# The passes, and how many programs of each hundred they must change by more than `--cse` would.
TRIALS = [
    ("sccp", 70),
    ("remove-dead-values", 70),
    ("remove-dead-values{canonicalize=false}", 60),
    ("mem2reg", 90),
    ("control-flow-sink", 60),
    ("symbol-privatize{exclude=main},mem2reg,sccp,remove-dead-values,control-flow-sink", 90),
]


def outcome(module):
    return [np.stack(pyopt.evaluate(module, [4, 11], x, y)).tolist() for x, y in ((3, -5), (-2, 9), (7, 7))]


def live_ops(module):
    """But for constants, which `--sccp` moves even if it finds no new one."""
    ops = pyopt.optimize(module, "cse").op.walk()[1:]
    return [(op.name, len(op.operands), op.parent.name) for op in ops if not op.constant]


@cache
def program(seed):
    module = pyopt.parse(str(VariableProgram(seed)))
    return module, outcome(module), live_ops(module)


@pytest.mark.parametrize(("passes", "share"), TRIALS)
def test_results_stay_the_same(passes, share):
    changed = 0
    for seed in range(COUNT):
        before, expected, ops = program(seed)
        after = pyopt.optimize(before, passes)
        assert outcome(after) == expected, f"seed {seed}:\n{before}\n{after}"
        changed += live_ops(after) != ops
    assert 100 * changed >= share * COUNT


UNSEEN = {
    "a terminator that may return": """func.func private @f(%c: i1) -> i32 {
      %one = arith.constant 1 : i32
      cf.cond_br %c, ^known, ^unknown
    ^known:
      return %one : i32
    ^unknown:
      "other.return"() : () -> ()
    }
    func.func @main(%c: i1) -> i32 { %0 = call @f(%c) : (i1) -> i32 return %0 : i32 }""",
    "a branch that may pass anything": """func.func @main(%c: i1) -> i32 {
      %one = arith.constant 1 : i32
      cf.cond_br %c, ^end(%one : i32), ^unknown
    ^unknown:
      "other.jump"()[^end] : () -> ()
    ^end(%x: i32):
      return %x : i32
    }""",
    "an attribute that names a function": """module attributes {other.entry = @f} {
      func.func private @f(%x: i32, %unused: i32) -> i32 { return %x : i32 }
    }""",
    "a table that is not known to be one": """"other.module"() ({
      func.func private @f(%x: i32, %unused: i32) -> i32 { return %x : i32 }
    }) : () -> ()""",
}


@pytest.mark.parametrize("text", UNSEEN.values(), ids=UNSEEN)
def test_nothing_is_assumed_of_what_no_interface_explains(text):
    module = pyopt.parse(text, allow_unregistered=True)
    after = pyopt.optimize(module, "control-flow-sink,sccp,remove-dead-values")
    assert str(after) == str(module)


def test_a_pass_on_one_function_does_not_know_its_callers():
    text = """func.func private @f(%x: i32, %unused: i32) -> i32 { return %x : i32 }
    func.func @main(%x: i32) -> i32 { %0 = call @f(%x, %x) : (i32, i32) -> i32 return %0 : i32 }"""
    assert str(pyopt.optimize(text, "builtin.module(func.func(sccp,remove-dead-values))")) == str(pyopt.parse(text))


def test_an_op_does_not_sink_into_itself():
    text = """%c = arith.constant true
    %0 = scf.if %c -> i1 { scf.yield %0 : i1 } else { scf.yield %c : i1 }"""
    assert str(pyopt.optimize(text, "control-flow-sink")) == str(pyopt.parse(text))
