"""What `--verify-results` says, and the status that it ends with."""

import pytest

PLUGIN = """
from pyopt.dialects import arith
from pyopt.extend import FunctionPass, NoMatch, pattern
from pyopt.rewrite import rewrite_greedily, rewrite_once

@pattern
def commute(op: arith.AddI, b):
    return NoMatch("is sorted") if op.lhs.index <= op.rhs.index else [b(arith.AddI(op.rhs, op.lhs))]

@pattern
def subtract_backwards(op: arith.SubI, b):
    return NoMatch("is sorted") if op.lhs.index <= op.rhs.index else [b(arith.SubI(op.rhs, op.lhs))]

class Sort(FunctionPass, name="sort"):
    def run(self, op):
        DRIVER(op, [commute, subtract_backwards])

class Crash(FunctionPass, name="crash"):
    def run(self, op):
        raise KeyError
"""
UNSORTED = """func.func @main(%x: i32, %y: i32) -> (i32, i32, i32, i32) {
  %0 = arith.addi %y, %x : i32
  %1 = arith.addi %y, %0 : i32
  %2 = arith.subi %y, %x : i32
  %3 = arith.addi %y, %2 : i32
  return %0, %1, %2, %3 : i32, i32, i32, i32
}"""
TWICE = """func.func private @outside(i32) -> i32
func.func @main(%x: i32) -> i32 {
  %0 = arith.muli %x, %x : i32
  %1 = arith.muli %x, %x : i32
  %2 = arith.addi %0, %1 : i32
  %3 = call @outside(%2) : (i32) -> i32
  return %3 : i32
}"""
UNKNOWN = TWICE.replace("call @outside", '"other.op"')


def plugin(folder, driver="rewrite_once"):
    (path := folder / "sorting.py").write_text(PLUGIN.replace("DRIVER", driver))
    return f"--load-pass-plugin={path}"


@pytest.mark.parametrize("driver", ["rewrite_once", "rewrite_greedily"])
def test_the_pattern_is_named(cli, tmp_path, driver):
    flags = plugin(tmp_path, driver), "--sort", "--verify-results", f"--mismatch-dir={tmp_path}"
    status, _, err = cli(*flags, stdin=UNSORTED)
    assert status == 1
    assert ":4:8: note: 'subtract_backwards' made the mistake on this 'arith.subi' op" in err


def test_an_external_call_is_checked(cli):
    status, _, err = cli("--cse", "--verify-results", stdin=TWICE)
    assert status == 0
    assert "1 check: 1 same" in err


@pytest.mark.parametrize(("flag", "wanted"), [("--verify-results", 2), ("--verify-results=best-effort", 0)])
def test_an_unchecked_function_is_written_all_the_same(cli, tmp_path, flag, wanted):
    status, _, err = cli("--cse", "--allow-unregistered-dialect", flag, "-o", tmp_path / "out.mlir", stdin=UNKNOWN)
    assert status == wanted
    assert "--cse is unchecked" in err
    assert (tmp_path / "out.mlir").read_text().count("arith.muli") == 1


def test_a_crash_does_not_say_that_nothing_changed(cli, tmp_path):
    status, _, err = cli(plugin(tmp_path), "--crash", "--verify-results", stdin=TWICE)
    assert status == 1
    assert "the run ended before any check" in err
