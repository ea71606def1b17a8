// RUN: pyopt %s --split-input-file --scf-for-loop-canonicalization
// EVAL: @whole_tiles() == 12
func.func @whole_tiles() -> index {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c12 = arith.constant 12 : index
  %0 = scf.for %i = %c0 to %c12 step %c4 iter_args(%sum = %c0) -> (index) {
    %n = affine.min affine_map<(i) -> (4, 12 - i)>(%i)
    %next = arith.addi %sum, %n : index
    scf.yield %next : index
  }
  return %0 : index
}

// EVAL: @ragged_tiles() == 10
func.func @ragged_tiles() -> index {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c10 = arith.constant 10 : index
  %0 = scf.for %i = %c0 to %c10 step %c4 iter_args(%sum = %c0) -> (index) {
    %n = affine.min affine_map<(i) -> (4, 10 - i)>(%i)
    %next = arith.addi %sum, %n : index
    scf.yield %next : index
  }
  return %0 : index
}

func.func @sizes_from_before(%t: tensor<?xf32>) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %size = tensor.dim %t, %c0 : tensor<?xf32>
  %0 = scf.for %i = %c0 to %size step %c4 iter_args(%whole = %t) -> (tensor<?xf32>) {
    %again = tensor.dim %whole, %c0 : tensor<?xf32>
    %n = affine.min affine_map<(i)[size] -> (4, size - i)>(%i)[%again]
    %part = tensor.extract_slice %whole[%i] [%n] [1] : tensor<?xf32> to tensor<?xf32>
    %negated = arith.negf %part : tensor<?xf32>
    %next = tensor.insert_slice %negated into %whole[%i] [%n] [1] : tensor<?xf32> into tensor<?xf32>
    scf.yield %next : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}
