// RUN: pyopt %s --split-input-file --transform-interpreter --canonicalize --cse

// With a stride and a dilation.
!op = !transform.any_op
func.func @img2col(%a: tensor<2x5x5x2xi32>, %b: tensor<3x2x2x3xi32>, %c: tensor<2x2x3x3xi32>) -> tensor<2x2x3x3xi32> {
  %r = linalg.conv_2d_nhwc_hwcf {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>}
    ins(%a, %b : tensor<2x5x5x2xi32>, tensor<3x2x2x3xi32>) outs(%c : tensor<2x2x3x3xi32>) -> tensor<2x2x3x3xi32>
  return %r : tensor<2x2x3x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.conv_2d_nhwc_hwcf"]} in %root : (!op) -> !op
    %1:2 = transform.structured.convert_conv2d_to_img2col %0 : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

// Each image of a batch gets its own copy of the filter.
!op = !transform.any_op
func.func @depthwise(%a: tensor<2x5x5x2xi32>, %b: tensor<3x2x2xi32>, %c: tensor<2x2x3x2xi32>) -> tensor<2x2x3x2xi32> {
  %r = linalg.depthwise_conv_2d_nhwc_hwc {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>}
    ins(%a, %b : tensor<2x5x5x2xi32>, tensor<3x2x2xi32>) outs(%c : tensor<2x2x3x2xi32>) -> tensor<2x2x3x2xi32>
  return %r : tensor<2x2x3x2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.depthwise_conv_2d_nhwc_hwc"]} in %root : (!op) -> !op
    %1:2 = transform.structured.convert_conv2d_to_img2col %0 : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

// Only the first row of the image is read.
!op = !transform.any_op
func.func @one_row(%a: tensor<1x2x5x2xi32>, %b: tensor<1x2xi32>, %c: tensor<1x1x3x2xi32>) -> tensor<1x1x3x2xi32> {
  %r = linalg.pooling_nhwc_max {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>}
    ins(%a, %b : tensor<1x2x5x2xi32>, tensor<1x2xi32>) outs(%c : tensor<1x1x3x2xi32>) -> tensor<1x1x3x2xi32>
  return %r : tensor<1x1x3x2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.pooling_nhwc_max"]} in %root : (!op) -> !op
    %1 = transform.structured.decompose %0 : (!op) -> !op
    transform.yield
  }
}

// -----

// Four generics.
!op = !transform.any_op
func.func @softmax(%a: tensor<4x6xf32>) -> tensor<4x6xf32> {
  %r = linalg.softmax dimension(1) ins(%a : tensor<4x6xf32>) outs(%a : tensor<4x6xf32>) -> tensor<4x6xf32>
  return %r : tensor<4x6xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.softmax"]} in %root : (!op) -> !op
    %1 = transform.structured.decompose_interface %0 : (!op) -> !op
    transform.yield
  }
}

// -----

// A fill and an insertion.
!op = !transform.any_op
func.func @pad(%a: tensor<?x3xi32>, %v: i32) -> tensor<?x4xi32> {
  %r = tensor.pad %a low[3, 0] high[2, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : i32
  } : tensor<?x3xi32> to tensor<?x4xi32>
  return %r : tensor<?x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["tensor.pad"]} in %root : (!op) -> !op
    %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!op) -> !op
    transform.yield
  }
}

// -----

// An insertion for each element.
!op = !transform.any_op
func.func @elements(%a: i32, %b: i32) -> tensor<1x2xi32> {
  %r = tensor.from_elements %a, %b : tensor<1x2xi32>
  return %r : tensor<1x2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["tensor.from_elements"]} in %root : (!op) -> !op
    %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!op) -> !op
    transform.yield
  }
}

// -----

// A generic that asks where it is.
!op = !transform.any_op
func.func @generate() -> tensor<3xindex> {
  %r = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<3xindex>
  return %r : tensor<3xindex>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["tensor.generate"]} in %root : (!op) -> !op
    %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!op) -> !op
    transform.yield
  }
}
