"""Loops give the same results whether their iterations run at once or step by step."""

import numpy as np
import pytest

import pyopt
from pyopt.interp import control

CONSTANTS = """
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  %zero = arith.constant 0 : i32
"""
SQUARE = "memref<8x8xi32>"
ON_BUFFERS = {
    "product": """
      affine.for %i = 0 to 8 { affine.for %j = 0 to 8 { affine.for %k = 0 to 8 {
        %x = affine.load %a[%i, %k] : T
        %y = affine.load %a[%k, %j] : T
        %z = affine.load %b[%i, %j] : T
        %p = arith.muli %x, %y : i32
        %s = arith.addi %p, %z : i32
        affine.store %s, %b[%i, %j] : T
      }}}""",
    "wavefront": """
      affine.for %i = 1 to 8 { affine.for %j = 0 to 7 {
        %x = affine.load %a[%i - 1, %j + 1] : T
        %y = affine.load %a[%i, %j] : T
        %s = arith.addi %x, %y : i32
        affine.store %s, %a[%i, %j] : T
      }}""",
    "transposed in place": """
      affine.for %i = 0 to 8 { affine.for %j = 0 to 8 {
        %x = affine.load %a[%j, %i] : T
        affine.store %x, %a[%i, %j] : T
      }}""",
    "diagonals": """
      affine.for %i = 0 to 4 { affine.for %j = 0 to 4 {
        %x = affine.load %a[%i, %j] : T
        %y = affine.load %b[0, %i + %j] : T
        %s = arith.subi %x, %y : i32
        affine.store %s, %b[0, %i + %j] : T
      }}""",
    "triangle": """
      scf.for %i = %c0 to %c8 step %c1 {
        %sum = scf.for %j = %i to %c8 step %c3 iter_args(%t = %zero) -> i32 {
          %x = memref.load %a[%i, %j] : T
          %s = arith.subi %x, %t : i32
          scf.yield %s : i32
        }
        scf.for %j = %c0 to %i step %c1 { memref.store %sum, %b[%i, %j] : T }
      }""",
    "guarded": """
      scf.parallel (%i, %j) = (%c0, %c0) to (%c8, %c8) step (%c1, %c1) {
        %x = memref.load %a[%i, %j] : T
        %is_positive = arith.cmpi sgt, %x, %zero : i32
        %y = scf.if %is_positive -> i32 {
          %old = memref.load %b[%i, %j] : T
          %q = arith.divsi %old, %x : i32
          memref.store %q, %a[%i, %j] : T
          scf.yield %q : i32
        } else { scf.yield %x : i32 }
        memref.store %y, %b[%i, %j] : T
      }""",
    "histogram": """
      scf.for %i = %c0 to %c8 step %c1 {
        %x = memref.load %a[%c0, %i] : T
        %wide = arith.index_cast %x : i32 to index
        %bin = arith.remui %wide, %c3 : index
        %n = memref.load %b[%c0, %bin] : T
        %m = arith.addi %n, %x : i32
        memref.store %m, %b[%c0, %bin] : T
      }""",
    "through a view": """
      %t = memref.transpose %a (i, j) -> (j, i) : T to memref<8x8xi32, strided<[1, 8]>>
      affine.for %i = 0 to 8 { affine.for %j = 0 to 8 {
        %x = affine.load %t[%i, %j] : memref<8x8xi32, strided<[1, 8]>>
        affine.if affine_set<(i, j) : (i + j - 3 >= 0)>(%i, %j) { affine.store %x, %a[%i, %j] : T }
      }}""",
}
ON_TENSORS = """
func.func @main(%a: T, %b: T) -> T {
  %r = affine.for %i = 0 to 8 iter_args(%rows = %b) -> T {
    %s = affine.for %j = 0 to 8 iter_args(%t = %rows) -> T {
      %x = tensor.extract %a[%j, %i] : T
      %y = tensor.extract SOURCE : T
      %z = arith.subi %x, %y : i32
      %u = tensor.insert %z into %t[%i, %j] : T
      affine.yield %u : T
    }
    affine.yield %s : T
  }
  return %r : T
}""".replace("T ", "tensor<8x8xi32> ").replace(": T", ": tensor<8x8xi32>")


def on_buffers(body):
    return f"func.func @main(%a: T, %b: T) {{ {CONSTANTS} {body}\n return }}".replace(": T", f": {SQUARE}")


PROGRAMS = {name: on_buffers(body) for name, body in ON_BUFFERS.items()}
PROGRAMS |= {source: ON_TENSORS.replace("SOURCE", source) for source in ("%t[%i, %j]", "%t[%j, %i]", "%rows[%i, %i]")}


@pytest.mark.parametrize("name", PROGRAMS)
def test_as_step_by_step(name, monkeypatch):
    inputs = np.random.default_rng(0).integers(-3, 9, (2, 8, 8), np.int32)
    at_once = pyopt.evaluate(PROGRAMS[name], *inputs)
    monkeypatch.setattr(control, "run_at_once", lambda *_: None)
    np.testing.assert_array_equal(at_once, pyopt.evaluate(PROGRAMS[name], *inputs))


@pytest.mark.parametrize("name", ["product", "guarded", "%t[%i, %j]"])
def test_independent_iterations_take_few_steps(name):
    assert pyopt.evaluate(PROGRAMS[name], seed=0, max_steps=20)


def test_a_fault_is_that_of_its_iteration():
    with pytest.raises(pyopt.PyoptError, match="index 8 in dimension 1"):
        pyopt.evaluate(PROGRAMS["product"].replace("%j = 0 to 8", "%j = 0 to 12"), seed=0)


def test_too_many_iterations_are_refused_before_the_first():
    with pytest.raises(pyopt.PyoptError, match=r"'func\.func' op exceeds the limit"):
        pyopt.evaluate(PROGRAMS["product"].replace("to 8", "to 8000"), seed=0)


@pytest.mark.parametrize(
    "body",
    [
        "memref.store %zero, %a[%c0, %c0] : T",
        "%x = memref.load %a[%c0, %c3] : T\n memref.store %x, %a[%c0, %i] : T",
        "linalg.fill ins(%zero : i32) outs(%a : T)",
        "%v = vector.load %a[%c0, %c0] : T, vector<4xi32>\n memref.store %zero, %a[%c0, %i] : T",
    ],
)
def test_a_race_is_undefined(body):
    with pytest.raises(pyopt.PyoptError, match="races"):
        pyopt.evaluate(on_buffers(f"scf.forall (%i) in (8) {{ {body} }}"), seed=0)


def test_atomic_ops_do_not_race():
    body = f"%one = arith.constant 1 : i32\n memref.atomic_rmw addi %one, %a[%c0, %c0] : (i32, {SQUARE}) -> i32"
    zeros = np.zeros((8, 8), np.int32)
    assert pyopt.evaluate(on_buffers(f"scf.forall (%i) in (8) {{ {body} }}"), zeros, zeros)[0][0, 0] == 8


def test_a_sum_that_reads_its_own_destination_races():
    source = """func.func @main(%m: memref<2x2xf32>) {
      linalg.matmul ins(%m, %m : memref<2x2xf32>, memref<2x2xf32>) outs(%m : memref<2x2xf32>)
      return
    }"""
    with pytest.raises(pyopt.PyoptError, match="races"):
        pyopt.evaluate(source, seed=0)
