// RUN: pyopt %s --one-shot-bufferize="dialect-filter=tensor,bufferization copy-before-write unknown-type-conversion=identity-layout-map"
// EVAL: @f([1, 2], 9) == [10, 4]
func.func @f(%t: tensor<2xi32>, %x: i32) -> tensor<2xi32> {
  %c0 = arith.constant 0 : index
  %new = tensor.insert %x into %t[%c0] : tensor<2xi32>
  %sum = arith.addi %t, %new : tensor<2xi32>
  return %sum : tensor<2xi32>
}
