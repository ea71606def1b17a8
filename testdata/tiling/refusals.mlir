// RUN: pyopt %s --split-input-file --transform-interpreter --verify-diagnostics

// A difference is not associative.
!op = !transform.any_op
func.func @difference(%a: tensor<3x7xi32>, %o: tensor<3xi32>) -> tensor<3xi32> {
  // expected-note @below {{target op}}
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>],
                       iterator_types = ["parallel", "reduction"]} ins(%a : tensor<3x7xi32>) outs(%o : tensor<3xi32>) {
  ^bb0(%x: i32, %total: i32):
    %new = arith.subi %x, %total : i32
    linalg.yield %new : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %root : (!op) -> !op
    // expected-error @below {{result #0 is not reduced by one associative op}}
    %1:4 = transform.structured.tile_reduction_using_for %0 by tile_sizes = [0, 4] : (!op) -> (!op, !op, !op, !op)
    transform.yield
  }
}

// -----

// The pixels of a convolution are not one dimension of its image.
!op = !transform.any_op
func.func @window(%a: tensor<1x2x5x2xi32>, %b: tensor<1x2xi32>, %c: tensor<1x1x3x2xi32>) -> tensor<1x1x3x2xi32> {
  // expected-note @below {{target op}}
  %r = linalg.pooling_nhwc_max {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>}
    ins(%a, %b : tensor<1x2x5x2xi32>, tensor<1x2xi32>) outs(%c : tensor<1x1x3x2xi32>) -> tensor<1x1x3x2xi32>
  return %r : tensor<1x1x3x2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.pooling_nhwc_max"]} in %root : (!op) -> !op
    // expected-error @below {{data tiling failed: loop 2 is not just one dimension}}
    %1 = transform.structured.pack %0 packed_sizes = [0, 0, 2, 0, 0, 0] : (!op) -> !op
    transform.yield
  }
}

// -----

// A matmul has three loops.
!op = !transform.any_op
func.func @no_such_loop(%a: tensor<4x6xi32>, %b: tensor<6x4xi32>, %c: tensor<4x4xi32>) -> tensor<4x4xi32> {
  // expected-note @below {{target op}}
  %r = linalg.matmul ins(%a, %b : tensor<4x6xi32>, tensor<6x4xi32>) outs(%c : tensor<4x4xi32>) -> tensor<4x4xi32>
  return %r : tensor<4x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    // expected-error @below {{dimension 3 does not exist in target op}}
    %1 = transform.structured.split %0 after 3 {dimension = 3} : !op
    transform.yield
  }
}

// -----

// Any padding would be multiplied by its index.
!op = !transform.any_op
func.func @no_neutral_value(%a: tensor<3x7xi32>, %o: tensor<3xi32>) -> tensor<3xi32> {
  // expected-note @below {{target op}}
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>],
                       iterator_types = ["parallel", "reduction"]} ins(%a : tensor<3x7xi32>) outs(%o : tensor<3xi32>) {
  ^bb0(%x: i32, %total: i32):
    %j = linalg.index 1 : index
    %at = arith.index_cast %j : index to i32
    %term = arith.muli %x, %at : i32
    %new = arith.maxsi %term, %total : i32
    linalg.yield %new : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %root : (!op) -> !op
    // expected-error @below {{no padding of loop 1 is sure to be harmless}}
    %1:3 = transform.structured.pad %0 pad_to_multiple_of [4] {padding_dimensions = [1], copy_back_op = "none"}
      : (!op) -> (!op, !op, !op)
    transform.yield
  }
}
