// RUN: pyopt %s --empty-tensor-to-alloc-tensor
func.func @f(%t: tensor<?xi32>, %x: i32) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %size = tensor.dim %t, %c0 : tensor<?xi32>
  %empty = tensor.empty(%size) : tensor<?xi32>
  %r = linalg.fill ins(%x : i32) outs(%empty : tensor<?xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}
