#map = affine_map<()[s0, s1] -> (s0 + s1)>
module {
  func.func @any_bounds(%arg0: index, %arg1: index) -> i64 {
    %c3 = arith.constant 3 : index
    %c1_i64 = arith.constant 1 : i64
    %c10_i64 = arith.constant 10 : i64
    %0 = affine.apply #map()[%arg0, %c3]
    %1 = arith.cmpi slt, %arg0, %arg1 : index
    %2 = arith.select %1, %0, %arg0 : index
    %3 = scf.for %arg2 = %arg0 to %2 step %c3 iter_args(%arg3 = %c1_i64) -> (i64) {
      %5 = arith.index_cast %arg2 : index to i64
      %6 = arith.muli %arg3, %c10_i64 : i64
      %7 = arith.addi %6, %5 : i64
      scf.yield %7 : i64
    }
    %4 = scf.for %arg2 = %2 to %arg1 step %c3 iter_args(%arg3 = %3) -> (i64) {
      %5 = arith.index_cast %arg2 : index to i64
      %6 = arith.muli %arg3, %c10_i64 : i64
      %7 = arith.addi %6, %5 : i64
      scf.yield %7 : i64
    }
    return %4 : i64
  }
  func.func @known_bounds() -> i64 {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c9 = arith.constant 9 : index
    %c1_i64 = arith.constant 1 : i64
    %c10_i64 = arith.constant 10 : i64
    %0 = scf.for %arg0 = %c0 to %c3 step %c3 iter_args(%arg1 = %c1_i64) -> (i64) {
      %2 = arith.index_cast %arg0 : index to i64
      %3 = arith.muli %arg1, %c10_i64 : i64
      %4 = arith.addi %3, %2 : i64
      scf.yield %4 : i64
    }
    %1 = scf.for %arg0 = %c3 to %c9 step %c3 iter_args(%arg1 = %0) -> (i64) {
      %2 = arith.index_cast %arg0 : index to i64
      %3 = arith.muli %arg1, %c10_i64 : i64
      %4 = arith.addi %3, %2 : i64
      scf.yield %4 : i64
    }
    return %1 : i64
  }
}

