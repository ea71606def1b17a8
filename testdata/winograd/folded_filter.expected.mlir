module {
  func.func @ragged_row(%arg0: tensor<1x1x5x1xf32>, %arg1: tensor<1x1x3x2xf32>) -> tensor<1x1x3x2xf32> {
    %cst = arith.constant dense<[[[[-1.000000e+00, -2.000000e+00]], [[1.500000e+00, 2.000000e+00]], [[4.500000e+00, 6.000000e+00]], [[5.000000e+00, 6.000000e+00]]]]> : tensor<1x4x1x2xf32>
    %cst_0 = arith.constant 0.000000e+00 : f32
    %padded = tensor.pad %arg0 low[0, 0, 0, 0] high[0, 0, 1, 0] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index):
      tensor.yield %cst_0 : f32
    } : tensor<1x1x5x1xf32> to tensor<1x1x6x1xf32>
    %0 = tensor.empty() : tensor<1x4x1x2x1x1xf32>
    %1 = linalg.winograd_input_transform fmr(F_2_3) ins(%padded : tensor<1x1x6x1xf32>) outs(%0 : tensor<1x4x1x2x1x1xf32>) -> tensor<1x4x1x2x1x1xf32>
    %collapsed = tensor.collapse_shape %cst [[0, 1], [2], [3]] : tensor<1x4x1x2xf32> into tensor<4x1x2xf32>
    %collapsed_1 = tensor.collapse_shape %1 [[0, 1], [2, 3, 4], [5]] : tensor<1x4x1x2x1x1xf32> into tensor<4x2x1xf32>
    %2 = tensor.empty() : tensor<4x2x2xf32>
    %cst_2 = arith.constant 0.000000e+00 : f32
    %3 = linalg.fill ins(%cst_2 : f32) outs(%2 : tensor<4x2x2xf32>) -> tensor<4x2x2xf32>
    %4 = linalg.batch_matmul ins(%collapsed_1, %collapsed : tensor<4x2x1xf32>, tensor<4x1x2xf32>) outs(%3 : tensor<4x2x2xf32>) -> tensor<4x2x2xf32>
    %expanded = tensor.expand_shape %4 [[0, 1], [2, 3, 4], [5]] output_shape [1, 4, 1, 2, 1, 2] : tensor<4x2x2xf32> into tensor<1x4x1x2x1x2xf32>
    %cst_3 = arith.constant 0.000000e+00 : f32
    %padded_4 = tensor.pad %arg1 low[0, 0, 0, 0] high[0, 0, 1, 0] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index):
      tensor.yield %cst_3 : f32
    } : tensor<1x1x3x2xf32> to tensor<1x1x4x2xf32>
    %5 = linalg.winograd_output_transform fmr(F_2_3) ins(%expanded : tensor<1x4x1x2x1x2xf32>) outs(%padded_4 : tensor<1x1x4x2xf32>) -> tensor<1x1x4x2xf32>
    %extracted_slice = tensor.extract_slice %5[0, 0, 0, 0] [1, 1, 3, 2] [1, 1, 1, 1] : tensor<1x1x4x2xf32> to tensor<1x1x3x2xf32>
    return %extracted_slice : tensor<1x1x3x2xf32>
  }
}

