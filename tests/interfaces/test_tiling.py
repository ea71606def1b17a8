"""A tile made from a slice of a result."""

import pyopt
from pyopt.dialects import tensor
from pyopt.ir import Builder
from pyopt.transforms.linalg.tiling.producers import tile_of_result

TEXT = """func.func @main(%a: tensor<6x5xi32>, %b: tensor<5x4xi32>, %c: tensor<6x4xi32>) -> tensor<3x2xi32> {
  %0 = linalg.matmul ins(%a, %b : tensor<6x5xi32>, tensor<5x4xi32>) outs(%c : tensor<6x4xi32>) -> tensor<6x4xi32>
  %1 = tensor.extract_slice %0[2, 1] [3, 2] [1, 1] : tensor<6x4xi32> to tensor<3x2xi32>
  return %1 : tensor<3x2xi32>
}"""


def test_a_window_of_a_product_needs_its_rows_and_columns_and_the_whole_sum():
    module = pyopt.parse(TEXT)
    (part,) = module.op.find(tensor.ExtractSlice)
    b = Builder.before(part)
    (tile,) = tile_of_result(b, part.source, part.window).results
    b.replace(part, [tile])
    assert [value.shape for value in tile.op.operands] == [(3, 5), (5, 2), (3, 2)]
    assert pyopt.compare(TEXT, module).verdict == "same"
