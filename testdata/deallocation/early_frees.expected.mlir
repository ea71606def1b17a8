module {
  func.func @follows_views(%arg0: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %alloc = memref.alloc() : memref<2xi32>
    %cast = memref.cast %alloc : memref<2xi32> to memref<?xi32>
    memref.store %arg0, %alloc[%c0] : memref<2xi32>
    %0 = memref.load %cast[%c0] : memref<?xi32>
    memref.dealloc %alloc : memref<2xi32>
    %1 = arith.addi %0, %0 : i32
    return %1 : i32
  }
  func.func @address_is_taken() -> index {
    %alloc = memref.alloc() : memref<2xi32>
    %intptr = memref.extract_aligned_pointer_as_index %alloc : memref<2xi32> -> index
    %0 = arith.subi %intptr, %intptr : index
    memref.dealloc %alloc : memref<2xi32>
    return %0 : index
  }
}

