// RUN: pyopt %s --affine-loop-unroll="unroll-factor=3 cleanup-unroll"
// EVAL: @sum_below(5) == 10
// EVAL: @sum_below(-1) == 0

func.func @sum_below(%n: index) -> index {
  %zero = arith.constant 0 : index
  %sum = affine.for %i = 0 to %n iter_args(%total = %zero) -> index {
    %next = arith.addi %total, %i : index
    affine.yield %next : index
  }
  return %sum : index
}

// The trip count is known although the bounds vary.
func.func @window(%a: memref<16xi32>, %x: i32) {
  affine.for %i = 0 to 8 {
    affine.for %j = affine_map<(i) -> (i)>(%i) to affine_map<(i) -> (i + 5)>(%i) {
      affine.store %x, %a[%j] : memref<16xi32>
    }
  }
  return
}
