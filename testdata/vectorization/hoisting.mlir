// RUN: pyopt %s --transform-interpreter --test-transform-dialect-erase-schedule
// A loop carries the vector that it would read and write back on every trip.
// EVAL: @times_eight([1, 2, 3, 4]) == [8, 16, 24, 32]

// The write to the other half is no obstacle.
func.func @accumulate(%a: memref<8xi32>, %b: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %zero = arith.constant 0 : i32
  scf.for %i = %c0 to %c4 step %c1 {
    %x = vector.transfer_read %a[%c0], %zero {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %y = vector.transfer_read %b[%i], %zero {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %sum = arith.addi %x, %y : vector<4xi32>
    vector.transfer_write %sum, %a[%c0] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
    vector.transfer_write %y, %a[%c4] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

// A read alone.
func.func @invariant(%a: memref<8xi32>, %b: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %zero = arith.constant 0 : i32
  scf.for %i = %c0 to %c4 step %c1 {
    %x = vector.transfer_read %a[%c0], %zero {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %y = vector.transfer_read %b[%i], %zero {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %sum = arith.addi %x, %y : vector<4xi32>
    vector.transfer_write %sum, %b[%i] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

// The second read sees what the last trip wrote, through a view.
func.func @overlapping(%a: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %zero = arith.constant 0 : i32
  %view = memref.cast %a : memref<8xi32> to memref<?xi32>
  scf.for %i = %c0 to %c4 step %c1 {
    %x = vector.transfer_read %a[%c0], %zero {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %y = vector.transfer_read %view[%i], %zero {in_bounds = [true]} : memref<?xi32>, vector<4xi32>
    %sum = arith.addi %x, %y : vector<4xi32>
    vector.transfer_write %sum, %a[%c0] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

// The place is in bounds only if the loop runs.
func.func @may_not_run(%a: memref<8xi32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %zero = arith.constant 0 : i32
  %start = affine.apply affine_map<(n) -> (n mod 8)>(%n)
  %stop = affine.apply affine_map<(n) -> (5 - n)>(%start)
  scf.for %i = %c0 to %stop step %c1 {
    %x = vector.transfer_read %a[%start], %zero {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %sum = arith.addi %x, %x : vector<4xi32>
    vector.transfer_write %sum, %a[%start] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

// The last lane is padding on every trip, and reaches the first.
func.func @padding_matters(%a: memref<3xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %zero = arith.constant 0 : i32
  scf.for %i = %c0 to %c4 step %c1 {
    %x = vector.transfer_read %a[%c0], %zero : memref<3xi32>, vector<4xi32>
    %y = vector.shuffle %x, %x [3, 2, 1, 0] : vector<4xi32>, vector<4xi32>
    %sum = arith.addi %x, %y : vector<4xi32>
    vector.transfer_write %sum, %a[%c0] : vector<4xi32>, memref<3xi32>
  }
  return
}

func.func @nest(%a: memref<3xi32>, %y: vector<4xi32>) {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 3 {
      %x = vector.transfer_read %a[%c0], %zero : memref<3xi32>, vector<4xi32>
      %sum = arith.addi %x, %y : vector<4xi32>
      vector.transfer_write %sum, %a[%c0] : vector<4xi32>, memref<3xi32>
    }
  }
  return
}

// Its caller gives it one buffer twice, so the second read sees what the last trip wrote.
func.func private @doubles(%a: memref<4xi32>, %b: memref<4xi32>) {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  affine.for %i = 0 to 3 {
    %x = vector.transfer_read %a[%c0], %zero : memref<4xi32>, vector<4xi32>
    %y = vector.transfer_read %b[%c0], %zero : memref<4xi32>, vector<4xi32>
    %sum = arith.addi %x, %y : vector<4xi32>
    vector.transfer_write %sum, %a[%c0] : vector<4xi32>, memref<4xi32>
  }
  return
}

func.func @times_eight(%a: memref<4xi32>) {
  call @doubles(%a, %a) : (memref<4xi32>, memref<4xi32>) -> ()
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %r0 = transform.structured.hoist_redundant_vector_transfers %0 : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
