"""`--linalg-tile-and-fuse` does no more work than the program did."""

import pyopt
from pyopt.dialects import linalg, scf

SQUARE = "tensor<8x8xi32>"


def test_a_value_that_is_used_twice_is_computed_once():
    lines = [
        f"%v{k + 1} = linalg.add ins(%v{k}, %v{k} : {SQUARE}, {SQUARE}) outs(%v{k} : {SQUARE}) -> {SQUARE}"
        for k in range(30)
    ]
    text = "\n".join([f"func.func @main(%v0: {SQUARE}) -> {SQUARE} {{", *lines, f"return %v30 : {SQUARE}", "}"])
    fused = pyopt.optimize(text, "linalg-tile-and-fuse{sizes=4}")
    (loop,) = fused.op.find(scf.For)
    assert len(loop.find(linalg.Add)) == len(fused.op.find(linalg.Add)) == 30


def test_a_product_is_not_repeated_for_windows_that_overlap():
    text = f"""func.func @main(%a: {SQUARE}, %taps: tensor<3x3xi32>, %c: tensor<6x6xi32>) -> tensor<6x6xi32> {{
      %0 = linalg.matmul ins(%a, %a : {SQUARE}, {SQUARE}) outs(%a : {SQUARE}) -> {SQUARE}
      %1 = linalg.conv_2d ins(%0, %taps : {SQUARE}, tensor<3x3xi32>) outs(%c : tensor<6x6xi32>) -> tensor<6x6xi32>
      return %1 : tensor<6x6xi32>
    }}"""
    fused = pyopt.optimize(text, "linalg-tile-and-fuse{sizes=2}")
    (product,), (window,) = fused.op.find(linalg.Matmul), fused.op.find(linalg.Conv2D)
    assert product.parent is not window.parent
