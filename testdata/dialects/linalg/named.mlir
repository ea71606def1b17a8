// RUN: pyopt %s
func.func @batch_matmul(%a: tensor<2x2x2xf32>, %b: tensor<2x2x2xf32>, %c: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
  %0 = linalg.batch_matmul ins(%a, %b : tensor<2x2x2xf32>, tensor<2x2x2xf32>) outs(%c : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  return %0 : tensor<2x2x2xf32>
}

func.func @batch_matvec(%a: tensor<2x2x2xf32>, %b: tensor<2x2xf32>, %c: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = linalg.batch_matvec ins(%a, %b : tensor<2x2x2xf32>, tensor<2x2xf32>) outs(%c : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

func.func @batch_mmt4d(%a: tensor<2x2x2x2x2xf32>, %b: tensor<2x2x2x2x2xf32>, %c: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
  %0 = linalg.batch_mmt4d ins(%a, %b : tensor<2x2x2x2x2xf32>, tensor<2x2x2x2x2xf32>) outs(%c : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
  return %0 : tensor<2x2x2x2x2xf32>
}

func.func @batch_reduce_matmul(%a: tensor<2x2x2xf32>, %b: tensor<2x2x2xf32>, %c: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = linalg.batch_reduce_matmul ins(%a, %b : tensor<2x2x2xf32>, tensor<2x2x2xf32>) outs(%c : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

func.func @batch_vecmat(%a: tensor<2x2xf32>, %b: tensor<2x2x2xf32>, %c: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = linalg.batch_vecmat ins(%a, %b : tensor<2x2xf32>, tensor<2x2x2xf32>) outs(%c : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

func.func @conv_1d(%a: tensor<3xf32>, %b: tensor<2xf32>, %c: tensor<2xf32>) -> tensor<2xf32> {
  %0 = linalg.conv_1d ins(%a, %b : tensor<3xf32>, tensor<2xf32>) outs(%c : tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

func.func @conv_1d_ncw_fcw(%a: tensor<2x2x3xf32>, %b: tensor<2x2x2xf32>, %c: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
  %0 = linalg.conv_1d_ncw_fcw ins(%a, %b : tensor<2x2x3xf32>, tensor<2x2x2xf32>) outs(%c : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  return %0 : tensor<2x2x2xf32>
}

func.func @conv_1d_nwc_wcf(%a: tensor<2x3x2xf32>, %b: tensor<2x2x2xf32>, %c: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
  %0 = linalg.conv_1d_nwc_wcf ins(%a, %b : tensor<2x3x2xf32>, tensor<2x2x2xf32>) outs(%c : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  return %0 : tensor<2x2x2xf32>
}

func.func @conv_2d(%a: tensor<3x3xf32>, %b: tensor<2x2xf32>, %c: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = linalg.conv_2d ins(%a, %b : tensor<3x3xf32>, tensor<2x2xf32>) outs(%c : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

func.func @conv_2d_nchw_fchw(%a: tensor<2x2x3x3xf32>, %b: tensor<2x2x2x2xf32>, %c: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
  %0 = linalg.conv_2d_nchw_fchw ins(%a, %b : tensor<2x2x3x3xf32>, tensor<2x2x2x2xf32>) outs(%c : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
  return %0 : tensor<2x2x2x2xf32>
}

func.func @conv_2d_nchw_fchw_q(%a: tensor<2x2x3x3xi8>, %b: tensor<2x2x2x2xi8>, %za: i32, %zb: i32, %c: tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32> {
  %0 = linalg.conv_2d_nchw_fchw_q ins(%a, %b, %za, %zb : tensor<2x2x3x3xi8>, tensor<2x2x2x2xi8>, i32, i32) outs(%c : tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32>
  return %0 : tensor<2x2x2x2xi32>
}

func.func @conv_2d_ngchw_fgchw(%a: tensor<2x2x2x3x3xf32>, %b: tensor<2x2x2x2x2xf32>, %c: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
  %0 = linalg.conv_2d_ngchw_fgchw ins(%a, %b : tensor<2x2x2x3x3xf32>, tensor<2x2x2x2x2xf32>) outs(%c : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
  return %0 : tensor<2x2x2x2x2xf32>
}

func.func @conv_2d_ngchw_gfchw(%a: tensor<2x2x2x3x3xf32>, %b: tensor<2x2x2x2x2xf32>, %c: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
  %0 = linalg.conv_2d_ngchw_gfchw ins(%a, %b : tensor<2x2x2x3x3xf32>, tensor<2x2x2x2x2xf32>) outs(%c : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
  return %0 : tensor<2x2x2x2x2xf32>
}

func.func @conv_2d_ngchw_gfchw_q(%a: tensor<2x2x2x3x3xi8>, %b: tensor<2x2x2x2x2xi8>, %za: i32, %zb: i32, %c: tensor<2x2x2x2x2xi32>) -> tensor<2x2x2x2x2xi32> {
  %0 = linalg.conv_2d_ngchw_gfchw_q ins(%a, %b, %za, %zb : tensor<2x2x2x3x3xi8>, tensor<2x2x2x2x2xi8>, i32, i32) outs(%c : tensor<2x2x2x2x2xi32>) -> tensor<2x2x2x2x2xi32>
  return %0 : tensor<2x2x2x2x2xi32>
}

func.func @conv_2d_nhwc_fhwc(%a: tensor<2x3x3x2xf32>, %b: tensor<2x2x2x2xf32>, %c: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%a, %b : tensor<2x3x3x2xf32>, tensor<2x2x2x2xf32>) outs(%c : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
  return %0 : tensor<2x2x2x2xf32>
}

func.func @conv_2d_nhwc_fhwc_q(%a: tensor<2x3x3x2xi8>, %b: tensor<2x2x2x2xi8>, %za: i32, %zb: i32, %c: tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32> {
  %0 = linalg.conv_2d_nhwc_fhwc_q ins(%a, %b, %za, %zb : tensor<2x3x3x2xi8>, tensor<2x2x2x2xi8>, i32, i32) outs(%c : tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32>
  return %0 : tensor<2x2x2x2xi32>
}

func.func @conv_2d_nhwc_hwcf(%a: tensor<2x3x3x2xf32>, %b: tensor<2x2x2x2xf32>, %c: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
  %0 = linalg.conv_2d_nhwc_hwcf ins(%a, %b : tensor<2x3x3x2xf32>, tensor<2x2x2x2xf32>) outs(%c : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
  return %0 : tensor<2x2x2x2xf32>
}

func.func @conv_2d_nhwc_hwcf_q(%a: tensor<2x3x3x2xi8>, %b: tensor<2x2x2x2xi8>, %za: i32, %zb: i32, %c: tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32> {
  %0 = linalg.conv_2d_nhwc_hwcf_q ins(%a, %b, %za, %zb : tensor<2x3x3x2xi8>, tensor<2x2x2x2xi8>, i32, i32) outs(%c : tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32>
  return %0 : tensor<2x2x2x2xi32>
}

func.func @conv_2d_nhwgc_gfhwc(%a: tensor<2x3x3x2x2xf32>, %b: tensor<2x2x2x2x2xf32>, %c: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
  %0 = linalg.conv_2d_nhwgc_gfhwc ins(%a, %b : tensor<2x3x3x2x2xf32>, tensor<2x2x2x2x2xf32>) outs(%c : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
  return %0 : tensor<2x2x2x2x2xf32>
}

func.func @conv_2d_nhwgc_gfhwc_q(%a: tensor<2x3x3x2x2xi8>, %b: tensor<2x2x2x2x2xi8>, %za: i32, %zb: i32, %c: tensor<2x2x2x2x2xi32>) -> tensor<2x2x2x2x2xi32> {
  %0 = linalg.conv_2d_nhwgc_gfhwc_q ins(%a, %b, %za, %zb : tensor<2x3x3x2x2xi8>, tensor<2x2x2x2x2xi8>, i32, i32) outs(%c : tensor<2x2x2x2x2xi32>) -> tensor<2x2x2x2x2xi32>
  return %0 : tensor<2x2x2x2x2xi32>
}

func.func @conv_3d(%a: tensor<3x3x3xf32>, %b: tensor<2x2x2xf32>, %c: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
  %0 = linalg.conv_3d ins(%a, %b : tensor<3x3x3xf32>, tensor<2x2x2xf32>) outs(%c : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  return %0 : tensor<2x2x2xf32>
}

func.func @conv_3d_ncdhw_fcdhw(%a: tensor<2x2x3x3x3xf32>, %b: tensor<2x2x2x2x2xf32>, %c: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
  %0 = linalg.conv_3d_ncdhw_fcdhw ins(%a, %b : tensor<2x2x3x3x3xf32>, tensor<2x2x2x2x2xf32>) outs(%c : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
  return %0 : tensor<2x2x2x2x2xf32>
}

func.func @conv_3d_ndhwc_dhwcf(%a: tensor<2x3x3x3x2xf32>, %b: tensor<2x2x2x2x2xf32>, %c: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
  %0 = linalg.conv_3d_ndhwc_dhwcf ins(%a, %b : tensor<2x3x3x3x2xf32>, tensor<2x2x2x2x2xf32>) outs(%c : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
  return %0 : tensor<2x2x2x2x2xf32>
}

func.func @conv_3d_ndhwc_dhwcf_q(%a: tensor<2x3x3x3x2xi8>, %b: tensor<2x2x2x2x2xi8>, %za: i32, %zb: i32, %c: tensor<2x2x2x2x2xi32>) -> tensor<2x2x2x2x2xi32> {
  %0 = linalg.conv_3d_ndhwc_dhwcf_q ins(%a, %b, %za, %zb : tensor<2x3x3x3x2xi8>, tensor<2x2x2x2x2xi8>, i32, i32) outs(%c : tensor<2x2x2x2x2xi32>) -> tensor<2x2x2x2x2xi32>
  return %0 : tensor<2x2x2x2x2xi32>
}

func.func @depthwise_conv_1d_ncw_cw(%a: tensor<2x2x3xf32>, %b: tensor<2x2xf32>, %c: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
  %0 = linalg.depthwise_conv_1d_ncw_cw ins(%a, %b : tensor<2x2x3xf32>, tensor<2x2xf32>) outs(%c : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  return %0 : tensor<2x2x2xf32>
}

func.func @depthwise_conv_1d_nwc_wc(%a: tensor<2x3x2xf32>, %b: tensor<2x2xf32>, %c: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
  %0 = linalg.depthwise_conv_1d_nwc_wc ins(%a, %b : tensor<2x3x2xf32>, tensor<2x2xf32>) outs(%c : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  return %0 : tensor<2x2x2xf32>
}

func.func @depthwise_conv_1d_nwc_wcm(%a: tensor<2x3x2xf32>, %b: tensor<2x2x2xf32>, %c: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
  %0 = linalg.depthwise_conv_1d_nwc_wcm ins(%a, %b : tensor<2x3x2xf32>, tensor<2x2x2xf32>) outs(%c : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
  return %0 : tensor<2x2x2x2xf32>
}

func.func @depthwise_conv_2d_nchw_chw(%a: tensor<2x2x3x3xf32>, %b: tensor<2x2x2xf32>, %c: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
  %0 = linalg.depthwise_conv_2d_nchw_chw ins(%a, %b : tensor<2x2x3x3xf32>, tensor<2x2x2xf32>) outs(%c : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
  return %0 : tensor<2x2x2x2xf32>
}

func.func @depthwise_conv_2d_nhwc_hwc(%a: tensor<2x3x3x2xf32>, %b: tensor<2x2x2xf32>, %c: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
  %0 = linalg.depthwise_conv_2d_nhwc_hwc ins(%a, %b : tensor<2x3x3x2xf32>, tensor<2x2x2xf32>) outs(%c : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
  return %0 : tensor<2x2x2x2xf32>
}

func.func @depthwise_conv_2d_nhwc_hwc_q(%a: tensor<2x3x3x2xi8>, %b: tensor<2x2x2xi8>, %za: i32, %zb: i32, %c: tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32> {
  %0 = linalg.depthwise_conv_2d_nhwc_hwc_q ins(%a, %b, %za, %zb : tensor<2x3x3x2xi8>, tensor<2x2x2xi8>, i32, i32) outs(%c : tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32>
  return %0 : tensor<2x2x2x2xi32>
}

func.func @depthwise_conv_2d_nhwc_hwcm(%a: tensor<2x3x3x2xf32>, %b: tensor<2x2x2x2xf32>, %c: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
  %0 = linalg.depthwise_conv_2d_nhwc_hwcm ins(%a, %b : tensor<2x3x3x2xf32>, tensor<2x2x2x2xf32>) outs(%c : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
  return %0 : tensor<2x2x2x2x2xf32>
}

func.func @depthwise_conv_2d_nhwc_hwcm_q(%a: tensor<2x3x3x2xi8>, %b: tensor<2x2x2x2xi8>, %za: i32, %zb: i32, %c: tensor<2x2x2x2x2xi32>) -> tensor<2x2x2x2x2xi32> {
  %0 = linalg.depthwise_conv_2d_nhwc_hwcm_q ins(%a, %b, %za, %zb : tensor<2x3x3x2xi8>, tensor<2x2x2x2xi8>, i32, i32) outs(%c : tensor<2x2x2x2x2xi32>) -> tensor<2x2x2x2x2xi32>
  return %0 : tensor<2x2x2x2x2xi32>
}

func.func @depthwise_conv_3d_ncdhw_cdhw(%a: tensor<2x2x3x3x3xf32>, %b: tensor<2x2x2x2xf32>, %c: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
  %0 = linalg.depthwise_conv_3d_ncdhw_cdhw ins(%a, %b : tensor<2x2x3x3x3xf32>, tensor<2x2x2x2xf32>) outs(%c : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
  return %0 : tensor<2x2x2x2x2xf32>
}

func.func @depthwise_conv_3d_ndhwc_dhwc(%a: tensor<2x3x3x3x2xf32>, %b: tensor<2x2x2x2xf32>, %c: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
  %0 = linalg.depthwise_conv_3d_ndhwc_dhwc ins(%a, %b : tensor<2x3x3x3x2xf32>, tensor<2x2x2x2xf32>) outs(%c : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
  return %0 : tensor<2x2x2x2x2xf32>
}

func.func @depthwise_conv_3d_ndhwc_dhwcm(%a: tensor<2x3x3x3x2xf32>, %b: tensor<2x2x2x2x2xf32>, %c: tensor<2x2x2x2x2x2xf32>) -> tensor<2x2x2x2x2x2xf32> {
  %0 = linalg.depthwise_conv_3d_ndhwc_dhwcm ins(%a, %b : tensor<2x3x3x3x2xf32>, tensor<2x2x2x2x2xf32>) outs(%c : tensor<2x2x2x2x2x2xf32>) -> tensor<2x2x2x2x2x2xf32>
  return %0 : tensor<2x2x2x2x2x2xf32>
}

func.func @dot(%a: tensor<2xf32>, %b: tensor<2xf32>, %c: tensor<f32>) -> tensor<f32> {
  %0 = linalg.dot ins(%a, %b : tensor<2xf32>, tensor<2xf32>) outs(%c : tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

func.func @matmul(%a: tensor<2x2xf32>, %b: tensor<2x2xf32>, %c: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<2x2xf32>, tensor<2x2xf32>) outs(%c : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

func.func @matvec(%a: tensor<2x2xf32>, %b: tensor<2xf32>, %c: tensor<2xf32>) -> tensor<2xf32> {
  %0 = linalg.matvec ins(%a, %b : tensor<2x2xf32>, tensor<2xf32>) outs(%c : tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

func.func @mmt4d(%a: tensor<2x2x2x2xf32>, %b: tensor<2x2x2x2xf32>, %c: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
  %0 = linalg.mmt4d ins(%a, %b : tensor<2x2x2x2xf32>, tensor<2x2x2x2xf32>) outs(%c : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
  return %0 : tensor<2x2x2x2xf32>
}

func.func @pooling_nchw_max(%a: tensor<2x2x3x3xf32>, %b: tensor<2x2xf32>, %c: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
  %0 = linalg.pooling_nchw_max ins(%a, %b : tensor<2x2x3x3xf32>, tensor<2x2xf32>) outs(%c : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
  return %0 : tensor<2x2x2x2xf32>
}

func.func @pooling_nchw_sum(%a: tensor<2x2x3x3xf32>, %b: tensor<2x2xf32>, %c: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
  %0 = linalg.pooling_nchw_sum ins(%a, %b : tensor<2x2x3x3xf32>, tensor<2x2xf32>) outs(%c : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
  return %0 : tensor<2x2x2x2xf32>
}

func.func @pooling_ncw_max(%a: tensor<2x2x3xf32>, %b: tensor<2xf32>, %c: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
  %0 = linalg.pooling_ncw_max ins(%a, %b : tensor<2x2x3xf32>, tensor<2xf32>) outs(%c : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  return %0 : tensor<2x2x2xf32>
}

func.func @pooling_ncw_sum(%a: tensor<2x2x3xf32>, %b: tensor<2xf32>, %c: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
  %0 = linalg.pooling_ncw_sum ins(%a, %b : tensor<2x2x3xf32>, tensor<2xf32>) outs(%c : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  return %0 : tensor<2x2x2xf32>
}

func.func @pooling_ndhwc_max(%a: tensor<2x3x3x3x2xf32>, %b: tensor<2x2x2xf32>, %c: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
  %0 = linalg.pooling_ndhwc_max ins(%a, %b : tensor<2x3x3x3x2xf32>, tensor<2x2x2xf32>) outs(%c : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
  return %0 : tensor<2x2x2x2x2xf32>
}

func.func @pooling_ndhwc_min(%a: tensor<2x3x3x3x2xf32>, %b: tensor<2x2x2xf32>, %c: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
  %0 = linalg.pooling_ndhwc_min ins(%a, %b : tensor<2x3x3x3x2xf32>, tensor<2x2x2xf32>) outs(%c : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
  return %0 : tensor<2x2x2x2x2xf32>
}

func.func @pooling_ndhwc_sum(%a: tensor<2x3x3x3x2xf32>, %b: tensor<2x2x2xf32>, %c: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
  %0 = linalg.pooling_ndhwc_sum ins(%a, %b : tensor<2x3x3x3x2xf32>, tensor<2x2x2xf32>) outs(%c : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
  return %0 : tensor<2x2x2x2x2xf32>
}

func.func @pooling_nhwc_max(%a: tensor<2x3x3x2xf32>, %b: tensor<2x2xf32>, %c: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
  %0 = linalg.pooling_nhwc_max ins(%a, %b : tensor<2x3x3x2xf32>, tensor<2x2xf32>) outs(%c : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
  return %0 : tensor<2x2x2x2xf32>
}

func.func @pooling_nhwc_max_unsigned(%a: tensor<2x3x3x2xi32>, %b: tensor<2x2xi32>, %c: tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32> {
  %0 = linalg.pooling_nhwc_max_unsigned ins(%a, %b : tensor<2x3x3x2xi32>, tensor<2x2xi32>) outs(%c : tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32>
  return %0 : tensor<2x2x2x2xi32>
}

func.func @pooling_nhwc_min(%a: tensor<2x3x3x2xf32>, %b: tensor<2x2xf32>, %c: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
  %0 = linalg.pooling_nhwc_min ins(%a, %b : tensor<2x3x3x2xf32>, tensor<2x2xf32>) outs(%c : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
  return %0 : tensor<2x2x2x2xf32>
}

func.func @pooling_nhwc_min_unsigned(%a: tensor<2x3x3x2xi32>, %b: tensor<2x2xi32>, %c: tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32> {
  %0 = linalg.pooling_nhwc_min_unsigned ins(%a, %b : tensor<2x3x3x2xi32>, tensor<2x2xi32>) outs(%c : tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32>
  return %0 : tensor<2x2x2x2xi32>
}

func.func @pooling_nhwc_sum(%a: tensor<2x3x3x2xf32>, %b: tensor<2x2xf32>, %c: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
  %0 = linalg.pooling_nhwc_sum ins(%a, %b : tensor<2x3x3x2xf32>, tensor<2x2xf32>) outs(%c : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
  return %0 : tensor<2x2x2x2xf32>
}

func.func @pooling_nwc_max(%a: tensor<2x3x2xf32>, %b: tensor<2xf32>, %c: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
  %0 = linalg.pooling_nwc_max ins(%a, %b : tensor<2x3x2xf32>, tensor<2xf32>) outs(%c : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  return %0 : tensor<2x2x2xf32>
}

func.func @pooling_nwc_max_unsigned(%a: tensor<2x3x2xi32>, %b: tensor<2xi32>, %c: tensor<2x2x2xi32>) -> tensor<2x2x2xi32> {
  %0 = linalg.pooling_nwc_max_unsigned ins(%a, %b : tensor<2x3x2xi32>, tensor<2xi32>) outs(%c : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
  return %0 : tensor<2x2x2xi32>
}

func.func @pooling_nwc_min(%a: tensor<2x3x2xf32>, %b: tensor<2xf32>, %c: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
  %0 = linalg.pooling_nwc_min ins(%a, %b : tensor<2x3x2xf32>, tensor<2xf32>) outs(%c : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  return %0 : tensor<2x2x2xf32>
}

func.func @pooling_nwc_min_unsigned(%a: tensor<2x3x2xi32>, %b: tensor<2xi32>, %c: tensor<2x2x2xi32>) -> tensor<2x2x2xi32> {
  %0 = linalg.pooling_nwc_min_unsigned ins(%a, %b : tensor<2x3x2xi32>, tensor<2xi32>) outs(%c : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
  return %0 : tensor<2x2x2xi32>
}

func.func @pooling_nwc_sum(%a: tensor<2x3x2xf32>, %b: tensor<2xf32>, %c: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
  %0 = linalg.pooling_nwc_sum ins(%a, %b : tensor<2x3x2xf32>, tensor<2xf32>) outs(%c : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  return %0 : tensor<2x2x2xf32>
}

func.func @quantized_batch_matmul(%a: tensor<2x2x2xi8>, %b: tensor<2x2x2xi8>, %za: i32, %zb: i32, %c: tensor<2x2x2xi32>) -> tensor<2x2x2xi32> {
  %0 = linalg.quantized_batch_matmul ins(%a, %b, %za, %zb : tensor<2x2x2xi8>, tensor<2x2x2xi8>, i32, i32) outs(%c : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
  return %0 : tensor<2x2x2xi32>
}

func.func @quantized_matmul(%a: tensor<2x2xi8>, %b: tensor<2x2xi8>, %za: i32, %zb: i32, %c: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %0 = linalg.quantized_matmul ins(%a, %b, %za, %zb : tensor<2x2xi8>, tensor<2x2xi8>, i32, i32) outs(%c : tensor<2x2xi32>) -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}

func.func @vecmat(%a: tensor<2xf32>, %b: tensor<2x2xf32>, %c: tensor<2xf32>) -> tensor<2xf32> {
  %0 = linalg.vecmat ins(%a, %b : tensor<2xf32>, tensor<2x2xf32>) outs(%c : tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
