// RUN: pyopt %s --loop-invariant-subset-hoisting
func.func @in_bounds(%t: tensor<4xf32>, %n: index) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%whole = %t) -> (tensor<4xf32>) {
    %part = tensor.extract_slice %whole[1] [2] [1] : tensor<4xf32> to tensor<2xf32>
    %twice = arith.addf %part, %part : tensor<2xf32>
    %next = tensor.insert_slice %twice into %whole[1] [2] [1] : tensor<2xf32> into tensor<4xf32>
    scf.yield %next : tensor<4xf32>
  }
  return %0 : tensor<4xf32>
}

// The slice is in bounds only if the loop runs.
// EVAL: @under_a_test([1.0], 0) == [1.0]
// EVAL: @under_a_test([1.0, 2.0, 3.0], 2) == [1.0, 8.0, 12.0]
func.func @under_a_test(%t: tensor<?xf32>, %n: index) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%whole = %t) -> (tensor<?xf32>) {
    %part = tensor.extract_slice %whole[1] [2] [1] : tensor<?xf32> to tensor<2xf32>
    %twice = arith.addf %part, %part : tensor<2xf32>
    %next = tensor.insert_slice %twice into %whole[1] [2] [1] : tensor<2xf32> into tensor<?xf32>
    scf.yield %next : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}

func.func @moving(%t: tensor<4xf32>) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %0 = scf.for %i = %c0 to %c3 step %c1 iter_args(%whole = %t) -> (tensor<4xf32>) {
    %part = tensor.extract_slice %whole[%i] [2] [1] : tensor<4xf32> to tensor<2xf32>
    %twice = arith.addf %part, %part : tensor<2xf32>
    %next = tensor.insert_slice %twice into %whole[%i] [2] [1] : tensor<2xf32> into tensor<4xf32>
    scf.yield %next : tensor<4xf32>
  }
  return %0 : tensor<4xf32>
}

// Each trip reads the padding anew.
// EVAL: @padded([1.0]) == [2.0]
func.func @padded(%t: tensor<1xf32>) -> tensor<1xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 1.0 : f32
  %0 = scf.for %i = %c0 to %c3 step %c1 iter_args(%whole = %t) -> (tensor<1xf32>) {
    %part = vector.transfer_read %whole[%c0], %pad : tensor<1xf32>, vector<2xf32>
    %twice = arith.addf %part, %part : vector<2xf32>
    %swapped = vector.shuffle %twice, %twice [1, 0] : vector<2xf32>, vector<2xf32>
    %next = vector.transfer_write %swapped, %whole[%c0] : vector<2xf32>, tensor<1xf32>
    scf.yield %next : tensor<1xf32>
  }
  return %0 : tensor<1xf32>
}

func.func @read_after_write(%t: tensor<4xf32>, %x: tensor<2xf32>) -> (tensor<4xf32>, tensor<2xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0:2 = scf.for %i = %c0 to %c1 step %c1 iter_args(%whole = %t, %seen = %x) -> (tensor<4xf32>, tensor<2xf32>) {
    %next = tensor.insert_slice %x into %whole[0] [2] [1] : tensor<2xf32> into tensor<4xf32>
    %part = tensor.extract_slice %next[0] [2] [1] : tensor<4xf32> to tensor<2xf32>
    scf.yield %next, %part : tensor<4xf32>, tensor<2xf32>
  }
  return %0#0, %0#1 : tensor<4xf32>, tensor<2xf32>
}

func.func @affine_nest(%t: tensor<4xf32>) -> tensor<4xf32> {
  %0 = affine.for %i = 0 to 2 iter_args(%outer = %t) -> (tensor<4xf32>) {
    %1 = affine.for %j = 0 to 2 iter_args(%whole = %outer) -> (tensor<4xf32>) {
      %part = tensor.extract_slice %whole[1] [2] [1] : tensor<4xf32> to tensor<2xf32>
      %twice = arith.addf %part, %part : tensor<2xf32>
      %next = tensor.insert_slice %twice into %whole[1] [2] [1] : tensor<2xf32> into tensor<4xf32>
      affine.yield %next : tensor<4xf32>
    }
    affine.yield %1 : tensor<4xf32>
  }
  return %0 : tensor<4xf32>
}
