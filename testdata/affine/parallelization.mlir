// RUN: pyopt %s --affine-parallelize=parallel-reductions
// EVAL: @sum([1, 2, 3, 4], 10) == 20

func.func @sum(%a: memref<4xi32>, %start: i32) -> i32 {
  %sum = affine.for %i = 0 to 4 iter_args(%total = %start) -> i32 {
    %x = affine.load %a[%i] : memref<4xi32>
    %next = arith.addi %total, %x overflow<nsw> : i32
    affine.yield %next : i32
  }
  return %sum : i32
}

// Each row needs the one before it, which a flat view of the same buffer reaches.
func.func @rows(%a: memref<4x4xi32>) {
  %flat = memref.collapse_shape %a [[0, 1]] : memref<4x4xi32> into memref<16xi32>
  affine.for %i = 1 to 4 {
    affine.for %j = 0 to 4 {
      %x = affine.load %flat[%i * 4 + %j - 4] : memref<16xi32>
      affine.store %x, %a[%i, %j] : memref<4x4xi32>
    }
  }
  return
}
