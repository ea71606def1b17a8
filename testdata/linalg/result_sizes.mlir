// RUN: pyopt %s --resolve-shaped-type-result-dims
func.func @through_many_ops(%a: tensor<?x3xf32>, %b: tensor<3x?xf32>, %x: f32) -> (index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %m = tensor.dim %a, %c0 : tensor<?x3xf32>
  %n = tensor.dim %b, %c1 : tensor<3x?xf32>
  %start = tensor.splat %x[%m, %n] : tensor<?x?xf32>
  %product = linalg.matmul ins(%a, %b : tensor<?x3xf32>, tensor<3x?xf32>) outs(%start : tensor<?x?xf32>) -> tensor<?x?xf32>
  %padded = tensor.pad %product low[1, 0] high[2, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<?x?xf32> to tensor<?x?xf32>
  %flat = tensor.collapse_shape %padded [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %joined = tensor.concat dim(1) %start, %product : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
  %0 = tensor.dim %flat, %c0 : tensor<?xf32>
  %1 = tensor.dim %joined, %c1 : tensor<?x?xf32>
  return %0, %1 : index, index
}
