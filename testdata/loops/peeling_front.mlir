// RUN: pyopt %s --scf-for-loop-peeling=peel-front
// EVAL: @any_bounds(1, 8) == 1147
// EVAL: @any_bounds(5, 5) == 1
func.func @any_bounds(%from: index, %to: index) -> i64 {
  %c3 = arith.constant 3 : index
  %one = arith.constant 1 : i64
  %ten = arith.constant 10 : i64
  %0 = scf.for %i = %from to %to step %c3 iter_args(%so_far = %one) -> (i64) {
    %n = arith.index_cast %i : index to i64
    %shifted = arith.muli %so_far, %ten : i64
    %next = arith.addi %shifted, %n : i64
    scf.yield %next : i64
  }
  return %0 : i64
}

// EVAL: @known_bounds() == 1036
func.func @known_bounds() -> i64 {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c9 = arith.constant 9 : index
  %one = arith.constant 1 : i64
  %ten = arith.constant 10 : i64
  %0 = scf.for %i = %c0 to %c9 step %c3 iter_args(%so_far = %one) -> (i64) {
    %n = arith.index_cast %i : index to i64
    %shifted = arith.muli %so_far, %ten : i64
    %next = arith.addi %shifted, %n : i64
    scf.yield %next : i64
  }
  return %0 : i64
}
