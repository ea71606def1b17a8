module {
  func.func @casts(%arg0: tensor<4xf32>, %arg1: f32, %arg2: tensor<4xi32>) -> (tensor<?xf32>, tensor<*xf32>, tensor<4xui32>, f32) {
    %c1 = arith.constant 1 : index
    %inserted = tensor.insert %arg1 into %arg0[%c1] : tensor<4xf32>
    %cast = tensor.cast %inserted : tensor<4xf32> to tensor<?xf32>
    %cast_0 = tensor.cast %arg0 : tensor<4xf32> to tensor<*xf32>
    %0 = tensor.bitcast %arg2 : tensor<4xi32> to tensor<4xui32>
    %extracted = tensor.extract %arg0[%c1] : tensor<4xf32>
    return %cast, %cast_0, %0, %extracted : tensor<?xf32>, tensor<*xf32>, tensor<4xui32>, f32
  }
  func.func @new_tensors(%arg0: tensor<?xf32>, %arg1: f32) -> (tensor<?xf32>, tensor<4xf32>, index) {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?xf32>
    %0 = tensor.empty() : tensor<4xf32>
    %1 = linalg.fill ins(%arg1 : f32) outs(%0 : tensor<4xf32>) -> tensor<4xf32>
    %cast = tensor.cast %1 : tensor<4xf32> to tensor<?xf32>
    %2 = tensor.empty() : tensor<4xf32>
    %3 = linalg.fill ins(%arg1 : f32) outs(%2 : tensor<4xf32>) -> tensor<4xf32>
    return %cast, %3, %dim : tensor<?xf32>, tensor<4xf32>, index
  }
  func.func @concatenations(%arg0: tensor<4xf32>, %arg1: tensor<2x?xf32>, %arg2: tensor<1x3xf32>) -> (tensor<?xf32>, tensor<?x?xf32>) {
    %cast = tensor.cast %arg0 : tensor<4xf32> to tensor<?xf32>
    %cast_0 = tensor.cast %arg1 : tensor<2x?xf32> to tensor<2x3xf32>
    %concat = tensor.concat dim(0) %cast_0, %arg2 : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<3x3xf32>
    %cast_1 = tensor.cast %concat : tensor<3x3xf32> to tensor<?x?xf32>
    return %cast, %cast_1 : tensor<?xf32>, tensor<?x?xf32>
  }
  func.func @queries(%arg0: tensor<?xf32>, %arg1: f32, %arg2: tensor<4xi32>) -> (index, index, index, index, index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?xf32>
    %dim_0 = tensor.dim %arg0, %c0 : tensor<?xf32>
    %extracted = tensor.extract %arg2[%c1] : tensor<4xi32>
    %0 = arith.index_cast %extracted : i32 to index
    %1 = arith.addi %dim, %c1 : index
    return %dim, %dim_0, %dim, %0, %1 : index, index, index, index, index
  }
  func.func @reshapes(%arg0: tensor<8xf32>, %arg1: tensor<2x2x2xf32>, %arg2: f32) -> (tensor<2x2x2xf32>, tensor<8xf32>, tensor<?xf32>, tensor<?x4xf32>, tensor<2x2xf32>) {
    %expanded = tensor.expand_shape %arg0 [[0, 1, 2]] output_shape [2, 2, 2] : tensor<8xf32> into tensor<2x2x2xf32>
    %collapsed = tensor.collapse_shape %arg1 [[0, 1, 2]] : tensor<2x2x2xf32> into tensor<8xf32>
    %collapsed_0 = tensor.collapse_shape %arg1 [[0, 1, 2]] : tensor<2x2x2xf32> into tensor<8xf32>
    %cast = tensor.cast %collapsed_0 : tensor<8xf32> to tensor<?xf32>
    %expanded_1 = tensor.expand_shape %arg0 [[0, 1]] output_shape [2, 4] : tensor<8xf32> into tensor<2x4xf32>
    %cast_2 = tensor.cast %expanded_1 : tensor<2x4xf32> to tensor<?x4xf32>
    %splat = tensor.splat %arg2 : tensor<2x2xf32>
    return %expanded, %collapsed, %cast, %cast_2, %splat : tensor<2x2x2xf32>, tensor<8xf32>, tensor<?xf32>, tensor<?x4xf32>, tensor<2x2xf32>
  }
  func.func @slices(%arg0: tensor<4xf32>, %arg1: tensor<2xf32>, %arg2: tensor<?xf32>) -> (tensor<2xf32>, tensor<?xf32>, tensor<2xf32>, tensor<4xf32>, tensor<?xf32>) {
    %extracted_slice = tensor.extract_slice %arg0[0] [2] [1] : tensor<4xf32> to tensor<2xf32>
    %extracted_slice_0 = tensor.extract_slice %arg0[1] [2] [1] : tensor<4xf32> to tensor<2xf32>
    %cast = tensor.cast %extracted_slice_0 : tensor<2xf32> to tensor<?xf32>
    %extracted_slice_1 = tensor.extract_slice %arg0[2] [2] [1] : tensor<4xf32> to tensor<2xf32>
    %inserted_slice = tensor.insert_slice %arg1 into %arg0[2] [2] [1] : tensor<2xf32> into tensor<4xf32>
    %inserted_slice_2 = tensor.insert_slice %arg1 into %arg0[1] [2] [1] : tensor<2xf32> into tensor<4xf32>
    %cast_3 = tensor.cast %inserted_slice_2 : tensor<4xf32> to tensor<?xf32>
    return %extracted_slice, %cast, %extracted_slice_1, %inserted_slice, %cast_3 : tensor<2xf32>, tensor<?xf32>, tensor<2xf32>, tensor<4xf32>, tensor<?xf32>
  }
  func.func @complex_elements() -> tensor<2xcomplex<f32>> {
    %cst = arith.constant dense<[(1.000000e+00,2.000000e+00), (3.000000e+00,-4.000000e+00)]> : tensor<2xcomplex<f32>>
    return %cst : tensor<2xcomplex<f32>>
  }
}

