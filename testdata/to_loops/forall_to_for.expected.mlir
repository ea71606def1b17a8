module {
  func.func @on_buffers(%arg0: memref<4x6xindex>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c6 = arith.constant 6 : index
    %c1_0 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    scf.for %arg1 = %c0 to %c4 step %c1_0 {
      scf.for %arg2 = %c1 to %c6 step %c2 {
        %0 = arith.addi %arg1, %arg2 : index
        memref.store %0, %arg0[%arg1, %arg2] : memref<4x6xindex>
      }
    }
    return
  }
  func.func @on_tensors(%arg0: tensor<3xi32>) -> tensor<3xi32> {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg1 = %c0 to %c3 step %c1 iter_args(%arg2 = %arg0) -> (tensor<3xi32>) {
      %extracted_slice = tensor.extract_slice %arg2[%arg1] [1] [1] : tensor<3xi32> to tensor<1xi32>
      %1 = arith.addi %extracted_slice, %extracted_slice : tensor<1xi32>
      %inserted_slice = tensor.insert_slice %1 into %arg2[%arg1] [1] [1] : tensor<1xi32> into tensor<3xi32>
      scf.yield %inserted_slice : tensor<3xi32>
    }
    return %0 : tensor<3xi32>
  }
}

