module {
  func.func @with_a_rest() -> i64 {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c10 = arith.constant 10 : index
    %c1_i64 = arith.constant 1 : i64
    %c10_i64 = arith.constant 10 : i64
    %c9 = arith.constant 9 : index
    %c4 = arith.constant 4 : index
    %0 = scf.for %arg0 = %c1 to %c9 step %c4 iter_args(%arg1 = %c1_i64) -> (i64) {
      %4 = arith.index_cast %arg0 : index to i64
      %5 = arith.muli %arg1, %c10_i64 : i64
      %6 = arith.addi %5, %4 : i64
      %c1_0 = arith.constant 1 : index
      %7 = arith.muli %c2, %c1_0 : index
      %8 = arith.addi %arg0, %7 : index
      %9 = arith.index_cast %8 : index to i64
      %10 = arith.muli %6, %c10_i64 : i64
      %11 = arith.addi %10, %9 : i64
      scf.yield %11 : i64
    }
    %1 = arith.index_cast %c9 : index to i64
    %2 = arith.muli %0, %c10_i64 : i64
    %3 = arith.addi %2, %1 : i64
    return %3 : i64
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
module {
  func.func @any_bounds(%arg0: index, %arg1: index) -> i64 {
    %c2 = arith.constant 2 : index
    %c1_i64 = arith.constant 1 : i64
    %c10_i64 = arith.constant 10 : i64
    %0 = arith.subi %arg1, %arg0 : index
    %c1 = arith.constant 1 : index
    %1 = arith.subi %0, %c1 : index
    %2 = arith.divui %1, %c2 : index
    %3 = arith.addi %2, %c1 : index
    %4 = arith.cmpi slt, %arg0, %arg1 : index
    %c0 = arith.constant 0 : index
    %5 = arith.select %4, %3, %c0 : index
    %c3 = arith.constant 3 : index
    %6 = arith.remui %5, %c3 : index
    %7 = arith.subi %5, %6 : index
    %8 = arith.muli %7, %c2 : index
    %9 = arith.addi %arg0, %8 : index
    %10 = arith.muli %c2, %c3 : index
    %11 = scf.for %arg2 = %arg0 to %9 step %10 iter_args(%arg3 = %c1_i64) -> (i64) {
      %13 = arith.index_cast %arg2 : index to i64
      %14 = arith.muli %arg3, %c10_i64 : i64
      %15 = arith.addi %14, %13 : i64
      %c1_0 = arith.constant 1 : index
      %16 = arith.muli %c2, %c1_0 : index
      %17 = arith.addi %arg2, %16 : index
      %18 = arith.index_cast %17 : index to i64
      %19 = arith.muli %15, %c10_i64 : i64
      %20 = arith.addi %19, %18 : i64
      %c2_1 = arith.constant 2 : index
      %21 = arith.muli %c2, %c2_1 : index
      %22 = arith.addi %arg2, %21 : index
      %23 = arith.index_cast %22 : index to i64
      %24 = arith.muli %20, %c10_i64 : i64
      %25 = arith.addi %24, %23 : i64
      scf.yield %25 : i64
    }
    %12 = scf.for %arg2 = %9 to %arg1 step %c2 iter_args(%arg3 = %11) -> (i64) {
      %13 = arith.index_cast %arg2 : index to i64
      %14 = arith.muli %arg3, %c10_i64 : i64
      %15 = arith.addi %14, %13 : i64
      scf.yield %15 : i64
    }
    return %12 : i64
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
#map = affine_map<()[s0, s1] -> (s0 + ((-s0 + s1) floordiv 2) * 2)>
#map1 = affine_map<(d0) -> (d0 + 1)>
#map2 = affine_map<()[s0, s1] -> (s0 + ((-s0 + s1) floordiv 2) * 2, s0)>
module {
  func.func @affine_bounds(%arg0: index, %arg1: index) -> i64 {
    %c1_i64 = arith.constant 1 : i64
    %c10_i64 = arith.constant 10 : i64
    %0 = affine.for %arg2 = %arg0 to #map()[%arg0, %arg1] step 2 iter_args(%arg3 = %c1_i64) -> (i64) {
      %2 = arith.index_cast %arg2 : index to i64
      %3 = arith.muli %arg3, %c10_i64 : i64
      %4 = arith.addi %3, %2 : i64
      %5 = affine.apply #map1(%arg2)
      %6 = arith.index_cast %5 : index to i64
      %7 = arith.muli %4, %c10_i64 : i64
      %8 = arith.addi %7, %6 : i64
      affine.yield %8 : i64
    }
    %1 = affine.for %arg2 = max #map2()[%arg0, %arg1] to %arg1 iter_args(%arg3 = %0) -> (i64) {
      %2 = arith.index_cast %arg2 : index to i64
      %3 = arith.muli %arg3, %c10_i64 : i64
      %4 = arith.addi %3, %2 : i64
      affine.yield %4 : i64
    }
    return %1 : i64
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
#map = affine_map<(d0) -> (d0 + 1)>
#map1 = affine_map<(d0) -> (d0 + 2)>
module {
  func.func @in_full() -> i64 {
    %c1_i64 = arith.constant 1 : i64
    %c10_i64 = arith.constant 10 : i64
    %c0 = arith.constant 0 : index
    %0 = arith.index_cast %c0 : index to i64
    %1 = arith.muli %c1_i64, %c10_i64 : i64
    %2 = arith.addi %1, %0 : i64
    %3 = affine.apply #map(%c0)
    %4 = arith.index_cast %3 : index to i64
    %5 = arith.muli %2, %c10_i64 : i64
    %6 = arith.addi %5, %4 : i64
    %7 = affine.apply #map1(%c0)
    %8 = arith.index_cast %7 : index to i64
    %9 = arith.muli %6, %c10_i64 : i64
    %10 = arith.addi %9, %8 : i64
    return %10 : i64
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
module {
  func.func @once() -> i64 {
    %c4 = arith.constant 4 : index
    %c5 = arith.constant 5 : index
    %c1_i64 = arith.constant 1 : i64
    %c10_i64 = arith.constant 10 : i64
    %0 = arith.index_cast %c4 : index to i64
    %1 = arith.muli %c1_i64, %c10_i64 : i64
    %2 = arith.addi %1, %0 : i64
    return %2 : i64
  }
  module attributes {transform.with_named_sequence} {
  }
}

