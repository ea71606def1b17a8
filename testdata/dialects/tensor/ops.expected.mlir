module {
  func.func @create(%arg0: index, %arg1: f32) -> tensor<?x2xf32> {
    %0 = tensor.empty(%arg0) : tensor<?x2xf32>
    %splat = tensor.splat %arg1[%arg0] : tensor<?x2xf32>
    %from_elements = tensor.from_elements %arg1, %arg1 : tensor<1x2xf32>
    %generated = tensor.generate %arg0 {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg1 : f32
    } : tensor<?x2xf32>
    %concat = tensor.concat dim(0) %splat, %from_elements, %generated : (tensor<?x2xf32>, tensor<1x2xf32>, tensor<?x2xf32>) -> tensor<?x2xf32>
    return %concat : tensor<?x2xf32>
  }
  func.func @shapes(%arg0: tensor<?x6xf32>, %arg1: index, %arg2: tensor<3xindex>) {
    %rank = tensor.rank %arg0 : tensor<?x6xf32>
    %dim = tensor.dim %arg0, %arg1 : tensor<?x6xf32>
    %cast = tensor.cast %arg0 : tensor<?x6xf32> to tensor<*xf32>
    %0 = tensor.bitcast %arg0 : tensor<?x6xf32> to tensor<?x6xui32>
    %expanded = tensor.expand_shape %arg0 [[0], [1, 2]] output_shape [%dim, 2, 3] : tensor<?x6xf32> into tensor<?x2x3xf32>
    %collapsed = tensor.collapse_shape %expanded [[0, 1, 2]] : tensor<?x2x3xf32> into tensor<?xf32>
    %reshape = tensor.reshape %collapsed(%arg2) : (tensor<?xf32>, tensor<3xindex>) -> tensor<?x?x?xf32>
    return
  }
  func.func @parts(%arg0: tensor<8x6xf32>, %arg1: index, %arg2: tensor<5x1xi32>) {
    %extracted = tensor.extract %arg0[%arg1, %arg1] : tensor<8x6xf32>
    %inserted = tensor.insert %extracted into %arg0[%arg1, %arg1] : tensor<8x6xf32>
    %extracted_slice = tensor.extract_slice %arg0[%arg1, 0] [1, 3] [1, 2] : tensor<8x6xf32> to tensor<3xf32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[0, %arg1] [3, 1] [1, 1] : tensor<3xf32> into tensor<8x6xf32>
    %gather = tensor.gather %arg0[%arg2] gather_dims([0]) : (tensor<8x6xf32>, tensor<5x1xi32>) -> tensor<5x6xf32>
    %scatter = tensor.scatter %gather into %arg0[%arg2] scatter_dims([0]) unique : (tensor<5x6xf32>, tensor<8x6xf32>, tensor<5x1xi32>) -> tensor<8x6xf32>
    %padded = tensor.pad %arg0 nofold low[0, 1] high[%arg1, 2] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %extracted : f32
    } : tensor<8x6xf32> to tensor<?x9xf32>
    return
  }
}

