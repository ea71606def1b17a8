// RUN: pyopt %s --buffer-loop-hoisting
// EVAL: @two_generations(5) == 5
func.func @takes_its_free_along(%x: memref<i32>) {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 2 {
      %scratch = memref.alloc() : memref<i32>
      %row = memref.alloc(%i) : memref<?xi32>
      memref.copy %x, %scratch : memref<i32> to memref<i32>
      memref.dealloc %row : memref<?xi32>
      memref.dealloc %scratch : memref<i32>
    }
  }
  return
}

// The buffer never leaves the loop, but the next iteration reads it after it has written its own.
func.func @two_generations(%start: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %first = memref.alloca() : memref<i32>
  memref.store %start, %first[] : memref<i32>
  %last:2 = affine.for %i = 0 to 2 iter_args(%old = %first, %seen = %zero) -> (memref<i32>, i32) {
    %new = memref.alloc() : memref<i32>
    memref.store %zero, %new[] : memref<i32>
    %item = memref.load %old[] : memref<i32>
    memref.store %item, %new[] : memref<i32>
    affine.yield %new, %item : memref<i32>, i32
  }
  return %last#1 : i32
}
