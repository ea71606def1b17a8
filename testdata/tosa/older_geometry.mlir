// RUN: pyopt %s
// A resize by steps, as floats and in fixed point, and a transposed convolution that is given its result's shape.
// EVAL: @float_steps([[[[0.0], [4.0]]]]) == [[[[0.0], [2.0], [4.0]]]]
// EVAL: @fixed_steps([[[[3], [5], [7]]]]) == [[[[3], [7]]]]
// EVAL: @cropped([[[[1.0], [2.0]]]]) == [[[[10.0], [2.0], [20.0]]]]
// EVAL: @untyped_condition(true, 1.0, 2.0) == 1.0
// EVAL: @untyped_condition(false, 1.0, 2.0) == 2.0
func.func @float_steps(%x: tensor<1x1x2x1xf32>) -> tensor<1x1x3x1xf32> {
  %0 = "tosa.resize"(%x) {mode = "BILINEAR", output_size = [1, 3], shift = 0 : i32, stride = [0, 0], offset = [0, 0],
                          stride_fp = [1.0 : f32, 0.5 : f32], offset_fp = [0.0 : f32, 0.0 : f32]}
    : (tensor<1x1x2x1xf32>) -> tensor<1x1x3x1xf32>
  return %0 : tensor<1x1x3x1xf32>
}

func.func @fixed_steps(%x: tensor<1x1x3x1xi8>) -> tensor<1x1x2x1xi8> {
  %0 = "tosa.resize"(%x) {mode = "NEAREST_NEIGHBOR", output_size = [1, 2], shift = 4 : i32, stride = [16, 32],
                          offset = [0, 0], stride_fp = [0.0 : f32, 0.0 : f32], offset_fp = [0.0 : f32, 0.0 : f32]}
    : (tensor<1x1x3x1xi8>) -> tensor<1x1x2x1xi8>
  return %0 : tensor<1x1x2x1xi8>
}

func.func @cropped(%x: tensor<1x1x2x1xf32>) -> tensor<1x1x3x1xf32> {
  %weights = "tosa.const"() {value = dense<[[[[1.0], [10.0]]]]> : tensor<1x1x2x1xf32>} : () -> tensor<1x1x2x1xf32>
  %bias = "tosa.const"() {value = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %0 = "tosa.transpose_conv2d"(%x, %weights, %bias)
    {dilation = [1, 1], out_pad = [0, 1], out_shape = [1, 1, 3, 1], stride = [1, 2]}
    : (tensor<1x1x2x1xf32>, tensor<1x1x2x1xf32>, tensor<1xf32>) -> tensor<1x1x3x1xf32>
  return %0 : tensor<1x1x3x1xf32>
}

func.func @untyped_condition(%c: tensor<i1>, %a: tensor<f32>, %b: tensor<f32>) -> tensor<f32> {
  %0 = tosa.cond_if %c -> (tensor<f32>) {
    tosa.yield %a : tensor<f32>
  } else {
    tosa.yield %b : tensor<f32>
  }
  return %0 : tensor<f32>
}
