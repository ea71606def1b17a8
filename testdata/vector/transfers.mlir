// RUN: pyopt %s --split-input-file --transform-interpreter --test-transform-dialect-erase-schedule
func.func @permuted(%t: tensor<4x4x4xi32>) -> tensor<4x4x4xi32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %0 = vector.transfer_read %t[%c0, %c0, %c0], %pad {permutation_map = affine_map<(i, j, k) -> (k, 0)>} : tensor<4x4x4xi32>, vector<2x3xi32>
  %1 = vector.transfer_write %0, %t[%c0, %c0, %c0] {permutation_map = affine_map<(i, j, k) -> (j, i)>} : vector<2x3xi32>, tensor<4x4x4xi32>
  return %1 : tensor<4x4x4xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.transfer_permutation_patterns
    } : !transform.any_op
    transform.yield
  }
}

// -----

func.func @unrolled(%buffer: memref<3x4xi32>) -> vector<2x4xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %pad = arith.constant 7 : i32
  %0 = vector.transfer_read %buffer[%c2, %c0], %pad : memref<3x4xi32>, vector<2x4xi32>
  vector.transfer_write %0, %buffer[%c0, %c0] : vector<2x4xi32>, memref<3x4xi32>
  return %0 : vector<2x4xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.transfer_to_scf full_unroll = true
      transform.apply_patterns.vector.lower_transfer
    } : !transform.any_op
    transform.yield
  }
}

// -----

// EVAL: @split([1, 2, 3, 4], 3) == [4, 7]
// EVAL: @split([1, 2, 3, 4], 5) == [7, 7]
func.func @split(%buffer: memref<4xi32>, %at: index) -> vector<2xi32> {
  %pad = arith.constant 7 : i32
  %eight = arith.constant 8 : index
  %start = arith.remui %at, %eight : index
  %0 = vector.transfer_read %buffer[%start], %pad : memref<4xi32>, vector<2xi32>
  vector.transfer_write %0, %buffer[%start] : vector<2xi32>, memref<4xi32>
  return %0 : vector<2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.split_transfer_full_partial
    } : !transform.any_op
    transform.yield
  }
}

// -----

// EVAL: @bounds_of_a_column([[1, 2, 3], [4, 5, 6]]) == [1, 4, 7]
func.func @bounds_of_a_column(%t: tensor<2x3xi32>) -> vector<3xi32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 7 : i32
  %0 = vector.transfer_read %t[%c0, %c0], %pad {permutation_map = affine_map<(i, j) -> (i)>} : tensor<2x3xi32>, vector<3xi32>
  return %0 : vector<3xi32>
}

func.func @masks(%n: index) -> (vector<2x1xi1>, vector<2x3xi1>) {
  %c1 = arith.constant 1 : index
  %0 = vector.create_mask %n, %c1 : vector<2x1xi1>
  %1 = vector.constant_mask [1, 2] : vector<2x3xi1>
  return %0, %1 : vector<2x1xi1>, vector<2x3xi1>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_masks
      transform.apply_patterns.vector.materialize_masks
    } : !transform.any_op
    transform.yield
  }
}
