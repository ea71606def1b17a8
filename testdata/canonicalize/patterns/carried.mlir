// RUN: pyopt %s --canonicalize
// %a and %b swap one value. %c and %d swap two.
// EVAL: @swaps(1, 2) == 1, 1, 2, 1
func.func @swaps(%x: i32, %y: i32) -> (i32, i32, i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %r:4 = scf.for %i = %c0 to %c3 step %c1 iter_args(%a = %x, %b = %x, %c = %x, %d = %y) -> (i32, i32, i32, i32) {
    scf.yield %b, %a, %d, %c : i32, i32, i32, i32
  }
  return %r#0, %r#1, %r#2, %r#3 : i32, i32, i32, i32
}

// EVAL: @twins_out_of_order(1) == 3, 8
func.func @twins_out_of_order(%x: i32) -> (i32, i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c3 = arith.constant 3 : i32
  %r:3 = scf.while (%a = %x, %b = %x, %i = %c0) : (i32, i32, i32) -> (i32, i32, i32) {
    %more = arith.cmpi slt, %i, %c3 : i32
    scf.condition(%more) %i, %a, %b : i32, i32, i32
  } do {
  ^bb0(%i: i32, %a: i32, %b: i32):
    %done = arith.cmpi sge, %i, %c3 : i32
    %sum = arith.addi %a, %b : i32
    %next = arith.select %done, %c0, %sum : i32
    %j = arith.addi %i, %c1 : i32
    scf.yield %next, %next, %j : i32, i32, i32
  }
  return %r#0, %r#2 : i32, i32
}

// EVAL: @work_before_the_test(3) == -3
func.func @work_before_the_test(%x: i32) -> i32 {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c9 = arith.constant 9 : i32
  %r = scf.while (%i = %c0) : (i32) -> i32 {
    %square = arith.muli %i, %i : i32
    %more = arith.cmpi slt, %square, %c9 : i32
    %back = arith.subi %c0, %i : i32
    %v = scf.if %more -> i32 {
      %0 = arith.addi %i, %c1 : i32
      scf.yield %0 : i32
    } else {
      scf.yield %back : i32
    }
    scf.condition(%more) %v : i32
  } do {
  ^bb0(%i: i32):
    scf.yield %i : i32
  }
  return %r : i32
}

// EVAL: @region_results(false, 3) == 3, 18, 18
func.func @region_results(%c: i1, %x: i32) -> (i32, i32, i32) {
  %r:4 = scf.execute_region -> (i32, i32, i32, i32) no_inline {
    %0 = arith.muli %x, %x : i32
    cf.cond_br %c, ^once, ^twice
  ^once:
    scf.yield %x, %0, %0, %x : i32, i32, i32, i32
  ^twice:
    %1 = arith.addi %0, %0 : i32
    scf.yield %x, %1, %1, %0 : i32, i32, i32, i32
  }
  return %r#0, %r#1, %r#2 : i32, i32, i32
}

// EVAL: @shared_before_cast([1, 2], [3, 4]) == [3, 4], [1, 2]
func.func @shared_before_cast(%x: tensor<2xi32>, %y: tensor<2xi32>) -> (tensor<?xi32>, tensor<?xi32>) {
  %u = tensor.cast %x : tensor<2xi32> to tensor<?xi32>
  %v = tensor.cast %y : tensor<2xi32> to tensor<?xi32>
  %r:2 = scf.forall (%i) in (2) shared_outs(%a = %u, %b = %v) -> (tensor<?xi32>, tensor<?xi32>) {
    %0 = tensor.extract_slice %x[%i] [1] [1] : tensor<2xi32> to tensor<1xi32>
    %1 = tensor.extract_slice %b[%i] [1] [1] : tensor<?xi32> to tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %0 into %b[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
      tensor.parallel_insert_slice %1 into %a[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
    }
  }
  return %r#0, %r#1 : tensor<?xi32>, tensor<?xi32>
}

func.func @no_dimensions(%x: tensor<2xi32>, %y: tensor<4xi32>) -> tensor<4xi32> {
  %r = scf.forall () in () shared_outs(%a = %y) -> tensor<4xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %a[1] [2] [1] : tensor<2xi32> into tensor<4xi32>
    }
  }
  return %r : tensor<4xi32>
}
