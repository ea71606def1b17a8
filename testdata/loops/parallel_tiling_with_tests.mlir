// RUN: pyopt %s --scf-parallel-loop-tiling='parallel-loop-tile-sizes=4 no-min-max-bounds'
// The test is signed, and takes the counter as it is: -3, -1, 1, 3 and 5 all run.
// EVAL: @steps_from_below_zero() == 45
func.func @steps_from_below_zero() -> i64 {
  %from = arith.constant -3 : index
  %to = arith.constant 6 : index
  %step = arith.constant 2 : index
  %zero = arith.constant 0 : i64
  %sum = memref.alloca() : memref<i64>
  memref.store %zero, %sum[] : memref<i64>
  scf.parallel (%i) = (%from) to (%to) step (%step) {
    %x = arith.index_cast %i : index to i64
    %square = arith.muli %x, %x : i64
    %old = memref.atomic_rmw addi %square, %sum[] : (i64, memref<i64>) -> i64
  }
  %total = memref.load %sum[] : memref<i64>
  return %total : i64
}
