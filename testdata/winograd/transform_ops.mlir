// RUN: pyopt %s --test-linalg-transform-patterns=test-winograd-conv2d
func.func @main(%image: tensor<1x6x6x2xf32>, %filter: tensor<1x3x3x2xf32>, %init: tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x2xf32>, tensor<1x3x3x2xf32>)
    outs(%init : tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32>
  return %0 : tensor<1x4x4x1xf32>
}
