// RUN: pyopt %s --convert-tensor-to-linalg
// EVAL: @uniform([1, 2], 1) == [7, 1, 2, 7, 7]
// EVAL: @computed([5]) == [0, 1, 5, 3]
func.func @uniform(%x: tensor<?xi32>, %low: index) -> tensor<?xi32> {
  %padded = tensor.pad %x low[%low] high[2] {
  ^bb0(%i: index):
    %seven = arith.constant 7 : i32
    tensor.yield %seven : i32
  } : tensor<?xi32> to tensor<?xi32>
  return %padded : tensor<?xi32>
}

func.func @computed(%x: tensor<1xindex>) -> tensor<4xindex> {
  %padded = tensor.pad %x low[2] high[1] {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<1xindex> to tensor<4xindex>
  return %padded : tensor<4xindex>
}
