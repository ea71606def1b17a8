module {
  func.func private @three_results(%arg0: memref<2xi32>, %arg1: index, %arg2: memref<?xi32> {bufferize.result}, %arg3: memref<2xi32> {bufferize.result}) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %cast = memref.cast %arg0 : memref<2xi32> to memref<?xi32>
    linalg.fill ins(%c1_i32 : i32) outs(%arg2 : memref<?xi32>)
    %0 = memref.get_global @table : memref<2xi32>
    memref.copy %0, %arg3 : memref<2xi32> to memref<2xi32>
    return %c1_i32 : i32
  }
  memref.global "private" constant @table : memref<2xi32> = dense<[1, 0]>
  func.func @main(%arg0: memref<2xi32>, %arg1: index) -> i32 {
    %c0 = arith.constant 0 : index
    %alloc = memref.alloc(%arg1) : memref<?xi32>
    %alloc_0 = memref.alloc() : memref<2xi32>
    %0 = call @three_results(%arg0, %arg1, %alloc, %alloc_0) : (memref<2xi32>, index, memref<?xi32>, memref<2xi32>) -> i32
    %cast = memref.cast %arg0 : memref<2xi32> to memref<?xi32>
    %1 = memref.load %cast[%c0] : memref<?xi32>
    %2 = memref.load %alloc[%c0] : memref<?xi32>
    %3 = memref.load %alloc_0[%c0] : memref<2xi32>
    %4 = arith.addi %1, %2 : i32
    %5 = arith.addi %4, %3 : i32
    return %5 : i32
  }
}

