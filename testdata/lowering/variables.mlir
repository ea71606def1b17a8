// RUN: pyopt %s --tosa-to-mlprogram
// EVAL: @doubled() == [2, 4]
tosa.variable @state = dense<[1, 2]> : tensor<2xi32>

func.func @doubled() -> tensor<2xi32> {
  %old = tosa.variable_read @state : tensor<2xi32>
  %new = tosa.add %old, %old : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  tosa.variable_write @state, %new : tensor<2xi32>
  return %new : tensor<2xi32>
}
