#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d0)>
#map2 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @fill(%arg0: f32, %arg1: tensor<3xf32>) -> tensor<3xf32> {
    %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<3xf32>) -> tensor<3xf32>
    return %0 : tensor<3xf32>
  }
  func.func @copy(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<3xf32> {
    %0 = linalg.copy ins(%arg0 : tensor<3xf32>) outs(%arg1 : tensor<3xf32>) -> tensor<3xf32>
    return %0 : tensor<3xf32>
  }
  func.func @not_a_copy(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<3xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<3xf32>) outs(%arg1 : tensor<3xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %out : f32
    } -> tensor<3xf32>
    return %0 : tensor<3xf32>
  }
  func.func @transpose(%arg0: tensor<3x4x2xf32>, %arg1: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
    %transposed = linalg.transpose ins(%arg0 : tensor<3x4x2xf32>) outs(%arg1 : tensor<2x3x4xf32>) permutation = [2, 0, 1] 
    return %transposed : tensor<2x3x4xf32>
  }
  func.func @swapped_difference(%arg0: tensor<3x2xf32>, %arg1: tensor<3xf32>, %arg2: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %0 = tensor.empty() : tensor<2x3xf32>
    %transposed = linalg.transpose ins(%arg0 : tensor<3x2xf32>) outs(%0 : tensor<2x3xf32>) permutation = [1, 0] 
    %1 = tensor.empty() : tensor<2x3xf32>
    %broadcasted = linalg.broadcast ins(%arg1 : tensor<3xf32>) outs(%1 : tensor<2x3xf32>) dimensions = [0] 
    %2 = linalg.sub ins(%broadcasted, %transposed : tensor<2x3xf32>, tensor<2x3xf32>) outs(%arg2 : tensor<2x3xf32>) -> tensor<2x3xf32>
    return %2 : tensor<2x3xf32>
  }
  func.func @not_a_sum(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>) -> tensor<3xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg1 : tensor<3xf32>, tensor<3xf32>) outs(%arg2 : tensor<3xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.addf %in, %in : f32
      linalg.yield %1 : f32
    } -> tensor<3xf32>
    return %0 : tensor<3xf32>
  }
  func.func @product(%arg0: tensor<2x3xf32>, %arg1: tensor<3x4xf32>, %arg2: tensor<2x4xf32>) -> tensor<2x4xf32> {
    %0 = linalg.matmul ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<3x4xf32>) outs(%arg2 : tensor<2x4xf32>) -> tensor<2x4xf32>
    return %0 : tensor<2x4xf32>
  }
  func.func @transposed_unsigned_product(%arg0: tensor<3x2xi8>, %arg1: tensor<3x4xi8>, %arg2: tensor<2x4xi32>) -> tensor<2x4xi32> {
    %0 = linalg.matmul indexing_maps = [#map1, #map2, #map3] {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : tensor<3x2xi8>, tensor<3x4xi8>) outs(%arg2 : tensor<2x4xi32>) -> tensor<2x4xi32>
    return %0 : tensor<2x4xi32>
  }
  func.func @strided_convolution(%arg0: tensor<1x8x2xf32>, %arg1: tensor<2x2x3xf32>, %arg2: tensor<1x3x3xf32>) -> tensor<1x3x3xf32> {
    %0 = linalg.conv_1d_nwc_wcf {dilations = dense<3> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<1x8x2xf32>, tensor<2x2x3xf32>) outs(%arg2 : tensor<1x3x3xf32>) -> tensor<1x3x3xf32>
    return %0 : tensor<1x3x3xf32>
  }
  func.func @pooling(%arg0: tensor<1x4x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<1x3x2xf32>) -> tensor<1x3x2xf32> {
    %0 = linalg.pooling_nwc_max {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<1x4x2xf32>, tensor<2xf32>) outs(%arg2 : tensor<1x3x2xf32>) -> tensor<1x3x2xf32>
    return %0 : tensor<1x3x2xf32>
  }
}

