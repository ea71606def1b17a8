#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @fills_and_splats(%arg0: tensor<8xf32>, %arg1: f32) -> tensor<8xf32> {
    %cst = arith.constant 2.000000e+00 : f32
    %0 = tensor.empty() : tensor<8xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<8xf32>) outs(%0 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %2 = math.fma %in, %cst, %arg1 : f32
      linalg.yield %2 : f32
    } -> tensor<8xf32>
    return %1 : tensor<8xf32>
  }
  func.func @transposed_constant() -> tensor<2x2xf32> {
    %cst = arith.constant dense<[[1.000000e+00, 3.000000e+00], [2.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>
    return %cst : tensor<2x2xf32>
  }
  func.func @collapse_moves_down(%arg0: tensor<2x4xf32>) -> tensor<8xf32> {
    %0 = tensor.empty() : tensor<2x4xf32>
    %1 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x4xf32>) outs(%0 : tensor<2x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %2 = arith.negf %in : f32
      linalg.yield %2 : f32
    } -> tensor<2x4xf32>
    %collapsed = tensor.collapse_shape %1 [[0, 1]] : tensor<2x4xf32> into tensor<8xf32>
    return %collapsed : tensor<8xf32>
  }
  func.func @expansion_moves_up(%arg0: tensor<8xf32>) -> tensor<2x4xf32> {
    %expanded = tensor.expand_shape %arg0 [[0, 1]] output_shape [2, 4] : tensor<8xf32> into tensor<2x4xf32>
    %0 = tensor.empty() : tensor<2x4xf32>
    %1 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%expanded : tensor<2x4xf32>) outs(%0 : tensor<2x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %2 = arith.negf %in : f32
      linalg.yield %2 : f32
    } -> tensor<2x4xf32>
    return %1 : tensor<2x4xf32>
  }
  func.func @reshapes_commute(%arg0: tensor<2x3x4xf32>) -> tensor<6x2x2xf32> {
    %expanded = tensor.expand_shape %arg0 [[0], [1], [2, 3]] output_shape [2, 3, 2, 2] : tensor<2x3x4xf32> into tensor<2x3x2x2xf32>
    %collapsed = tensor.collapse_shape %expanded [[0, 1], [2], [3]] : tensor<2x3x2x2xf32> into tensor<6x2x2xf32>
    return %collapsed : tensor<6x2x2xf32>
  }
  func.func @pad_of_collapse(%arg0: tensor<2x2x3xf32>, %arg1: f32) -> tensor<4x5xf32> {
    %padded = tensor.pad %arg0 low[0, 0, 1] high[0, 0, 1] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index):
      tensor.yield %arg1 : f32
    } : tensor<2x2x3xf32> to tensor<2x2x5xf32>
    %collapsed = tensor.collapse_shape %padded [[0, 1], [2]] : tensor<2x2x5xf32> into tensor<4x5xf32>
    return %collapsed : tensor<4x5xf32>
  }
  func.func @expansion_of_pad(%arg0: tensor<4x3xf32>, %arg1: f32) -> tensor<2x2x5xf32> {
    %expanded = tensor.expand_shape %arg0 [[0, 1], [2]] output_shape [2, 2, 3] : tensor<4x3xf32> into tensor<2x2x3xf32>
    %padded = tensor.pad %expanded low[0, 0, 1] high[0, 0, 1] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index):
      tensor.yield %arg1 : f32
    } : tensor<2x2x3xf32> to tensor<2x2x5xf32>
    return %padded : tensor<2x2x5xf32>
  }
  func.func @unused_sum(%arg0: tensor<8xf32>, %arg1: tensor<f32>) -> tensor<8xf32> {
    %0 = tensor.empty() : tensor<8xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["reduction"]} ins(%arg0 : tensor<8xf32>) outs(%0 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %2 = arith.negf %in : f32
      linalg.yield %2 : f32
    } -> tensor<8xf32>
    return %1 : tensor<8xf32>
  }
}

