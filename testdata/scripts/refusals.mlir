// RUN: pyopt %s --split-input-file --transform-interpreter --verify-diagnostics --test-transform-dialect-erase-schedule
func.func @too_many(%m: index) -> i64 {
  %one = arith.constant 1 : i64
  %ten = arith.constant 10 : i64
  // expected-note @below {{target op}}
  %0 = affine.for %i = 0 to %m iter_args(%so_far = %one) -> (i64) {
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
    // expected-error @below {{more than the limit of 131,072}}
    transform.loop.unroll %target {factor = 1000000000} : !transform.any_op
    transform.yield
  }
}

// -----

func.func @long_step() -> i64 {
  %c0 = arith.constant 0 : i8
  %c50 = arith.constant 50 : i8
  %c100 = arith.constant 100 : i8
  %one = arith.constant 1 : i64
  %ten = arith.constant 10 : i64
  // expected-note @below {{target op}}
  %0 = scf.for %i = %c0 to %c100 step %c50 iter_args(%so_far = %one) -> (i64) : i8 {
    %n = arith.extsi %i : i8 to i64
    %shifted = arith.muli %so_far, %ten : i64
    %next = arith.addi %shifted, %n : i64
    scf.yield %next : i64
  }
  return %0 : i64
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{3 times its step may not fit in i8}}
    transform.loop.unroll %target {factor = 3} : !transform.any_op
    transform.yield
  }
}

// -----

func.func @triangle() -> i64 {
  %one = arith.constant 1 : i64
  %ten = arith.constant 10 : i64
  // expected-note @below {{target op}}
  %0 = affine.for %i = 0 to 4 iter_args(%outer = %one) -> (i64) {
    %1 = affine.for %j = 0 to affine_map<(i) -> (i)>(%i) iter_args(%so_far = %outer) -> (i64) {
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
    // expected-error @below {{failed to coalesce}}
    %0 = transform.loop.coalesce %target : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

func.func @too_long() -> i64 {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c20 = arith.constant 20 : i8
  %one = arith.constant 1 : i64
  %ten = arith.constant 10 : i64
  // expected-note @below {{target op}}
  %0 = scf.for %i = %c0 to %c20 step %c1 iter_args(%outer = %one) -> (i64) : i8 {
    %1 = scf.for %j = %c0 to %c20 step %c1 iter_args(%so_far = %outer) -> (i64) : i8 {
      %sum = arith.addi %i, %j : i8
      %n = arith.extsi %sum : i8 to i64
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
    // expected-error @below {{does not fit in i8}}
    %0 = transform.loop.coalesce %target : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----


module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    // expected-error @below {{position overflow}}
    %0 = transform.get_result %root[0] : (!transform.any_op) -> !transform.any_value
    transform.yield
  }
}

// -----


module attributes {transform.with_named_sequence} {
  transform.named_sequence @meddles(%op: !transform.any_op {transform.readonly}) -> !transform.any_op {
    // expected-error @below {{a matcher must leave the program as it is}}
    transform.annotate %op "seen" : !transform.any_op
    transform.yield %op : !transform.any_op
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %0 = transform.collect_matching @meddles in %root : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-error @below {{is consumed in the body but is not marked as such}}
  transform.named_sequence @f(%op: !transform.any_op {transform.readonly}) {
    transform.loop.unroll %op {factor = 2} : !transform.any_op
    transform.yield
  }
}

// -----

func.func @stale(%a: tensor<2x3xf32>, %b: tensor<3x4xf32>, %x: f32) -> tensor<2x4xf32> {
  %empty = tensor.empty() : tensor<2x4xf32>
  // expected-note @+2 {{ancestor payload op}}
  // expected-note @below {{nested payload op}}
  %start = linalg.fill ins(%x : f32) outs(%empty : tensor<2x4xf32>) -> tensor<2x4xf32>
  %0 = linalg.matmul ins(%a, %b : tensor<2x3xf32>, tensor<3x4xf32>) outs(%start : tensor<2x4xf32>) -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["linalg.fill"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-note @below {{handle to invalidated ops}}
    %value = transform.get_result %target[0] : (!transform.any_op) -> !transform.any_value
    // expected-note @below {{invalidated by this transform op}}
    %0 = transform.structured.generalize %target : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{uses a handle invalidated}}
    %1 = transform.get_defining_op %value : (!transform.any_value) -> !transform.any_op
    transform.yield
  }
}
