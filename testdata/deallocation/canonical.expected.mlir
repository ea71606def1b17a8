module {
  func.func @repeats(%arg0: memref<i32>, %arg1: memref<i32>, %arg2: i1, %arg3: i1) -> (i1, i1) {
    %0 = arith.ori %arg2, %arg3 : i1
    %1 = bufferization.dealloc (%arg0 : memref<i32>) if (%0) retain (%arg1 : memref<i32>)
    return %1, %1 : i1, i1
  }
  func.func @nothing_to_free(%arg0: memref<i32>, %arg1: i1) -> i1 {
    %false = arith.constant false
    return %false : i1
  }
  func.func @clone_is_only_read(%arg0: memref<i32>) -> i32 {
    %0 = memref.load %arg0[] : memref<i32>
    return %0 : i32
  }
  func.func @clone_is_written(%arg0: memref<1xi32>) -> i32 {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = bufferization.clone %arg0 : memref<1xi32> to memref<1xi32>
    memref.store %c0_i32, %0[%c0] : memref<1xi32>
    %1 = memref.load %arg0[%c0] : memref<1xi32>
    memref.dealloc %0 : memref<1xi32>
    return %1 : i32
  }
}

