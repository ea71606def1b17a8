module {
  func.func @of_nothing(%arg0: tensor<?xf32>) -> tensor<?xf32> {
    return %arg0 : tensor<?xf32>
  }
  func.func @of_cast(%arg0: tensor<4xf32>) -> tensor<?xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %padded = tensor.pad %arg0 low[1] high[1] {
    ^bb0(%arg1: index):
      tensor.yield %cst : f32
    } : tensor<4xf32> to tensor<6xf32>
    %cast = tensor.cast %padded : tensor<6xf32> to tensor<?xf32>
    return %cast : tensor<?xf32>
  }
  func.func @then_cast(%arg0: tensor<?xf32>) -> tensor<6xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %padded = tensor.pad %arg0 low[1] high[1] {
    ^bb0(%arg1: index):
      tensor.yield %cst : f32
    } : tensor<?xf32> to tensor<6xf32>
    return %padded : tensor<6xf32>
  }
  func.func @by_constants(%arg0: tensor<4xf32>) -> tensor<?xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %padded = tensor.pad %arg0 low[0] high[2] {
    ^bb0(%arg1: index):
      tensor.yield %cst : f32
    } : tensor<4xf32> to tensor<6xf32>
    %cast = tensor.cast %padded : tensor<6xf32> to tensor<?xf32>
    return %cast : tensor<?xf32>
  }
  func.func @twice(%arg0: tensor<4xf32>) -> tensor<8xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %padded = tensor.pad %arg0 low[2] high[2] {
    ^bb0(%arg1: index):
      tensor.yield %cst : f32
    } : tensor<4xf32> to tensor<8xf32>
    return %padded : tensor<8xf32>
  }
  func.func @rows_then_columns(%arg0: tensor<8x8xf32>) -> tensor<4x4xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %extracted_slice = tensor.extract_slice %arg0[2, 5] [3, 2] [1, 1] : tensor<8x8xf32> to tensor<3x2xf32>
    %padded = tensor.pad %extracted_slice low[0, 0] high[1, 2] {
    ^bb0(%arg1: index, %arg2: index):
      tensor.yield %cst : f32
    } : tensor<3x2xf32> to tensor<4x4xf32>
    return %padded : tensor<4x4xf32>
  }
}

