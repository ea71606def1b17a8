module {
  func.func @round_trip(%arg0: index, %arg1: index) -> index {
    %c3 = arith.constant 3 : index
    %c3_0 = arith.constant 3 : index
    %0 = arith.muli %arg1, %c3_0 overflow<nsw, nuw> : index
    %c0 = arith.constant 0 : index
    %1 = arith.floordivsi %arg0, %0 : index
    %2 = arith.remsi %arg0, %0 : index
    %3 = arith.cmpi slt, %2, %c0 : index
    %4 = arith.addi %2, %0 overflow<nsw> : index
    %5 = arith.select %3, %4, %2 : index
    %6 = arith.divsi %5, %c3 : index
    %7 = arith.remsi %arg0, %c3 : index
    %8 = arith.cmpi slt, %7, %c0 : index
    %9 = arith.addi %7, %c3 overflow<nsw> : index
    %10 = arith.select %8, %9, %7 : index
    %c3_1 = arith.constant 3 : index
    %c3_2 = arith.constant 3 : index
    %11 = arith.muli %arg1, %c3_2 overflow<nsw> : index
    %12 = arith.muli %1, %11 overflow<nsw> : index
    %13 = arith.muli %6, %c3_1 overflow<nsw> : index
    %14 = arith.addi %12, %13 overflow<nsw> : index
    %15 = arith.addi %14, %10 overflow<nsw> : index
    return %15 : index
  }
  func.func @in_a_loop(%arg0: index, %arg1: index) -> index {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg2 = %c0 to %c3 step %c1 iter_args(%arg3 = %arg0) -> (index) {
      %c3_0 = arith.constant 3 : index
      %c12 = arith.constant 12 : index
      %1 = arith.muli %arg2, %c12 overflow<nsw> : index
      %2 = arith.muli %arg0, %c3_0 overflow<nsw> : index
      %3 = arith.addi %2, %arg1 overflow<nsw> : index
      %4 = arith.addi %3, %1 overflow<nsw> : index
      scf.yield %4 : index
    }
    return %0 : index
  }
}

