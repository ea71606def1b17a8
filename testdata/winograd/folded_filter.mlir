// RUN: pyopt %s --winograd-conv2d="m=2 remarks=false"
// The filter is found behind a reshape and a transpose, and both go with the weights.
func.func @ragged_row(%x: tensor<1x1x5x1xf32>, %init: tensor<1x1x3x2xf32>) -> tensor<1x1x3x2xf32> {
  %weights = arith.constant dense<[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]> : tensor<3x2xf32>
  %empty = tensor.empty() : tensor<2x3xf32>
  %fw = linalg.transpose ins(%weights : tensor<3x2xf32>) outs(%empty : tensor<2x3xf32>) permutation = [1, 0]
  %w = tensor.expand_shape %fw [[0, 1], [2, 3]] output_shape [2, 1, 3, 1] : tensor<2x3xf32> into tensor<2x1x3x1xf32>
  %y = linalg.conv_2d_nhwc_fhwc ins(%x, %w : tensor<1x1x5x1xf32>, tensor<2x1x3x1xf32>)
                                outs(%init : tensor<1x1x3x2xf32>) -> tensor<1x1x3x2xf32>
  return %y : tensor<1x1x3x2xf32>
}
