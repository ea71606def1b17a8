// RUN: pyopt %s --lower-tosa
// EVAL: @main([[1.0], [2.0]], [[10.0, 20.0]]) == [[32.0], [34.0]]
func.func @main(%x: tensor<?x?xf32>, %y: tensor<?x?xf32>) -> tensor<?x1xf32> {
  %0 = tosa.add %x, %y : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
  %1 = tosa.reduce_sum %0 {axis = 1 : i32} : (tensor<?x?xf32>) -> tensor<?x1xf32>
  return %1 : tensor<?x1xf32>
}
