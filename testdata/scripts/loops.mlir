// RUN: pyopt %s --split-input-file --transform-interpreter --test-transform-dialect-erase-schedule
func.func @to_for(%m: memref<2x3xindex>) {
  scf.forall (%i, %j) in (2, 3) {
    memref.store %j, %m[%i, %j] : memref<2x3xindex>
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["scf.forall"]} in %root : (!transform.any_op) -> !transform.any_op
    %outer, %inner = transform.loop.forall_to_for %target : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.annotate %inner "inner" : !transform.any_op
    transform.yield
  }
}

// -----

func.func @to_parallel(%m: memref<2x3xindex>) {
  scf.forall (%i, %j) in (2, 3) {
    memref.store %j, %m[%i, %j] : memref<2x3xindex>
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["scf.forall"]} in %root : (!transform.any_op) -> !transform.any_op
    %0 = transform.loop.forall_to_parallel %target : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

func.func @to_loops(%a: memref<2x3xf32>, %x: memref<3xf32>, %y: memref<2xf32>) {
  linalg.matvec ins(%a, %x : memref<2x3xf32>, memref<3xf32>) outs(%y : memref<2xf32>)
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["linalg.matvec"]} in %root : (!transform.any_op) -> !transform.any_op
    %loops = transform.structured.convert_to_loops %target : (!transform.any_op) -> !transform.any_op
    transform.annotate %loops "new" : !transform.any_op
    transform.yield
  }
}

// -----

// EVAL: @outlined(1, 6) == 1135
func.func @outlined(%from: index, %to: index) -> i64 {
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
    %function, %call = transform.loop.outline %target {func_name = "outlined"} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @peeled(%t: tensor<?xf32>) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %size = tensor.dim %t, %c0 : tensor<?xf32>
  %0 = scf.for %i = %c0 to %size step %c4 iter_args(%whole = %t) -> (tensor<?xf32>) {
    %n = affine.min affine_map<(i)[size] -> (4, size - i)>(%i)[%size]
    %part = tensor.extract_slice %whole[%i] [%n] [1] : tensor<?xf32> to tensor<?xf32>
    %negated = arith.negf %part : tensor<?xf32>
    %next = tensor.insert_slice %negated into %whole[%i] [%n] [1] : tensor<?xf32> into tensor<?xf32>
    scf.yield %next : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    %loop = transform.cast %target : !transform.any_op to !transform.op<"scf.for">
    %main, %rest = transform.loop.peel %loop : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
    transform.annotate %rest "rest" : !transform.any_op
    transform.yield
  }
}

// -----

func.func @hoisted(%t: tensor<4xf32>) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %0 = scf.for %i = %c0 to %c3 step %c1 iter_args(%whole = %t) -> (tensor<4xf32>) {
    %part = tensor.extract_slice %whole[1] [2] [1] : tensor<4xf32> to tensor<2xf32>
    %twice = arith.addf %part, %part : tensor<2xf32>
    %next = tensor.insert_slice %twice into %whole[1] [2] [1] : tensor<2xf32> into tensor<4xf32>
    scf.yield %next : tensor<4xf32>
  }
  return %0 : tensor<4xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.hoist_loop_invariant_subsets %target : !transform.any_op
    transform.yield
  }
}
