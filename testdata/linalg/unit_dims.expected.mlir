#map = affine_map<(d0) -> (d0)>
module {
  func.func @sum_of_one(%arg0: tensor<1x?x1xf32>, %arg1: tensor<1x?xf32>) -> tensor<1x?xf32> {
    %c1 = arith.constant 1 : index
    %collapsed = tensor.collapse_shape %arg0 [[0, 1, 2]] : tensor<1x?x1xf32> into tensor<?xf32>
    %collapsed_0 = tensor.collapse_shape %arg1 [[0, 1]] : tensor<1x?xf32> into tensor<?xf32>
    %dim = tensor.dim %arg1, %c1 : tensor<1x?xf32>
    %0 = tensor.empty(%dim) : tensor<?xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%collapsed, %collapsed_0 : tensor<?xf32>, tensor<?xf32>) outs(%0 : tensor<?xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %2 = arith.addf %in, %in_2 : f32
      linalg.yield %2 : f32
    } -> tensor<?xf32>
    %dim_1 = tensor.dim %arg0, %c1 : tensor<1x?x1xf32>
    %expanded = tensor.expand_shape %1 [[0, 1]] output_shape [1, %dim_1] : tensor<?xf32> into tensor<1x?xf32>
    return %expanded : tensor<1x?xf32>
  }
  func.func @indices(%arg0: tensor<1x3xindex>, %arg1: tensor<1x3xindex>) -> tensor<1x3xindex> {
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<1x3xindex> into tensor<3xindex>
    %collapsed_0 = tensor.collapse_shape %arg1 [[0, 1]] : tensor<1x3xindex> into tensor<3xindex>
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%collapsed : tensor<3xindex>) outs(%collapsed_0 : tensor<3xindex>) {
    ^bb0(%in: index, %out: index):
      %1 = linalg.index 0 : index
      linalg.yield %1 : index
    } -> tensor<3xindex>
    %expanded = tensor.expand_shape %0 [[0, 1]] output_shape [1, 3] : tensor<3xindex> into tensor<1x3xindex>
    return %expanded : tensor<1x3xindex>
  }
  func.func @buffers(%arg0: memref<3x1xf32>, %arg1: memref<1x3xf32>) {
    %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<3x1xf32> into memref<3xf32>
    %collapse_shape_0 = memref.collapse_shape %arg1 [[0, 1]] : memref<1x3xf32> into memref<3xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%collapse_shape : memref<3xf32>) outs(%collapse_shape_0 : memref<3xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    return
  }
  func.func @pad(%arg0: tensor<1x3x1xf32>) -> tensor<1x5x1xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %collapsed = tensor.collapse_shape %arg0 [[0, 1, 2]] : tensor<1x3x1xf32> into tensor<3xf32>
    %padded = tensor.pad %collapsed low[2] high[0] {
    ^bb0(%arg1: index):
      tensor.yield %cst : f32
    } : tensor<3xf32> to tensor<5xf32>
    %expanded = tensor.expand_shape %padded [[0, 1, 2]] output_shape [1, 5, 1] : tensor<5xf32> into tensor<1x5x1xf32>
    return %expanded : tensor<1x5x1xf32>
  }
  func.func @slices(%arg0: tensor<4x4xf32>) -> tensor<4x4xf32> {
    %extracted_slice = tensor.extract_slice %arg0[1, 0] [1, 4] [1, 1] : tensor<4x4xf32> to tensor<4xf32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[2, 0] [1, 4] [1, 1] : tensor<4xf32> into tensor<4x4xf32>
    return %inserted_slice : tensor<4x4xf32>
  }
  func.func @empty(%arg0: f32) -> tensor<4xf32> {
    %0 = tensor.empty() : tensor<4xf32>
    %1 = linalg.fill ins(%arg0 : f32) outs(%0 : tensor<4xf32>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
}

