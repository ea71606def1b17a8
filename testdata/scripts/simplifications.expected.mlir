module {
  func.func @product(%arg0: tensor<2x3xf32>, %arg1: tensor<3x4xf32>, %arg2: tensor<2x4xf32>) -> tensor<2x4xf32> {
    %0 = linalg.matmul ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<3x4xf32>) outs(%arg2 : tensor<2x4xf32>) -> tensor<2x4xf32>
    return %0 : tensor<2x4xf32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
#map = affine_map<(d0) -> (d0)>
module {
  func.func @sum_of_one(%arg0: tensor<1x?x1xf32>, %arg1: tensor<1x?xf32>) -> tensor<1x?xf32> {
    %c1 = arith.constant 1 : index
    %collapsed = tensor.collapse_shape %arg0 [[0, 1, 2]] : tensor<1x?x1xf32> into tensor<?xf32>
    %collapsed_0 = tensor.collapse_shape %arg1 [[0, 1]] : tensor<1x?xf32> into tensor<?xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%collapsed : tensor<?xf32>) outs(%collapsed_0 : tensor<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.addf %in, %out : f32
      linalg.yield %1 : f32
    } -> tensor<?xf32>
    %dim = tensor.dim %arg0, %c1 : tensor<1x?x1xf32>
    %expanded = tensor.expand_shape %0 [[0, 1]] output_shape [1, %dim] : tensor<?xf32> into tensor<1x?xf32>
    return %expanded : tensor<1x?xf32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
#map = affine_map<(d0) -> (d0)>
module {
  func.func @by_slices(%arg0: tensor<1x?x1xf32>, %arg1: tensor<1x?xf32>) -> tensor<1x?xf32> {
    %c1 = arith.constant 1 : index
    %dim = tensor.dim %arg0, %c1 : tensor<1x?x1xf32>
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [1, %dim, 1] [1, 1, 1] : tensor<1x?x1xf32> to tensor<?xf32>
    %dim_0 = tensor.dim %arg1, %c1 : tensor<1x?xf32>
    %extracted_slice_1 = tensor.extract_slice %arg1[0, 0] [1, %dim_0] [1, 1] : tensor<1x?xf32> to tensor<?xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%extracted_slice : tensor<?xf32>) outs(%extracted_slice_1 : tensor<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.addf %in, %out : f32
      linalg.yield %1 : f32
    } -> tensor<?xf32>
    %dim_2 = tensor.dim %arg1, %c1 : tensor<1x?xf32>
    %inserted_slice = tensor.insert_slice %0 into %arg1[0, 0] [1, %dim_2] [1, 1] : tensor<?xf32> into tensor<1x?xf32>
    return %inserted_slice : tensor<1x?xf32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
module {
  func.func @whole_tiles() -> index {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c12 = arith.constant 12 : index
    %0 = scf.for %arg0 = %c0 to %c12 step %c4 iter_args(%arg1 = %c0) -> (index) {
      %1 = arith.addi %arg1, %c4 : index
      scf.yield %1 : index
    }
    return %0 : index
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
#map = affine_map<(d0) -> (d0 * 2)>
module {
  func.func @repeated_producer(%arg0: f32, %arg1: tensor<4xf32>) -> tensor<4xf32> {
    %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
    %1 = scf.forall (%arg2) in (2) shared_outs(%arg3 = %arg1) -> (tensor<4xf32>) {
      %2 = affine.apply #map(%arg2)
      %3 = affine.apply #map(%arg2)
      %extracted_slice = tensor.extract_slice %arg3[%3] [2] [1] : tensor<4xf32> to tensor<2xf32>
      %4 = linalg.fill ins(%arg0 : f32) outs(%extracted_slice : tensor<2xf32>) -> tensor<2xf32>
      %5 = affine.apply #map(%arg2)
      %extracted_slice_0 = tensor.extract_slice %arg3[%5] [2] [1] : tensor<4xf32> to tensor<2xf32>
      %6 = linalg.fill ins(%arg0 : f32) outs(%extracted_slice_0 : tensor<2xf32>) -> tensor<2xf32>
      %extracted_slice_1 = tensor.extract_slice %arg3[%2] [2] [1] : tensor<4xf32> to tensor<2xf32>
      %7 = linalg.add ins(%4, %6 : tensor<2xf32>, tensor<2xf32>) outs(%extracted_slice_1 : tensor<2xf32>) -> tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %7 into %arg3[%2] [2] [1] : tensor<2xf32> into tensor<4xf32>
      }
    }
    return %1 : tensor<4xf32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

