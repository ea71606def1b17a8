// RUN: pyopt %s --split-input-file --fold-scales
// EVAL: @through_transpose([[1.0, 1.0]]) == [[6.0], [-5.0]]
#each = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
func.func @through_transpose(%x: tensor<1x2xf32>) -> tensor<2x1xf32> {
  %weights = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %mean = arith.constant dense<1.0> : tensor<2xf32>
  %scale = arith.constant dense<[2.0, -1.0]> : tensor<2xf32>
  %zeros = arith.constant dense<0.0> : tensor<1x2xf32>
  %y = linalg.matmul ins(%x, %weights : tensor<1x2xf32>, tensor<2x2xf32>) outs(%zeros : tensor<1x2xf32>) -> tensor<1x2xf32>
  %empty = tensor.empty() : tensor<2x1xf32>
  %t = linalg.transpose ins(%y : tensor<1x2xf32>) outs(%empty : tensor<2x1xf32>) permutation = [1, 0]
  %norm = linalg.generic {indexing_maps = [#each, #row, #row, #each], iterator_types = ["parallel", "parallel"]}
      ins(%t, %mean, %scale : tensor<2x1xf32>, tensor<2xf32>, tensor<2xf32>) outs(%empty : tensor<2x1xf32>) {
  ^bb0(%value: f32, %m: f32, %s: f32, %out: f32):
    %centred = arith.subf %value, %m : f32
    %scaled = arith.mulf %centred, %s : f32
    linalg.yield %scaled : f32
  } -> tensor<2x1xf32>
  return %norm : tensor<2x1xf32>
}

// -----

// No weight belongs to one row, and an infinite weight would turn 2 - 1 into a NaN.
func.func @stays(%x: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %weights = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %by_row = arith.constant dense<[[2.0, 2.0], [3.0, 3.0]]> : tensor<2x2xf32>
  %infinity = arith.constant dense<0x7F800000> : tensor<2x2xf32>
  %zeros = arith.constant dense<0.0> : tensor<2x2xf32>
  %a = linalg.matmul ins(%x, %weights : tensor<2x2xf32>, tensor<2x2xf32>) outs(%zeros : tensor<2x2xf32>) -> tensor<2x2xf32>
  %b = linalg.mul ins(%a, %by_row : tensor<2x2xf32>, tensor<2x2xf32>) outs(%zeros : tensor<2x2xf32>) -> tensor<2x2xf32>
  %c = linalg.matmul ins(%x, %weights : tensor<2x2xf32>, tensor<2x2xf32>) outs(%zeros : tensor<2x2xf32>) -> tensor<2x2xf32>
  %d = linalg.mul ins(%c, %infinity : tensor<2x2xf32>, tensor<2x2xf32>) outs(%zeros : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %b, %d : tensor<2x2xf32>, tensor<2x2xf32>
}
