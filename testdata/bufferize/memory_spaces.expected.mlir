module {
  func.func @f(%arg0: tensor<2xi32, 1 : i64>, %arg1: i32) -> (tensor<2xi32, 1 : i64>, i32) {
    %0 = bufferization.to_buffer %arg0 : tensor<2xi32, 1 : i64> to memref<2xi32, strided<[?], offset: ?>, 1>
    %c0 = arith.constant 0 : index
    %alloc = memref.alloc() {alignment = 16 : i64} : memref<2xi32, 1>
    memref.copy %0, %alloc : memref<2xi32, strided<[?], offset: ?>, 1> to memref<2xi32, 1>
    memref.store %arg1, %alloc[%c0] : memref<2xi32, 1>
    %1 = bufferization.to_tensor %alloc : memref<2xi32, 1> to tensor<2xi32, 1 : i64>
    %alloc_0 = memref.alloc() {alignment = 16 : i64} : memref<2xi32, 3>
    memref.copy %0, %alloc_0 : memref<2xi32, strided<[?], offset: ?>, 1> to memref<2xi32, 3>
    %2 = memref.load %alloc_0[%c0] : memref<2xi32, 3>
    memref.dealloc %alloc_0 : memref<2xi32, 3>
    return %1, %2 : tensor<2xi32, 1 : i64>, i32
  }
}

