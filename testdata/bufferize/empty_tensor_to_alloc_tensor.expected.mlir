module {
  func.func @f(%arg0: tensor<?xi32>, %arg1: i32) -> tensor<?xi32> {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?xi32>
    %0 = bufferization.alloc_tensor(%dim) : tensor<?xi32>
    %1 = linalg.fill ins(%arg1 : i32) outs(%0 : tensor<?xi32>) -> tensor<?xi32>
    return %1 : tensor<?xi32>
  }
}

