// RUN: pyopt %s --optimize-allocation-liveness
// EVAL: @follows_views(3) == 6
func.func @follows_views(%value: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %first = memref.alloc() : memref<2xi32>
  %view = memref.cast %first : memref<2xi32> to memref<?xi32>
  memref.store %value, %first[%c0] : memref<2xi32>
  %item = memref.load %view[%c0] : memref<?xi32>
  %sum = arith.addi %item, %item : i32
  memref.dealloc %first : memref<2xi32>
  return %sum : i32
}

func.func @address_is_taken() -> index {
  %buffer = memref.alloc() : memref<2xi32>
  %address = memref.extract_aligned_pointer_as_index %buffer : memref<2xi32> -> index
  %nothing = arith.subi %address, %address : index
  memref.dealloc %buffer : memref<2xi32>
  return %nothing : index
}
