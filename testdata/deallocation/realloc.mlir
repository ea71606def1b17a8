// RUN: pyopt %s --expand-realloc
// EVAL: @resizes(4, 9) == 9
// EVAL: @resizes(1, 9) == 9
func.func @resizes(%n: index, %value: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %old = memref.alloc() : memref<2xi32>
  memref.store %value, %old[%c0] : memref<2xi32>
  %new = memref.realloc %old(%n) : memref<2xi32> to memref<?xi32>
  %item = memref.load %new[%c0] : memref<?xi32>
  memref.dealloc %new : memref<?xi32>
  return %item : i32
}

func.func @shrinks() -> memref<1xi32> {
  %zero = arith.constant 0 : i32
  %old = memref.alloc() : memref<2xi32>
  linalg.fill ins(%zero : i32) outs(%old : memref<2xi32>)
  %new = memref.realloc %old : memref<2xi32> to memref<1xi32>
  return %new : memref<1xi32>
}
