// RUN: pyopt %s --transform-interpreter --test-transform-dialect-erase-schedule
// The window is unrolled. With a stride, so are the outputs.
// EVAL: @unsigned_pool([[[-1], [1]]], [0, 0], [[[0]]]) == [[[255]]]

func.func @plain(%a: tensor<5xf32>, %b: tensor<2xf32>, %out: tensor<4xf32>) -> tensor<4xf32> {
  %0 = linalg.conv_1d ins(%a, %b : tensor<5xf32>, tensor<2xf32>)
      outs(%out : tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

func.func @dilated(%a: tensor<1x5x2xi8>, %b: tensor<2x2x3xi8>, %out: tensor<1x3x3xi32>) -> tensor<1x3x3xi32> {
  %0 = linalg.conv_1d_nwc_wcf {strides = dense<1> : tensor<1xi64>, dilations = dense<2> : tensor<1xi64>} ins(%a, %b : tensor<1x5x2xi8>, tensor<2x2x3xi8>)
      outs(%out : tensor<1x3x3xi32>) -> tensor<1x3x3xi32>
  return %0 : tensor<1x3x3xi32>
}

func.func @strided(%a: tensor<1x2x4xf32>, %b: tensor<3x2x1xf32>, %out: tensor<1x3x2xf32>) -> tensor<1x3x2xf32> {
  %0 = linalg.conv_1d_ncw_fcw {strides = dense<3> : tensor<1xi64>, dilations = dense<1> : tensor<1xi64>} ins(%a, %b : tensor<1x2x4xf32>, tensor<3x2x1xf32>)
      outs(%out : tensor<1x3x2xf32>) -> tensor<1x3x2xf32>
  return %0 : tensor<1x3x2xf32>
}

func.func @pool(%a: tensor<1x2x4xf32>, %b: tensor<2xf32>, %out: tensor<1x2x3xf32>) -> tensor<1x2x3xf32> {
  %0 = linalg.pooling_ncw_max ins(%a, %b : tensor<1x2x4xf32>, tensor<2xf32>)
      outs(%out : tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
  return %0 : tensor<1x2x3xf32>
}

func.func @unsigned_pool(%a: tensor<1x2x1xi8>, %b: tensor<2xi8>, %out: tensor<1x1x1xi32>) -> tensor<1x1x1xi32> {
  %0 = linalg.pooling_nwc_max_unsigned ins(%a, %b : tensor<1x2x1xi8>, tensor<2xi8>)
      outs(%out : tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
  return %0 : tensor<1x1x1xi32>
}

func.func @depthwise(%a: tensor<1x3x2xf32>, %b: tensor<2x2xf32>, %out: tensor<1x2x2xf32>) -> tensor<1x2x2xf32> {
  %0 = linalg.depthwise_conv_1d_nwc_wc ins(%a, %b : tensor<1x3x2xf32>, tensor<2x2xf32>)
      outs(%out : tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
  return %0 : tensor<1x2x2xf32>
}

func.func @dynamic_channels(%a: tensor<1x2x3xi32>, %b: tensor<1x3xi32>) -> tensor<1x2x?xi32> {
  %image = tensor.cast %a : tensor<1x2x3xi32> to tensor<1x2x?xi32>
  %kernel = tensor.cast %b : tensor<1x3xi32> to tensor<1x?xi32>
  %0 = linalg.depthwise_conv_1d_nwc_wc {dynamic} ins(%image, %kernel : tensor<1x2x?xi32>, tensor<1x?xi32>)
      outs(%image : tensor<1x2x?xi32>) -> tensor<1x2x?xi32>
  return %0 : tensor<1x2x?xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {dynamic} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %0 vector_sizes [1, 2, 4, 1] : !transform.any_op
    %1 = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %1 : !transform.any_op
    transform.yield
  }
}
