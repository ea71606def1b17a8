// RUN: pyopt %s --transform-interpreter --test-transform-dialect-erase-schedule
// A tensor.extract becomes the cheapest read that gives each lane its element.

// Consecutive elements.
func.func @row(%table: tensor<8x8xi32>, %out: tensor<1x4xi32>) -> tensor<1x4xi32> {
  %c2 = arith.constant 2 : index
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      outs(%out : tensor<1x4xi32>) {
  ^bb0(%unused: i32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %k = arith.addi %j, %c2 : index
    %item = tensor.extract %table[%i, %k] : tensor<8x8xi32>
    linalg.yield %item : i32
  } -> tensor<1x4xi32>
  return %0 : tensor<1x4xi32>
}

// The same in every lane.
func.func @one_element(%table: tensor<8x8xi32>, %out: tensor<4x1xi32>) -> tensor<4x1xi32> {
  %c2 = arith.constant 2 : index
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      outs(%out : tensor<4x1xi32>) {
  ^bb0(%unused: i32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %item = tensor.extract %table[%j, %c2] : tensor<8x8xi32>
    linalg.yield %item : i32
  } -> tensor<4x1xi32>
  return %0 : tensor<4x1xi32>
}

// A sum of two moving indices is not consecutive.
func.func @every_other(%table: tensor<8x8xi32>, %out: tensor<1x4xi32>) -> tensor<1x4xi32> {
  %c2 = arith.constant 2 : index
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      outs(%out : tensor<1x4xi32>) {
  ^bb0(%unused: i32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %k = arith.addi %j, %j : index
    %item = tensor.extract %table[%i, %k] : tensor<8x8xi32>
    linalg.yield %item : i32
  } -> tensor<1x4xi32>
  return %0 : tensor<1x4xi32>
}

// The spare lanes would lie outside the table.
func.func @ragged_column(%table: tensor<8x8xi32>, %out: tensor<1x5xi32>) -> tensor<1x5xi32> {
  %c2 = arith.constant 2 : index
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      outs(%out : tensor<1x5xi32>) attrs = {ragged} {
  ^bb0(%unused: i32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %item = tensor.extract %table[%j, %c2] : tensor<8x8xi32>
    linalg.yield %item : i32
  } -> tensor<1x5xi32>
  return %0 : tensor<1x5xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {ragged} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %0 vector_sizes [1, 16] {vectorize_nd_extract} : !transform.any_op
    %1 = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %1 {vectorize_nd_extract} : !transform.any_op
    transform.yield
  }
}
