// RUN: pyopt %s --canonicalize --allow-unregistered-dialect
func.func @conditions(%c: i1, %d: i1, %x: i32, %m: memref<i32>) -> (i32, i32, i32) {
  %true = arith.constant true
  %c1 = arith.constant 1 : index
  %not = arith.xori %c, %true : i1
  %0:3 = scf.if %not -> (i32, i32, i32) {
    %square = arith.muli %x, %x : i32
    %bit = arith.extui %not : i1 to i32
    scf.yield %square, %bit, %square : i32, i32, i32
  } else {
    %item = memref.load %m[] : memref<i32>
    scf.yield %item, %x, %x : i32, i32, i32
  }
  scf.if %d {
    scf.if %c {
      memref.store %x, %m[] : memref<i32>
    }
  }
  %known = scf.if %true -> i32 {
    %sum = arith.addi %x, %0#0 : i32
    scf.yield %sum : i32
  } else {
    %item = memref.load %m[] : memref<i32>
    scf.yield %item : i32
  }
  %case = scf.index_switch %c1 -> i32
  case 1 {
    scf.yield %known : i32
  }
  default {
    scf.yield %x : i32
  }
  return %0#1, %known, %case : i32, i32, i32
}

func.func @condition_is_known_inside(%c: i1, %m: memref<i1>) {
  scf.if %c {
    memref.store %c, %m[] : memref<i1>
  } else {
  }
  return
}

func.func @region_of_blocks(%c: i1, %x: i32) -> i32 {
  %0 = scf.execute_region -> i32 {
    cf.cond_br %c, ^square, ^same
  ^square:
    %1 = arith.muli %x, %x : i32
    scf.yield %1 : i32
  ^same:
    scf.yield %x : i32
  }
  %2 = arith.addi %0, %x : i32
  return %2 : i32
}

func.func @carried_cast(%t: tensor<4xf32>, %x: f32) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %vague = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0 = scf.for %i = %c0 to %c3 step %c1 iter_args(%acc = %vague) -> tensor<?xf32> {
    %next = tensor.insert %x into %acc[%i] : tensor<?xf32>
    scf.yield %next : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}

// EVAL: @whiles(3) == 9, 3
func.func @whiles(%x: i32) -> (i32, i32) {
  %false = arith.constant false
  %c0 = arith.constant 0 : i32
  %c9 = arith.constant 9 : i32
  %0:3 = scf.while (%i = %c0, %fixed = %x) : (i32, i32) -> (i32, i32, i1) {
    %more = arith.cmpi slt, %i, %c9 : i32
    scf.condition(%more) %i, %fixed, %more : i32, i32, i1
  } do {
  ^bb0(%i: i32, %fixed: i32, %more: i1):
    %one = arith.extui %more : i1 to i32
    %next = arith.addi %i, %one : i32
    scf.yield %next, %fixed : i32, i32
  }
  %1 = scf.while (%v = %x) : (i32) -> i32 {
    scf.condition(%false) %v : i32
  } do {
  ^bb0(%v: i32):
    %next = arith.addi %v, %c9 : i32
    scf.yield %next : i32
  }
  return %0#0, %1 : i32, i32
}

func.func @parallel(%m: memref<3x3x3xi32>, %x: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  scf.parallel (%i, %j) = (%c0, %c0) to (%c1, %c3) step (%c1, %c1) {
    scf.parallel (%k) = (%c0) to (%c3) step (%c1) {
      memref.store %x, %m[%i, %j, %k] : memref<3x3x3xi32>
    }
  }
  return
}

func.func @forall(%t: tensor<?xf32>, %unwritten: tensor<2xf32>, %one: tensor<1xf32>) -> (tensor<?xf32>, tensor<2xf32>, index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %0:2 = scf.forall (%i, %j) in (%c2, 1) shared_outs(%a = %t, %b = %unwritten) -> (tensor<?xf32>, tensor<2xf32>) {
    %at = arith.addi %i, %j : index
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %one into %a[%at] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  %size = tensor.dim %0#0, %c0 : tensor<?xf32>
  return %0#0, %0#1, %size : tensor<?xf32>, tensor<2xf32>, index
}

func.func @mapped_forall_keeps_its_dimensions(%m: memref<2x2xi32>, %x: i32) {
  scf.forall (%i, %j) in (2, 1) {
    memref.store %x, %m[%i, %j] : memref<2x2xi32>
  } {mapping = [#gpu.thread<y>, #gpu.thread<x>]}
  return
}

func.func @branches_that_only_choose(%c: i1, %x: i32, %y: i32) -> i32 {
  %0 = scf.if %c -> i32 {
    scf.yield %x : i32
  } else {
    scf.yield %y : i32
  }
  return %0 : i32
}
