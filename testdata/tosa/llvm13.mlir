// RUN: pyopt %s --lower-tosa
// EVAL: @main([[1, -2, 9], [4, 5, -6]]) == [[1, 4], [0, 5], [6, 0]]
func @main(%x: tensor<2x3xi32>) -> tensor<3x2xi32> {
  %perms = constant dense<[1, 0]> : tensor<2xi32>
  %0 = "tosa.reluN"(%x) {max_int = 6 : i64, max_fp = 0.0 : f32} : (tensor<2x3xi32>) -> tensor<2x3xi32>
  %1 = "tosa.transpose"(%0, %perms) : (tensor<2x3xi32>, tensor<2xi32>) -> tensor<3x2xi32>
  return %1 : tensor<3x2xi32>
}
