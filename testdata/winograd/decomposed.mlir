// RUN: pyopt %s --winograd-conv2d="m=4 remarks=false" --decompose-winograd-ops
func.func @square(%x: tensor<1x6x6x2xf32>, %w: tensor<3x3x3x2xf32>, %init: tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32> {
  %y = linalg.conv_2d_nhwc_fhwc ins(%x, %w : tensor<1x6x6x2xf32>, tensor<3x3x3x2xf32>)
                                outs(%init : tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return %y : tensor<1x4x4x3xf32>
}
