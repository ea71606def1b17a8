module {
  func.func private @frees(%arg0: memref<4xi32>) {
    memref.dealloc %arg0 : memref<4xi32>
    return
  }
  func.func @only_the_first_two_move(%arg0: memref<4xi32>) -> memref<4xi32> {
    %alloca = memref.alloca() {alignment = 16 : i64} : memref<4xi32>
    %0 = memref.rank %arg0 : memref<4xi32>
    %alloca_0 = memref.alloca(%0) : memref<?xindex>
    %alloc = memref.alloc() : memref<5xi32>
    %alloc_1 = memref.alloc() : memref<4xi32>
    call @frees(%alloc_1) : (memref<4xi32>) -> ()
    %alloc_2 = memref.alloc() : memref<4xi32>
    memref.copy %arg0, %alloca : memref<4xi32> to memref<4xi32>
    memref.copy %alloca, %alloc_2 : memref<4xi32> to memref<4xi32>
    return %alloc_2 : memref<4xi32>
  }
}

