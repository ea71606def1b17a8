// RUN: pyopt %s --transform-interpreter --test-transform-dialect-erase-schedule
// A vector that is longer than its loop is masked.
// EVAL: @quotient([6, 8, 9], [2, 4, 3], [0, 0, 0]) == [3, 2, 3]

func.func @ragged(%a: tensor<3x2xf32>, %b: tensor<2x5xf32>, %out: tensor<3x5xf32>) -> tensor<3x5xf32> {
  %0 = linalg.matmul {ragged} ins(%a, %b : tensor<3x2xf32>, tensor<2x5xf32>)
      outs(%out : tensor<3x5xf32>) -> tensor<3x5xf32>
  return %0 : tensor<3x5xf32>
}

func.func @quotient(%a: tensor<3xi32>, %b: tensor<3xi32>, %out: tensor<3xi32>) -> tensor<3xi32> {
  %0 = linalg.div {by_four} ins(%a, %b : tensor<3xi32>, tensor<3xi32>)
      outs(%out : tensor<3xi32>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

func.func @scalable_sum(%a: tensor<4xi32>, %b: tensor<4xi32>, %out: tensor<i32>) -> tensor<i32> {
  %0 = linalg.dot {scalable} ins(%a, %b : tensor<4xi32>, tensor<4xi32>)
      outs(%out : tensor<i32>) -> tensor<i32>
  return %0 : tensor<i32>
}

func.func @widening(%a: tensor<3x2xi8>, %b: tensor<2x5xi8>, %out: tensor<3x5xi32>) -> tensor<3x5xi32> {
  %0 = linalg.matmul {contraction} ins(%a, %b : tensor<3x2xi8>, tensor<2x5xi8>)
      outs(%out : tensor<3x5xi32>) -> tensor<3x5xi32>
  return %0 : tensor<3x5xi32>
}

func.func @unsigned(%a: tensor<3x2xi8>, %b: tensor<2x5xi8>, %out: tensor<3x5xi32>) -> tensor<3x5xi32> {
  %0 = linalg.matmul {contraction, cast = #linalg.type_fn<cast_unsigned>} ins(%a, %b : tensor<3x2xi8>, tensor<2x5xi8>)
      outs(%out : tensor<3x5xi32>) -> tensor<3x5xi32>
  return %0 : tensor<3x5xi32>
}

func.func @dot(%a: tensor<4xi32>, %b: tensor<4xi32>, %out: tensor<i32>) -> tensor<i32> {
  %0 = linalg.dot {dot} ins(%a, %b : tensor<4xi32>, tensor<4xi32>)
      outs(%out : tensor<i32>) -> tensor<i32>
  return %0 : tensor<i32>
}

func.func @dynamic(%a: tensor<4xf32>, %n: index) -> tensor<?xf32> {
  %size = affine.min affine_map<(n) -> (n mod 8, 4)>(%n)
  %part = tensor.extract_slice %a[0] [%size] [1] : tensor<4xf32> to tensor<?xf32>
  %0 = linalg.negf {by_four} ins(%part : tensor<?xf32>) outs(%part : tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

func.func @promised(%a: tensor<4xf32>) -> tensor<?xf32> {
  %all = tensor.cast %a : tensor<4xf32> to tensor<?xf32>
  %0 = linalg.negf {full} ins(%all : tensor<?xf32>) outs(%all : tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {ragged} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %0 vector_sizes [4, 8, 4] : !transform.any_op
    %1 = transform.structured.match attributes {by_four} in %root : (!transform.any_op) -> !transform.any_op
    %four = transform.param.constant 4 : i64 -> !transform.param<i64>
    transform.structured.vectorize %1 vector_sizes [%four] : !transform.any_op, !transform.param<i64>
    %2 = transform.structured.match attributes {scalable} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %2 vector_sizes [[4]] : !transform.any_op
    %3 = transform.structured.match attributes {contraction} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %3 vector_sizes [4, 8, 2] {create_named_contraction} : !transform.any_op
    %4 = transform.structured.match attributes {dot} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %4 {create_named_contraction} : !transform.any_op
    %5 = transform.structured.match attributes {full} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %5 vector_sizes [4] {assume_dynamic_dims_match_vec_sizes} : !transform.any_op
    transform.yield
  }
}
