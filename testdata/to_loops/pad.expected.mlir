module {
  func.func @uniform(%arg0: tensor<?xi32>, %arg1: index) -> tensor<?xi32> {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?xi32>
    %0 = arith.addi %dim, %arg1 : index
    %c2 = arith.constant 2 : index
    %1 = arith.addi %0, %c2 : index
    %2 = tensor.empty(%1) : tensor<?xi32>
    %c7_i32 = arith.constant 7 : i32
    %3 = linalg.fill ins(%c7_i32 : i32) outs(%2 : tensor<?xi32>) -> tensor<?xi32>
    %c0_0 = arith.constant 0 : index
    %dim_1 = tensor.dim %arg0, %c0_0 : tensor<?xi32>
    %inserted_slice = tensor.insert_slice %arg0 into %3[%arg1] [%dim_1] [1] : tensor<?xi32> into tensor<?xi32>
    return %inserted_slice : tensor<?xi32>
  }
  func.func @computed(%arg0: tensor<1xindex>) -> tensor<4xindex> {
    %generated = tensor.generate  {
    ^bb0(%arg1: index):
      tensor.yield %arg1 : index
    } : tensor<4xindex>
    %inserted_slice = tensor.insert_slice %arg0 into %generated[2] [1] [1] : tensor<1xindex> into tensor<4xindex>
    return %inserted_slice : tensor<4xindex>
  }
}

