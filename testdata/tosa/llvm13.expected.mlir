#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<2x3xi32>) -> tensor<3x2xi32> {
    %0 = tensor.empty() : tensor<2x3xi32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xi32>) outs(%0 : tensor<2x3xi32>) {
    ^bb0(%in: i32, %out: i32):
      %c0_i32 = arith.constant 0 : i32
      %c6_i32 = arith.constant 6 : i32
      %3 = arith.maxsi %c0_i32, %in : i32
      %4 = arith.minsi %c6_i32, %3 : i32
      linalg.yield %4 : i32
    } -> tensor<2x3xi32>
    %2 = tensor.empty() : tensor<3x2xi32>
    %transposed = linalg.transpose ins(%1 : tensor<2x3xi32>) outs(%2 : tensor<3x2xi32>) permutation = [1, 0] 
    return %transposed : tensor<3x2xi32>
  }
}

