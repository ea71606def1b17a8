// RUN: pyopt %s --split-input-file --transform-interpreter --test-transform-dialect-erase-schedule
#lhs = affine_map<(m, n, k) -> (m, k)>
#rhs = affine_map<(m, n, k) -> (k, n)>
#acc = affine_map<(m, n, k) -> (m, n)>
func.func @leading_units(%t: tensor<2x4xi32>, %b: vector<4x2xi32>) -> (vector<1x2xi32>, vector<1x4xi32>, vector<1x4xi1>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %a = vector.transfer_read %t[%c0, %c0], %pad : tensor<2x4xi32>, vector<1x4xi32>
  %c = vector.extract_strided_slice %a {offsets = [0, 1], sizes = [1, 2], strides = [1, 1]} : vector<1x4xi32> to vector<1x2xi32>
  %0 = vector.contract {indexing_maps = [#lhs, #rhs, #acc], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c
    : vector<1x4xi32>, vector<4x2xi32> into vector<1x2xi32>
  %sum = arith.addi %a, %a : vector<1x4xi32>
  %1 = vector.insert %pad, %sum[0, 3] : i32 into vector<1x4xi32>
  %2 = vector.constant_mask [1, 2] : vector<1x4xi1>
  return %0, %1, %2 : vector<1x2xi32>, vector<1x4xi32>, vector<1x4xi1>
}

// EVAL: @row_out_of_bounds([[1, 2]]) == [[7, 7]]
func.func @row_out_of_bounds(%t: tensor<1x2xi32>) -> vector<1x2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 7 : i32
  %0 = vector.transfer_read %t[%c1, %c0], %pad : tensor<1x2xi32>, vector<1x2xi32>
  return %0 : vector<1x2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.cast_away_vector_leading_one_dim
    } : !transform.any_op
    transform.yield
  }
}

// -----

func.func @transposes(%m: vector<2x3xi32>, %row: vector<1x3xi32>, %cube: vector<2x2x2xi32>, %tile: vector<16x16xi32>)
    -> (vector<3x2xi32>, vector<3x1xi32>, vector<2x2x2xi32>, vector<16x16xi32>) {
  %0 = vector.transpose %m, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  %1 = vector.transpose %row, [1, 0] : vector<1x3xi32> to vector<3x1xi32>
  %2 = vector.transpose %cube, [1, 0, 2] : vector<2x2x2xi32> to vector<2x2x2xi32>
  %3 = vector.transpose %tile, [1, 0] : vector<16x16xi32> to vector<16x16xi32>
  return %0, %1, %2, %3 : vector<3x2xi32>, vector<3x1xi32>, vector<2x2x2xi32>, vector<16x16xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_transpose lowering_strategy = shuffle_16x16
    } : !transform.any_op
    transform.yield
  }
}

// -----

func.func @shapes(%m: vector<2x2xi32>, %column: vector<2x1xi32>, %scalable: vector<2x[2]xi32>)
    -> (vector<4xi32>, vector<2x3xi32>, vector<[4]xi32>) {
  %0 = vector.shape_cast %m : vector<2x2xi32> to vector<4xi32>
  %1 = vector.broadcast %column : vector<2x1xi32> to vector<2x3xi32>
  %2 = vector.shape_cast %scalable : vector<2x[2]xi32> to vector<[4]xi32>
  return %0, %1, %2 : vector<4xi32>, vector<2x3xi32>, vector<[4]xi32>
}

func.func @rows(%m: vector<2x2xi32>, %t: tensor<4xi32>, %mask: vector<2x2xi1>)
    -> (vector<2x4xi16>, vector<2x4xi32>, vector<2x1xi32>, vector<2x1xi32>, vector<2x2xi32>) {
  %0 = vector.bitcast %m : vector<2x2xi32> to vector<2x4xi16>
  %1 = vector.interleave %m, %m : vector<2x2xi32> -> vector<2x4xi32>
  %2:2 = vector.deinterleave %m : vector<2x2xi32> -> vector<2x1xi32>
  %each:4 = vector.to_elements %m : vector<2x2xi32>
  %3 = vector.from_elements %each#3, %each#0 : vector<2x1xi32>
  %c0 = arith.constant 0 : index
  %at = arith.constant dense<[[3, 1], [0, 0]]> : vector<2x2xi32>
  %4 = vector.gather %t[%c0][%at], %mask, %m : tensor<4xi32>, vector<2x2xi32>, vector<2x2xi1>, vector<2x2xi32> into vector<2x2xi32>
  return %0, %1, %2#1, %3, %4 : vector<2x4xi16>, vector<2x4xi32>, vector<2x1xi32>, vector<2x1xi32>, vector<2x2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_shape_cast
      transform.apply_patterns.vector.lower_broadcast
      transform.apply_patterns.vector.lower_bitcast
      transform.apply_patterns.vector.lower_interleave
      transform.apply_patterns.vector.interleave_to_shuffle
      transform.apply_patterns.vector.unroll_to_elements
      transform.apply_patterns.vector.unroll_from_elements
      transform.apply_patterns.vector.lower_gather
    } : !transform.any_op
    transform.yield
  }
}
