module {
  func.func @written(%arg0: tensor<1xi32>, %arg1: index) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = scf.for %arg2 = %c0 to %arg1 step %c1 iter_args(%arg3 = %c0_i32) -> (i32) {
      %1 = bufferization.to_buffer %arg0 : tensor<1xi32> to memref<1xi32>
      %2 = memref.load %1[%c0] : memref<1xi32>
      memref.store %c0_i32, %1[%c0] : memref<1xi32>
      %3 = arith.addi %arg3, %2 : i32
      scf.yield %3 : i32
    }
    return %0 : i32
  }
}

