module {
  func.func @sizes_spread(%arg0: tensor<4xf32>, %arg1: tensor<?xf32>, %arg2: tensor<?xf32>) -> (tensor<?xf32>, tensor<4xf32>) {
    %cast = tensor.cast %arg1 : tensor<?xf32> to tensor<4xf32>
    %cast_0 = tensor.cast %arg1 : tensor<?xf32> to tensor<4xf32>
    %0 = linalg.add ins(%arg0, %cast : tensor<4xf32>, tensor<4xf32>) outs(%cast_0 : tensor<4xf32>) -> tensor<4xf32>
    %cast_1 = tensor.cast %0 : tensor<4xf32> to tensor<?xf32>
    %cast_2 = tensor.cast %arg2 : tensor<?xf32> to tensor<4xf32>
    %cast_3 = tensor.cast %arg2 : tensor<?xf32> to tensor<4xf32>
    %1 = linalg.exp ins(%cast_3 : tensor<4xf32>) outs(%cast_2 : tensor<4xf32>) -> tensor<4xf32>
    return %cast_1, %1 : tensor<?xf32>, tensor<4xf32>
  }
  func.func @fills(%arg0: f32, %arg1: tensor<4xf32>) -> (tensor<2x2xf32>, f32, tensor<4xf32>, tensor<4xf32>, tensor<8xf32>) {
    %0 = tensor.empty() : tensor<4xf32>
    %expanded = tensor.expand_shape %0 [[0, 1]] output_shape [2, 2] : tensor<4xf32> into tensor<2x2xf32>
    %1 = linalg.fill ins(%arg0 : f32) outs(%expanded : tensor<2x2xf32>) -> tensor<2x2xf32>
    %2 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
    %3 = linalg.copy ins(%arg1 : tensor<4xf32>) outs(%0 : tensor<4xf32>) -> tensor<4xf32>
    %concat = tensor.concat dim(0) %0, %0 : (tensor<4xf32>, tensor<4xf32>) -> tensor<8xf32>
    %4 = linalg.fill ins(%arg0 : f32) outs(%concat : tensor<8xf32>) -> tensor<8xf32>
    return %1, %arg0, %2, %3, %4 : tensor<2x2xf32>, f32, tensor<4xf32>, tensor<4xf32>, tensor<8xf32>
  }
  func.func @layouts(%arg0: tensor<2x2x2xf32>, %arg1: tensor<2xf32>) -> (tensor<2x2x2xf32>, tensor<2x2x2xf32>) {
    %0 = tensor.empty() : tensor<2x2x2xf32>
    %transposed = linalg.transpose ins(%arg0 : tensor<2x2x2xf32>) outs(%0 : tensor<2x2x2xf32>) permutation = [1, 2, 0] 
    %broadcasted = linalg.broadcast ins(%arg1 : tensor<2xf32>) outs(%0 : tensor<2x2x2xf32>) dimensions = [0, 2] 
    return %transposed, %broadcasted : tensor<2x2x2xf32>, tensor<2x2x2xf32>
  }
  func.func @packs(%arg0: tensor<4xf32>, %arg1: tensor<2x2xf32>, %arg2: f32) -> (tensor<4xf32>, tensor<2x2xf32>, tensor<4xf32>) {
    %0 = tensor.empty() : tensor<2x2xf32>
    %1 = tensor.empty() : tensor<4xf32>
    %pack = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [2] into %0 : tensor<4xf32> -> tensor<2x2xf32>
    %unpack = linalg.unpack %arg1 inner_dims_pos = [0] inner_tiles = [2] into %1 : tensor<2x2xf32> -> tensor<4xf32>
    return %arg0, %pack, %unpack : tensor<4xf32>, tensor<2x2xf32>, tensor<4xf32>
  }
  func.func @pack_types(%arg0: tensor<?x4xf32>, %arg1: tensor<4xf32>) -> (tensor<3x2x2xf32>, tensor<2x2xf32>) {
    %0 = tensor.empty() : tensor<3x2x2xf32>
    %cast = tensor.cast %arg0 : tensor<?x4xf32> to tensor<3x4xf32>
    %pack = linalg.pack %cast inner_dims_pos = [1] inner_tiles = [2] into %0 : tensor<3x4xf32> -> tensor<3x2x2xf32>
    %1 = tensor.empty() : tensor<2x2xf32>
    %pack_0 = linalg.pack %arg1 inner_dims_pos = [0] inner_tiles = [2] into %1 : tensor<4xf32> -> tensor<2x2xf32>
    return %pack, %pack_0 : tensor<3x2x2xf32>, tensor<2x2xf32>
  }
  func.func @nothing_to_compute(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>, %arg2: memref<0xf32>, %arg3: f32) -> tensor<4xf32> {
    return %arg0 : tensor<4xf32>
  }
}

