module {
  func.func @f(%arg0: tensor<2xi32>, %arg1: i32) -> tensor<2xi32> {
    %0 = bufferization.to_buffer %arg0 : tensor<2xi32> to memref<2xi32>
    %c0 = arith.constant 0 : index
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
    memref.copy %0, %alloc : memref<2xi32> to memref<2xi32>
    memref.store %arg1, %alloc[%c0] : memref<2xi32>
    %1 = bufferization.to_tensor %alloc : memref<2xi32> to tensor<2xi32>
    %2 = arith.addi %arg0, %1 : tensor<2xi32>
    return %2 : tensor<2xi32>
  }
}

