// RUN: pyopt %s --scf-for-loop-peeling
func.func @sizes_become_simpler(%t: tensor<?xf32>) -> tensor<?xf32> {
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

// A loop that stops before it starts has no partial iteration either.
// EVAL: @any_bounds(1, 8) == 1147
// EVAL: @any_bounds(5, 3) == 1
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

// EVAL: @integers(1, 8) == 1147
// EVAL: @integers(5, 3) == 1
func.func @integers(%from: i32, %to: i32) -> i64 {
  %c3 = arith.constant 3 : i32
  %one = arith.constant 1 : i64
  %ten = arith.constant 10 : i64
  %0 = scf.for %i = %from to %to step %c3 iter_args(%so_far = %one) -> (i64) : i32 {
    %n = arith.extsi %i : i32 to i64
    %shifted = arith.muli %so_far, %ten : i64
    %next = arith.addi %shifted, %n : i64
    scf.yield %next : i64
  }
  return %0 : i64
}

func.func @even() -> i64 {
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

// The size of a buffer is never negative, so the partial iteration starts where the whole ones end.
func.func @up_to_the_size_of_a_buffer(%a: memref<?xi32>, %x: i32) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %size = memref.dim %a, %c0 : memref<?xi32>
  scf.for %i = %c0 to %size step %c4 {
    memref.store %x, %a[%i] : memref<?xi32>
  }
  return
}
