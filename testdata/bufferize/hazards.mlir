// RUN: pyopt %s --one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map"
// EVAL: @writes_returned_constant() == 1
// EVAL: @writes_one_of_twins() == 1
// EVAL: @loop_shares_its_empty_tensor() == 1
// EVAL: @window_moves([1, 2]) == 1
// EVAL: @loads_before_store() == 1
// EVAL: @writes_diagonal([[1, 1], [1, 1]]) == 2
// EVAL: @writes_under_mask([1, 1]) == 2
// EVAL: @buffer_outlives_write([1, 2]) == 1
ml_program.global private mutable @state(dense<1> : tensor<2xi32>) : tensor<2xi32>

func.func private @constant() -> tensor<2xi32> {
  %t = arith.constant dense<[1, 2]> : tensor<2xi32>
  return %t : tensor<2xi32>
}

func.func @writes_returned_constant() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %nine = arith.constant 9 : i32
  %first = call @constant() : () -> tensor<2xi32>
  %changed = tensor.insert %nine into %first[%c0] : tensor<2xi32>
  %second = call @constant() : () -> tensor<2xi32>
  %r = tensor.extract %second[%c0] : tensor<2xi32>
  return %r : i32
}

func.func private @twins(%x: i32) -> (tensor<2xi32>, tensor<2xi32>) {
  %t = tensor.splat %x : tensor<2xi32>
  return %t, %t : tensor<2xi32>, tensor<2xi32>
}

func.func @writes_one_of_twins() -> i32 {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %nine = arith.constant 9 : i32
  %t:2 = call @twins(%one) : (i32) -> (tensor<2xi32>, tensor<2xi32>)
  %changed = tensor.insert %nine into %t#0[%c0] : tensor<2xi32>
  %r = tensor.extract %t#1[%c0] : tensor<2xi32>
  return %r : i32
}

func.func @loop_shares_its_empty_tensor() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %nine = arith.constant 9 : i32
  %empty = tensor.empty() : tensor<2xi32>
  %t = scf.for %i = %c0 to %c1 step %c1 iter_args(%carried = %empty) -> tensor<2xi32> {
    %ones = linalg.fill ins(%one : i32) outs(%carried : tensor<2xi32>) -> tensor<2xi32>
    %nines = linalg.fill ins(%nine : i32) outs(%empty : tensor<2xi32>) -> tensor<2xi32>
    scf.yield %ones : tensor<2xi32>
  }
  %r = tensor.extract %t[%c0] : tensor<2xi32>
  return %r : i32
}

// The second iteration must see the element that the first one replaced.
func.func @window_moves(%t: tensor<2xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %nine = arith.constant 9 : i32
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%last = %nine) -> i32 {
    %part = tensor.extract_slice %t[%i] [1] [1] : tensor<2xi32> to tensor<1xi32>
    %filled = linalg.fill ins(%nine : i32) outs(%part : tensor<1xi32>) -> tensor<1xi32>
    %whole = tensor.insert_slice %filled into %t[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
    %first = tensor.extract %whole[%c0] : tensor<2xi32>
    scf.yield %first : i32
  }
  return %r : i32
}

func.func @loads_before_store() -> i32 {
  %c0 = arith.constant 0 : index
  %nines = arith.constant dense<9> : tensor<2xi32>
  %old = ml_program.global_load @state : tensor<2xi32>
  ml_program.global_store @state = %nines : tensor<2xi32>
  %r = tensor.extract %old[%c0] : tensor<2xi32>
  return %r : i32
}

func.func @writes_diagonal(%t: tensor<2x2xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %nine = arith.constant 9 : i32
  %new = linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]}
      outs(%t : tensor<2x2xi32>) {
  ^bb0(%out: i32):
    linalg.yield %nine : i32
  } -> tensor<2x2xi32>
  %kept = tensor.extract %new[%c0, %c1] : tensor<2x2xi32>
  %old = tensor.extract %t[%c0, %c0] : tensor<2x2xi32>
  %r = arith.addi %kept, %old : i32
  return %r : i32
}

func.func @writes_under_mask(%t: tensor<2xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %nines = arith.constant dense<9> : vector<2xi32>
  %mask = vector.constant_mask [1] : vector<2xi1>
  %new = vector.transfer_write %nines, %t[%c0], %mask : vector<2xi32>, tensor<2xi32>
  %kept = tensor.extract %new[%c1] : tensor<2xi32>
  %old = tensor.extract %t[%c0] : tensor<2xi32>
  %r = arith.addi %kept, %old : i32
  return %r : i32
}

func.func @buffer_outlives_write(%t: tensor<2xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %nine = arith.constant 9 : i32
  %buffer = bufferization.to_buffer %t read_only : tensor<2xi32> to memref<2xi32>
  %changed = tensor.insert %nine into %t[%c0] : tensor<2xi32>
  %r = memref.load %buffer[%c0] : memref<2xi32>
  return %r : i32
}
