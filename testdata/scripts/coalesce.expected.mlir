#map = affine_map<()[s0] -> (s0 - 1)>
#map1 = affine_map<()[s0] -> ((s0 - 1) ceildiv 2)>
#map2 = affine_map<()[s0] -> ((s0 - 1) ceildiv 2, 0)>
#map3 = affine_map<()[s0, s1] -> ((s1 - 1) * s0)>
#map4 = affine_map<(d0) -> (d0 * 2 + 1)>
#map5 = affine_map<(d0) -> (d0 + 1)>
module {
  func.func @any_bounds(%arg0: index, %arg1: index) -> i64 {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c1_i64 = arith.constant 1 : i64
    %c10_i64 = arith.constant 10 : i64
    %0 = affine.apply #map()[%arg0]
    %c0 = arith.constant 0 : index
    %c1_0 = arith.constant 1 : index
    %1 = affine.apply #map1()[%arg1]
    %2 = affine.max #map2()[%arg1]
    %3 = affine.apply #map3()[%2, %arg0]
    %4 = scf.for %arg2 = %c0 to %3 step %c1_0 iter_args(%arg3 = %c1_i64) -> (i64) {
      %5:2 = affine.delinearize_index %arg2 into (%0, %2) : index, index
      %6 = affine.apply #map4(%5#1)
      %7 = affine.apply #map5(%5#0)
      %8 = arith.addi %7, %6 : index
      %9 = arith.index_cast %8 : index to i64
      %10 = arith.muli %arg3, %c10_i64 : i64
      %11 = arith.addi %10, %9 : i64
      scf.yield %11 : i64
    } {outermost}
    return %4 : i64
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
module {
  func.func @integers() -> i64 {
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %c3_i32 = arith.constant 3 : i32
    %c5_i32 = arith.constant 5 : i32
    %c1_i64 = arith.constant 1 : i64
    %c10_i64 = arith.constant 10 : i64
    %c2_i32_0 = arith.constant 2 : i32
    %c0_i32 = arith.constant 0 : i32
    %c1_i32_1 = arith.constant 1 : i32
    %c2_i32_2 = arith.constant 2 : i32
    %0 = arith.muli %c2_i32_0, %c2_i32_2 : i32
    %1 = scf.for %arg0 = %c0_i32 to %0 step %c1_i32_1 iter_args(%arg1 = %c1_i64) -> (i64)  : i32 {
      %2 = arith.remsi %arg0, %c2_i32_2 : i32
      %3 = arith.divsi %arg0, %c2_i32_2 : i32
      %4 = arith.muli %2, %c2_i32 : i32
      %5 = arith.addi %4, %c1_i32 : i32
      %6 = arith.addi %3, %c1_i32 : i32
      %7 = arith.addi %6, %5 : i32
      %8 = arith.extsi %7 : i32 to i64
      %9 = arith.muli %arg1, %c10_i64 : i64
      %10 = arith.addi %9, %8 : i64
      scf.yield %10 : i64
    } {outermost}
    return %1 : i64
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
#map = affine_map<()[s0] -> (s0)>
#map1 = affine_map<()[s0] -> (s0, 0)>
#map2 = affine_map<(d0)[s0] -> (d0 * s0)>
#map3 = affine_map<(d0)[s0] -> (d0 mod s0)>
#map4 = affine_map<(d0)[s0] -> (d0 floordiv s0)>
module {
  func.func @affine_bounds(%arg0: index, %arg1: index) -> i64 {
    %c1_i64 = arith.constant 1 : i64
    %c10_i64 = arith.constant 10 : i64
    %0 = affine.apply #map()[%arg0]
    %1 = affine.apply #map()[%arg1]
    %2 = affine.max #map1()[%1]
    %3 = affine.apply #map2(%0)[%2]
    %4 = affine.for %arg2 = 0 to %3 iter_args(%arg3 = %c1_i64) -> (i64) {
      %5 = affine.apply #map3(%arg2)[%2]
      %6 = affine.apply #map4(%arg2)[%2]
      %7 = arith.addi %6, %5 : index
      %8 = arith.index_cast %7 : index to i64
      %9 = arith.muli %arg3, %c10_i64 : i64
      %10 = arith.addi %9, %8 : i64
      affine.yield %10 : i64
    } {outermost}
    return %4 : i64
  }
  module attributes {transform.with_named_sequence} {
  }
}

