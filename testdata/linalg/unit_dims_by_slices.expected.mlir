#map = affine_map<(d0) -> (d0)>
module {
  func.func @sum_of_one(%arg0: tensor<1x?x1xf32>, %arg1: tensor<1x?xf32>) -> tensor<1x?xf32> {
    %c1 = arith.constant 1 : index
    %dim = tensor.dim %arg0, %c1 : tensor<1x?x1xf32>
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [1, %dim, 1] [1, 1, 1] : tensor<1x?x1xf32> to tensor<?xf32>
    %dim_0 = tensor.dim %arg1, %c1 : tensor<1x?xf32>
    %extracted_slice_1 = tensor.extract_slice %arg1[0, 0] [1, %dim_0] [1, 1] : tensor<1x?xf32> to tensor<?xf32>
    %0 = tensor.empty(%dim_0) : tensor<?xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%extracted_slice, %extracted_slice_1 : tensor<?xf32>, tensor<?xf32>) outs(%0 : tensor<?xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %2 = arith.addf %in, %in_3 : f32
      linalg.yield %2 : f32
    } -> tensor<?xf32>
    %dim_2 = tensor.dim %arg1, %c1 : tensor<1x?xf32>
    %inserted_slice = tensor.insert_slice %1 into %arg1[0, 0] [1, %dim_2] [1, 1] : tensor<?xf32> into tensor<1x?xf32>
    return %inserted_slice : tensor<1x?xf32>
  }
  func.func @indices(%arg0: tensor<1x3xindex>, %arg1: tensor<1x3xindex>) -> tensor<1x3xindex> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [1, 3] [1, 1] : tensor<1x3xindex> to tensor<3xindex>
    %extracted_slice_0 = tensor.extract_slice %arg1[0, 0] [1, 3] [1, 1] : tensor<1x3xindex> to tensor<3xindex>
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%extracted_slice : tensor<3xindex>) outs(%extracted_slice_0 : tensor<3xindex>) {
    ^bb0(%in: index, %out: index):
      %1 = linalg.index 0 : index
      linalg.yield %1 : index
    } -> tensor<3xindex>
    %inserted_slice = tensor.insert_slice %0 into %arg1[0, 0] [1, 3] [1, 1] : tensor<3xindex> into tensor<1x3xindex>
    return %inserted_slice : tensor<1x3xindex>
  }
  func.func @buffers(%arg0: memref<3x1xf32>, %arg1: memref<1x3xf32>) {
    %subview = memref.subview %arg0[0, 0] [3, 1] [1, 1] : memref<3x1xf32> to memref<3xf32, strided<[1]>>
    %subview_0 = memref.subview %arg1[0, 0] [1, 3] [1, 1] : memref<1x3xf32> to memref<3xf32, strided<[1]>>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%subview : memref<3xf32, strided<[1]>>) outs(%subview_0 : memref<3xf32, strided<[1]>>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    return
  }
  func.func @pad(%arg0: tensor<1x3x1xf32>) -> tensor<1x5x1xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [1, 3, 1] [1, 1, 1] : tensor<1x3x1xf32> to tensor<3xf32>
    %padded = tensor.pad %extracted_slice low[2] high[0] {
    ^bb0(%arg1: index):
      tensor.yield %cst : f32
    } : tensor<3xf32> to tensor<5xf32>
    %0 = tensor.empty() : tensor<1x5x1xf32>
    %inserted_slice = tensor.insert_slice %padded into %0[0, 0, 0] [1, 5, 1] [1, 1, 1] : tensor<5xf32> into tensor<1x5x1xf32>
    return %inserted_slice : tensor<1x5x1xf32>
  }
}

