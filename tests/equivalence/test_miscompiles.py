"""`--verify-results` names a pass into which a mistake was planted."""

import shlex

import pytest

import pyopt
from pyopt.cli.run import command as run

PROGRAM = """
func.func @layer(%x: tensor<4x4xf32>, %w: tensor<4x4xf32>, %bias: tensor<4x4xf32>) -> tensor<2x4xf32> {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : tensor<4x4xf32>
  %init = linalg.fill ins(%zero : f32) outs(%empty : tensor<4x4xf32>) -> tensor<4x4xf32>
  %0 = linalg.matmul ins(%x, %w : tensor<4x4xf32>, tensor<4x4xf32>) outs(%init : tensor<4x4xf32>) -> tensor<4x4xf32>
  %1 = arith.addf %0, %bias : tensor<4x4xf32>
  %2 = linalg.transpose ins(%1 : tensor<4x4xf32>) outs(%empty : tensor<4x4xf32>) permutation = [1, 0]
  %3 = tensor.extract_slice %2[1, 0] [2, 4] [1, 1] : tensor<4x4xf32> to tensor<2x4xf32>
  return %3 : tensor<2x4xf32>
}
func.func @scale(%x: tensor<16xi32>) -> tensor<16xi64> {
  %half = arith.constant dense<8> : tensor<16xi64>
  %four = arith.constant dense<4> : tensor<16xi64>
  %wide = arith.extsi %x : tensor<16xi32> to tensor<16xi64>
  %rounded = arith.addi %wide, %half : tensor<16xi64>
  %shifted = arith.shrsi %rounded, %four : tensor<16xi64>
  return %shifted : tensor<16xi64>
}
func.func @edges(%x: tensor<16xf32>, %y: tensor<16xf32>) -> (tensor<16xf32>, tensor<16xf32>) {
  %zeros = arith.constant dense<0.0> : tensor<16xf32>
  %most = arith.maximumf %x, %y : tensor<16xf32>
  %same = arith.addf %x, %zeros : tensor<16xf32>
  return %most, %same : tensor<16xf32>, tensor<16xf32>
}
func.func @total(%x: tensor<8xi32>) -> i32 {
  %zero = arith.constant 0 : i32
  %0 = affine.for %i = 0 to 8 iter_args(%a = %zero) -> i32 {
    %item = tensor.extract %x[%i] : tensor<8xi32>
    %sum = arith.addi %a, %item : i32
    affine.yield %sum : i32
  }
  return %0 : i32
}
"""
MISTAKES = {
    "dropped bias": ("layer", "ins(%1 :", "ins(%0 :"),
    "swapped operands": ("layer", "ins(%x, %w", "ins(%w, %x"),
    "slice off by one": ("layer", "%2[1, 0]", "%2[2, 0]"),
    "missing fill": ("layer", "outs(%init", "outs(%empty"),
    "lost transpose": ("layer", "permutation = [1, 0]", "permutation = [0, 1]"),
    "truncating shift": ("scale", "shrsi %rounded", "shrsi %wide"),
    "logical shift": ("scale", "shrsi", "shrui"),
    "zero extension": ("scale", "extsi", "extui"),
    "lost NaN": ("edges", "maximumf", "maxnumf"),
    "lost sign of zero": ("edges", "%most, %same :", "%most, %x :"),
    "short loop": ("total", "0 to 8", "0 to 7"),
    "read past the end": ("total", "0 to 8", "0 to 9"),
}
PLUGIN = """
import pyopt
from pyopt.extend import ModulePass

class Planted(ModulePass, name="planted"):
    def run(self, op):
        op.regions[0].set_blocks(pyopt.parse({text!r}).op.regions[0].blocks)
"""


@pytest.mark.parametrize("mistake", MISTAKES)
def test_the_pass_is_named(cli, tmp_path, mistake):
    function, right, wrong = MISTAKES[mistake]
    (plugin := tmp_path / "planted.py").write_text(PLUGIN.format(text=PROGRAM.replace(right, wrong)))
    passes = f"--load-pass-plugin={plugin}", "--cse", "--planted", "--canonicalize"
    status, out, err = cli(*passes, "--verify-results", f"--mismatch-dir={tmp_path / 'saved'}", stdin=PROGRAM)
    assert (status, out) == (1, "")
    assert "error: --planted changed a result" in err
    assert f"@{function}" in err
    command = err.partition("to see it again, run: pyopt-run ")[2].splitlines()[0]
    assert run.main(shlex.split(command)) == 1


def test_right_passes_raise_no_alarm(cli):
    status, _, err = cli("--cse", "--linalg-generalize-named-ops", "--lower-affine", "--verify-results", stdin=PROGRAM)
    assert status == 0
    assert "unchecked" not in err


def test_a_private_function_may_go():
    kept = "func.func private @kept(%x: i32) -> i32 { return %x : i32 }"
    gone = kept.replace("@kept", "@gone")
    assert pyopt.compare(kept + gone, kept).verdict == "same"
    assert pyopt.compare(gone, kept).verdict == "unsupported"
    assert pyopt.compare(kept + gone.replace("private", ""), kept).verdict == "different"
