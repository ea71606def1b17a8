module {
  func.func @retains_what_it_lists(%arg0: i1) -> (memref<i32>, i1) {
    %c1_i32 = arith.constant 1 : i32
    %alloc = memref.alloc() : memref<i32>
    %alloc_0 = memref.alloc() : memref<i32>
    memref.store %c1_i32, %alloc[] : memref<i32>
    linalg.copy ins(%alloc : memref<i32>) outs(%alloc_0 : memref<i32>)
    bufferization.dealloc (%alloc_0 : memref<i32>) if (%arg0)
    return %alloc, %arg0 : memref<i32>, i1
  }
  func.func @splits(%arg0: memref<i32>, %arg1: memref<i32>, %arg2: i1) -> i1 {
    %alloc = memref.alloc() : memref<i32>
    memref.copy %arg0, %alloc : memref<i32> to memref<i32>
    %0 = bufferization.dealloc (%arg0 : memref<i32>) if (%arg2) retain (%arg1 : memref<i32>)
    bufferization.dealloc (%alloc : memref<i32>) if (%arg2)
    return %0 : i1
  }
  func.func @owns_all_that_it_retains(%arg0: memref<i32>, %arg1: memref<i32>) -> (i1, i1) {
    %true = arith.constant true
    return %true, %true : i1, i1
  }
}

