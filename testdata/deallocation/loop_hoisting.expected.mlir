module {
  func.func @takes_its_free_along(%arg0: memref<i32>) {
    %alloc = memref.alloc() : memref<i32>
    affine.for %arg1 = 0 to 2 {
      %c0 = arith.constant 0 : index
      %0 = arith.maxsi %arg1, %c0 : index
      %alloc_0 = memref.alloc(%0) : memref<?xi32>
      affine.for %arg2 = 0 to 2 {
        memref.copy %arg0, %alloc : memref<i32> to memref<i32>
      }
      memref.dealloc %alloc_0 : memref<?xi32>
    }
    memref.dealloc %alloc : memref<i32>
    return
  }
  func.func @two_generations(%arg0: i32) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %alloca = memref.alloca() : memref<i32>
    memref.store %arg0, %alloca[] : memref<i32>
    %0:2 = affine.for %arg1 = 0 to 2 iter_args(%arg2 = %alloca, %arg3 = %c0_i32) -> (memref<i32>, i32) {
      %alloc = memref.alloc() : memref<i32>
      memref.store %c0_i32, %alloc[] : memref<i32>
      %1 = memref.load %arg2[] : memref<i32>
      memref.store %1, %alloc[] : memref<i32>
      affine.yield %alloc, %1 : memref<i32>, i32
    }
    return %0#1 : i32
  }
}

