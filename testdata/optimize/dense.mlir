// RUN: pyopt %s --optimize
// EVAL: @dense([[[1.0, 2.0], [3.0, -4.0]]]) == [[[7.5, 9.0], [0.0, 0.0]]]
func.func @dense(%x: tensor<1x2x2xf32>) -> tensor<1x2x2xf32> {
  %zero = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %weights = "tosa.const"() {values = dense<[[[1.0, 2.0], [3.0, 4.0]]]> : tensor<1x2x2xf32>} : () -> tensor<1x2x2xf32>
  %bias = "tosa.const"() {values = dense<[[[0.5, -1.0]]]> : tensor<1x1x2xf32>} : () -> tensor<1x1x2xf32>
  %product = tosa.matmul %x, %weights, %zero, %zero
      : (tensor<1x2x2xf32>, tensor<1x2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  %sum = tosa.add %product, %bias : (tensor<1x2x2xf32>, tensor<1x1x2xf32>) -> tensor<1x2x2xf32>
  %y = tosa.clamp %sum {min_val = 0.0 : f32, max_val = 99.0 : f32} : (tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
  return %y : tensor<1x2x2xf32>
}
