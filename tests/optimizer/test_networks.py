"""Random networks keep their results through `--optimize`, for every target."""

import re

import numpy as np
import pytest
from environment import TESTDATA, mlir_opt, needs_llvm
from random_programs.networks import NetworkProgram

import pyopt
from pyopt.equivalence.inputs import entry_of
from pyopt.equivalence.survey import Survey

TARGETS = ["avx2", "avx512", "neon"]


class WideNetwork(NetworkProgram):
    """Large enough for several tiles, panels and blocks."""

    sizes, widths, most_elements, length = (3, 7, 14, 27, 30), (3, 8, 20, 33, 64), 30_000, 5


def check(text, pipeline, run):
    before = pyopt.parse(text)
    after = pyopt.optimize(before, pipeline)
    (main,) = before.op.children()
    random = np.random.default_rng(0)
    inputs = [
        random.normal(size=type.shape).astype(f"f{type.element.width // 8}") for type in main.function_type.inputs
    ]
    for expected, actual in zip(pyopt.evaluate(before, *inputs), run(after, *inputs), strict=True):
        np.testing.assert_allclose(actual, expected, rtol=1e-3, atol=1e-4 * max(1, abs(expected).max()), err_msg=text)
    return str(after)


def test_interpreted():
    """The interpreter would also see a read out of bounds, of undefined memory, or after a free."""
    kernels = set()
    for seed in range(24):
        pipeline = f"{'optimize' if seed % 4 else 'emit-kernels'}{{target={TARGETS[seed % 3]}}}"
        kernels.update(re.findall(r"call @([a-z]+)", check(str(NetworkProgram(seed)), pipeline, pyopt.evaluate)))
    assert kernels == {"copy", "depthwise", "elementwise", "fill", "matmul", "pool", "reduce"}


@pytest.mark.parametrize("seed", range(3))
def test_compiled(seed):
    check(str(WideNetwork(seed)), f"optimize{{target={TARGETS[seed]}}}", lambda module, *x: pyopt.compile(module)(*x))


@pytest.mark.parametrize("pipeline", ["fold-weights", "fold-scales"])
def test_folds_alone(pipeline):
    for seed in range(100, 125):
        check(str(NetworkProgram(seed)), pipeline, pyopt.evaluate)


@needs_llvm
def test_a_model_becomes_upstream_ops_with_one_arena_and_no_variable():
    text = mlir_opt(str(pyopt.optimize(TESTDATA / "models" / "resnet18.mlir", "optimize")))
    assert "linalg." not in text
    assert text.count("memref.alloc(") == 1
    assert text.count("memref.global") == text.count('memref.global "private" constant')
    assert text.count("call @") > text.count("func.func private")


def test_a_later_kernel_does_not_see_an_insertion_into_what_it_reads():
    text = """func.func @main(%x: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
      %first = arith.constant 0 : index
      %nine = arith.constant 9.0 : f32
      %negated = linalg.negf ins(%x : tensor<4xf32>) outs(%x : tensor<4xf32>) -> tensor<4xf32>
      %changed = tensor.insert %nine into %negated[%first] : tensor<4xf32>
      %squares = linalg.square ins(%negated : tensor<4xf32>) outs(%x : tensor<4xf32>) -> tensor<4xf32>
      return %changed, %squares : tensor<4xf32>, tensor<4xf32>
    }"""
    check(text, "emit-kernels,canonicalize,bufferize-program", pyopt.evaluate)


def test_the_result_check_still_knows_the_rows_of_an_embedding():
    text = """func.func @main(%tokens: tensor<1x4xi32>, %table: tensor<1x50x8xf32>) -> tensor<1x4x8xf32> {
      %rows = tosa.gather %table, %tokens : (tensor<1x50x8xf32>, tensor<1x4xi32>) -> tensor<1x4x8xf32>
      return %rows : tensor<1x4x8xf32>
    }"""
    module = pyopt.optimize(text, "optimize")
    assert "vector.load" in str(module)
    assert Survey([entry_of(module.op, "main")]).domain_of(0).table == 50
