// RUN: pyopt %s --split-input-file --transform-interpreter --test-transform-dialect-erase-schedule
#lhs = affine_map<(m, n, k) -> (m, k)>
#rhs = affine_map<(m, n, k) -> (k, n)>
#acc = affine_map<(m, n, k) -> (m, n)>
func.func @fused_multiply_adds(%a: vector<2x1xf32>, %b: vector<1x3xf32>, %c: vector<2x3xf32>) -> vector<2x3xf32> {
  %0 = vector.contract {indexing_maps = [#lhs, #rhs, #acc], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c
    : vector<2x1xf32>, vector<1x3xf32> into vector<2x3xf32>
  return %0 : vector<2x3xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_contraction
      transform.apply_patterns.vector.lower_outerproduct
    } : !transform.any_op
    transform.yield
  }
}

// -----

#matrix = affine_map<(m, k) -> (m, k)>
#column = affine_map<(m, k) -> (k)>
#acc = affine_map<(m, k) -> (m)>
func.func @elementwise(%a: vector<2x1xi32>, %b: vector<1xi32>, %c: vector<2xi32>) -> vector<2xi32> {
  %0 = vector.contract {indexing_maps = [#matrix, #column, #acc], iterator_types = ["parallel", "reduction"]} %a, %b, %c
    : vector<2x1xi32>, vector<1xi32> into vector<2xi32>
  return %0 : vector<2xi32>
}

func.func @peeled(%a: vector<2x3xi32>, %b: vector<3xi32>, %c: vector<2xi32>) -> vector<2xi32> {
  %0 = vector.contract {indexing_maps = [#matrix, #column, #acc], iterator_types = ["parallel", "reduction"]} %a, %b, %c
    : vector<2x3xi32>, vector<3xi32> into vector<2xi32>
  return %0 : vector<2xi32>
}

func.func @each_row(%x: vector<2x3xi32>, %acc: vector<2xi32>) -> vector<2xi32> {
  %0 = vector.multi_reduction <xor>, %x, %acc [1] : vector<2x3xi32> to vector<2xi32>
  return %0 : vector<2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_contraction lowering_strategy = parallelarith
      transform.apply_patterns.vector.lower_multi_reduction lowering_strategy = innerreduction
    } : !transform.any_op
    transform.yield
  }
}

// -----

func.func @matmul(%a: vector<2x4xi16>, %b: vector<4x3xi16>, %c: vector<3x2xi32>) -> vector<3x2xi32> {
  %wide_a = arith.extsi %a : vector<2x4xi16> to vector<2x4xi32>
  %wide_b = arith.extsi %b : vector<4x3xi16> to vector<4x3xi32>
  %0 = vector.broadcast %wide_a : vector<2x4xi32> to vector<3x2x4xi32>
  %lhs = vector.transpose %0, [1, 0, 2] : vector<3x2x4xi32> to vector<2x3x4xi32>
  %1 = vector.broadcast %wide_b : vector<4x3xi32> to vector<2x4x3xi32>
  %rhs = vector.transpose %1, [0, 2, 1] : vector<2x4x3xi32> to vector<2x3x4xi32>
  %acc = vector.transpose %c, [1, 0] : vector<3x2xi32> to vector<2x3xi32>
  %products = arith.muli %lhs, %rhs : vector<2x3x4xi32>
  %sums = vector.multi_reduction <add>, %products, %acc [2] : vector<2x3x4xi32> to vector<2x3xi32>
  %2 = vector.transpose %sums, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  return %2 : vector<3x2xi32>
}

func.func @sinking(%s: i32, %x: vector<2x3xi32>) -> (vector<4xi32>, vector<3x2xi32>, i32) {
  %twos = arith.constant dense<2> : vector<4xi32>
  %wide = vector.broadcast %s : i32 to vector<4xi32>
  %0 = arith.muli %wide, %twos : vector<4xi32>
  %turned = vector.transpose %x, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  %1 = arith.addi %turned, %turned : vector<3x2xi32>
  %squares = arith.muli %x, %x : vector<2x3xi32>
  %2 = vector.extract %squares[1, 2] : i32 from vector<2x3xi32>
  return %0, %1, %2 : vector<4xi32>, vector<3x2xi32>, i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.reduction_to_contract
      transform.apply_patterns.vector.fold_arith_extension
    } : !transform.any_op
    transform.yield
  }
}
