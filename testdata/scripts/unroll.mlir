// RUN: pyopt %s --split-input-file --transform-interpreter --test-transform-dialect-erase-schedule
// EVAL: @with_a_rest() == 113579
func.func @with_a_rest() -> i64 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c10 = arith.constant 10 : index
  %one = arith.constant 1 : i64
  %ten = arith.constant 10 : i64
  %0 = scf.for %i = %c1 to %c10 step %c2 iter_args(%so_far = %one) -> (i64) {
    %n = arith.index_cast %i : index to i64
    %shifted = arith.muli %so_far, %ten : i64
    %next = arith.addi %shifted, %n : i64
    scf.yield %next : i64
  }
  return %0 : i64
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll %target {factor = 2} : !transform.any_op
    transform.yield
  }
}

// -----

// EVAL: @any_bounds(1, 8) == 11357
// EVAL: @any_bounds(9, 1) == 1
func.func @any_bounds(%from: index, %to: index) -> i64 {
  %c2 = arith.constant 2 : index
  %one = arith.constant 1 : i64
  %ten = arith.constant 10 : i64
  %0 = scf.for %i = %from to %to step %c2 iter_args(%so_far = %one) -> (i64) {
    %n = arith.index_cast %i : index to i64
    %shifted = arith.muli %so_far, %ten : i64
    %next = arith.addi %shifted, %n : i64
    scf.yield %next : i64
  }
  return %0 : i64
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll %target {factor = 3} : !transform.any_op
    transform.yield
  }
}

// -----

// EVAL: @affine_bounds(2, 7) == 123456
// EVAL: @affine_bounds(5, 4) == 1
func.func @affine_bounds(%from: index, %to: index) -> i64 {
  %one = arith.constant 1 : i64
  %ten = arith.constant 10 : i64
  %0 = affine.for %i = %from to %to iter_args(%so_far = %one) -> (i64) {
    %n = arith.index_cast %i : index to i64
    %shifted = arith.muli %so_far, %ten : i64
    %next = arith.addi %shifted, %n : i64
    affine.yield %next : i64
  }
  return %0 : i64
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["affine.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll %target {factor = 2} : !transform.any_op
    transform.yield
  }
}

// -----

// EVAL: @in_full() == 1012
func.func @in_full() -> i64 {
  %one = arith.constant 1 : i64
  %ten = arith.constant 10 : i64
  %0 = affine.for %i = 0 to 3 iter_args(%so_far = %one) -> (i64) {
    %n = arith.index_cast %i : index to i64
    %shifted = arith.muli %so_far, %ten : i64
    %next = arith.addi %shifted, %n : i64
    affine.yield %next : i64
  }
  return %0 : i64
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["affine.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll %target {factor = 3} : !transform.any_op
    transform.yield
  }
}

// -----

// EVAL: @once() == 14
func.func @once() -> i64 {
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  %one = arith.constant 1 : i64
  %ten = arith.constant 10 : i64
  %0 = scf.for %i = %c4 to %c5 step %c4 iter_args(%so_far = %one) -> (i64) {
    %n = arith.index_cast %i : index to i64
    %shifted = arith.muli %so_far, %ten : i64
    %next = arith.addi %shifted, %n : i64
    scf.yield %next : i64
  }
  return %0 : i64
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.promote_if_one_iteration %target : !transform.any_op
    transform.yield
  }
}
