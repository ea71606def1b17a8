// RUN: pyopt %s --eliminate-empty-tensors
// EVAL: @inserted([1, 2, 3, 4], 9) == [1, 9, 9, 4]
func.func @inserted(%t: tensor<4xi32>, %x: i32) -> tensor<4xi32> {
  %empty = tensor.empty() : tensor<2xi32>
  %filled = linalg.fill ins(%x : i32) outs(%empty : tensor<2xi32>) -> tensor<2xi32>
  %r = tensor.insert_slice %filled into %t[1] [2] [1] : tensor<2xi32> into tensor<4xi32>
  return %r : tensor<4xi32>
}

func.func @destination_comes_later(%x: i32) -> tensor<4xi32> {
  %empty = tensor.empty() : tensor<2xi32>
  %filled = linalg.fill ins(%x : i32) outs(%empty : tensor<2xi32>) -> tensor<2xi32>
  %t = arith.constant dense<0> : tensor<4xi32>
  %r = tensor.insert_slice %filled into %t[1] [2] [1] : tensor<2xi32> into tensor<4xi32>
  return %r : tensor<4xi32>
}

func.func @destination_needs_the_source(%x: i32) -> tensor<4xi32> {
  %empty = tensor.empty() : tensor<2xi32>
  %filled = linalg.fill ins(%x : i32) outs(%empty : tensor<2xi32>) -> tensor<2xi32>
  %t = tensor.concat dim(0) %filled, %filled : (tensor<2xi32>, tensor<2xi32>) -> tensor<4xi32>
  %r = tensor.insert_slice %filled into %t[1] [2] [1] : tensor<2xi32> into tensor<4xi32>
  return %r : tensor<4xi32>
}

func.func @materialized(%buffer: memref<2xi32>, %x: i32) {
  %empty = tensor.empty() : tensor<2xi32>
  %filled = linalg.fill ins(%x : i32) outs(%empty : tensor<2xi32>) -> tensor<2xi32>
  bufferization.materialize_in_destination %filled in restrict writable %buffer : (tensor<2xi32>, memref<2xi32>) -> ()
  return
}
