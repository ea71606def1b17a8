// RUN: pyopt %s --split-input-file --transform-interpreter --test-transform-dialect-erase-schedule
// EVAL: @any_bounds(3, 5) == 12435
// EVAL: @any_bounds(-2, -5) == 1
func.func @any_bounds(%m: index, %k: index) -> i64 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %one = arith.constant 1 : i64
  %ten = arith.constant 10 : i64
  %0 = scf.for %i = %c1 to %m step %c1 iter_args(%outer = %one) -> (i64) {
    %1 = scf.for %j = %c1 to %k step %c2 iter_args(%so_far = %outer) -> (i64) {
      %sum = arith.addi %i, %j : index
      %n = arith.index_cast %sum : index to i64
      %shifted = arith.muli %so_far, %ten : i64
      %next = arith.addi %shifted, %n : i64
      scf.yield %next : i64
    }
    scf.yield %1 : i64
  } {outermost}
  return %0 : i64
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match attributes {outermost} in %root : (!transform.any_op) -> !transform.any_op
    %0 = transform.loop.coalesce %target : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// EVAL: @integers() == 12435
func.func @integers() -> i64 {
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %c3 = arith.constant 3 : i32
  %c5 = arith.constant 5 : i32
  %one = arith.constant 1 : i64
  %ten = arith.constant 10 : i64
  %0 = scf.for %i = %c1 to %c3 step %c1 iter_args(%outer = %one) -> (i64) : i32 {
    %1 = scf.for %j = %c1 to %c5 step %c2 iter_args(%so_far = %outer) -> (i64) : i32 {
      %sum = arith.addi %i, %j : i32
      %n = arith.extsi %sum : i32 to i64
      %shifted = arith.muli %so_far, %ten : i64
      %next = arith.addi %shifted, %n : i64
      scf.yield %next : i64
    }
    scf.yield %1 : i64
  } {outermost}
  return %0 : i64
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match attributes {outermost} in %root : (!transform.any_op) -> !transform.any_op
    %0 = transform.loop.coalesce %target : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// EVAL: @affine_bounds(2, 3) == 1012123
// EVAL: @affine_bounds(-2, -3) == 1
func.func @affine_bounds(%m: index, %k: index) -> i64 {
  %one = arith.constant 1 : i64
  %ten = arith.constant 10 : i64
  %0 = affine.for %i = 0 to %m iter_args(%outer = %one) -> (i64) {
    %1 = affine.for %j = 0 to %k iter_args(%so_far = %outer) -> (i64) {
      %sum = arith.addi %i, %j : index
      %n = arith.index_cast %sum : index to i64
      %shifted = arith.muli %so_far, %ten : i64
      %next = arith.addi %shifted, %n : i64
      affine.yield %next : i64
    }
    affine.yield %1 : i64
  } {outermost}
  return %0 : i64
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match attributes {outermost} in %root : (!transform.any_op) -> !transform.any_op
    %0 = transform.loop.coalesce %target : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
