"""Tiling, padding and hoisting keep a matmul's result, and a hoisted pad runs less often."""

import random
from math import prod

import numpy as np
import pytest

import pyopt
from pyopt.dialects import linalg, scf, tensor


def matmul(m, n, k):
    a, b, c = f"tensor<{m}x{k}xi32>", f"tensor<{k}x{n}xi32>", f"tensor<{m}x{n}xi32>"
    return f"""func.func @main(%a: {a}, %b: {b}, %c: {c}) -> {c} {{
      %0 = linalg.matmul ins(%a, %b : {a}, {b}) outs(%c : {c}) -> {c}
      return %0 : {c}
    }}"""


def pad_runs(module):
    def trips(op):
        return prod(loop.trip_count for loop in op.ancestors() if isinstance(loop, scf.For))

    return sum(map(trips, pyopt.optimize(module, "canonicalize").op.find(tensor.Pad)))


def pads_beside_matmul(module):
    (product,) = module.op.find(linalg.Matmul)
    return sum(pad.block is product.block for pad in module.op.find(tensor.Pad))


@pytest.mark.parametrize("seed", range(60))
def test_hoisting(seed):
    choose = random.Random(seed)
    m, n, k = sizes = [choose.randint(6, 13) for _ in range(3)]
    tiles, order = [choose.randint(2, 5) for _ in sizes], choose.sample(range(3), 3)
    operand, depth = choose.randrange(3), choose.randint(1, 3)
    transpose = "transpose=1,0" if operand < 2 and choose.random() < 0.5 else ""
    tiling = f"linalg-tile{{sizes={','.join(map(str, tiles))} interchange={','.join(map(str, order))}}}"
    padded = pyopt.optimize(matmul(m, n, k), f"{tiling},linalg-pad{{nofold=0,1,2}}")
    hoisted = pyopt.optimize(padded, f"hoist-padding{{loops={depth} operands={operand} {transpose}}}")

    rng = np.random.default_rng(seed)
    a, b, c = (rng.integers(-9, 9, shape, np.int32) for shape in ((m, k), (k, n), (m, n)))
    for module in padded, hoisted:
        np.testing.assert_array_equal(pyopt.evaluate(module, a, b, c)[0], a @ b + c)

    ignored_loop, left = (1, 0, 2)[operand], order[-depth:]
    if operand == 2 and left != [ignored_loop]:
        return  # A tile that is written can leave only loops that do not move it.
    assert pads_beside_matmul(hoisted) == pads_beside_matmul(padded) - 1
    if ignored_loop in left:
        assert pad_runs(hoisted) < pad_runs(padded)


@pytest.mark.parametrize("sizes", ["3,0,0", "2,3,4", "0,0,5", "20,20,20"])
def test_tiling_dynamic_shapes(sizes):
    tiled = pyopt.optimize(matmul("?", "?", "?"), f"linalg-tile{{sizes={sizes}}},linalg-pad")
    a, b, c = (np.arange(prod(shape), dtype=np.int32).reshape(shape) for shape in ((7, 11), (11, 5), (7, 5)))
    assert tiled.op.find(scf.For)
    np.testing.assert_array_equal(pyopt.evaluate(tiled, a, b, c)[0], a @ b + c)


def slice_in_a_loop(first_op=""):
    return f"""func.func @main(%x: tensor<?xi32>, %n: index, %size: index, %fits: i1) -> tensor<4xi32> {{
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c4 = arith.constant 4 : index
      %zero = arith.constant 0 : i32
      %zeros = arith.constant dense<0> : tensor<4xi32>
      %0 = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %zeros) -> tensor<4xi32> {{
        {first_op}
        %part = tensor.extract_slice %x[0] [%size] [1] : tensor<?xi32> to tensor<?xi32>
        %rest = arith.subi %c4, %size : index
        %tile = tensor.pad %part low[0] high[%rest] {{
        ^bb0(%j: index):
          tensor.yield %zero : i32
        }} : tensor<?xi32> to tensor<4xi32>
        %next = arith.addi %sum, %tile : tensor<4xi32>
        scf.yield %next : tensor<4xi32>
      }}
      return %0 : tensor<4xi32>
    }}"""


def test_a_slice_is_taken_ahead_of_a_loop_only_if_the_loop_runs():
    hoisted, row = pyopt.optimize(slice_in_a_loop(), "hoist-padding"), np.array([1, 2], np.int32)
    assert not hoisted.op.find(tensor.Pad)[0].enclosing(scf.For)
    assert pyopt.evaluate(hoisted, row, 3, 2, True)[0].tolist() == [3, 6, 0, 0]
    assert pyopt.evaluate(hoisted, row, 0, 3, True)[0].tolist() == [0, 0, 0, 0]


def test_a_slice_stays_behind_an_assertion():
    text = slice_in_a_loop('cf.assert %fits, "too long"')
    assert str(pyopt.optimize(text, "hoist-padding")) == str(pyopt.parse(text))


@pytest.mark.parametrize("operand", range(3))
@pytest.mark.parametrize("columns", [0, 5])
def test_hoisting_with_dynamic_shapes(operand, columns):
    padded = pyopt.optimize(matmul("?", "?", "?"), "linalg-tile{sizes=2,3,4},linalg-pad{nofold=0,1,2}")
    hoisted = pyopt.optimize(padded, f"hoist-padding{{loops={1 if operand == 2 else 3} operands={operand}}}")
    shapes = (7, 11), (11, columns), (7, columns)
    a, b, c = (np.arange(prod(shape), dtype=np.int32).reshape(shape) for shape in shapes)
    assert str(hoisted) != str(padded)
    np.testing.assert_array_equal(pyopt.evaluate(hoisted, a, b, c)[0], a @ b + c)
