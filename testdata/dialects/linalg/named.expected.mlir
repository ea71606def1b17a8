module {
  func.func @batch_matmul(%arg0: tensor<2x2x2xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
    %0 = linalg.batch_matmul ins(%arg0, %arg1 : tensor<2x2x2xf32>, tensor<2x2x2xf32>) outs(%arg2 : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    return %0 : tensor<2x2x2xf32>
  }
  func.func @batch_matvec(%arg0: tensor<2x2x2xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<2x2xf32>) -> tensor<2x2xf32> {
    %0 = linalg.batch_matvec ins(%arg0, %arg1 : tensor<2x2x2xf32>, tensor<2x2xf32>) outs(%arg2 : tensor<2x2xf32>) -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
  func.func @batch_mmt4d(%arg0: tensor<2x2x2x2x2xf32>, %arg1: tensor<2x2x2x2x2xf32>, %arg2: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
    %0 = linalg.batch_mmt4d ins(%arg0, %arg1 : tensor<2x2x2x2x2xf32>, tensor<2x2x2x2x2xf32>) outs(%arg2 : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
    return %0 : tensor<2x2x2x2x2xf32>
  }
  func.func @batch_reduce_matmul(%arg0: tensor<2x2x2xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<2x2xf32>) -> tensor<2x2xf32> {
    %0 = linalg.batch_reduce_matmul ins(%arg0, %arg1 : tensor<2x2x2xf32>, tensor<2x2x2xf32>) outs(%arg2 : tensor<2x2xf32>) -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
  func.func @batch_vecmat(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<2x2xf32>) -> tensor<2x2xf32> {
    %0 = linalg.batch_vecmat ins(%arg0, %arg1 : tensor<2x2xf32>, tensor<2x2x2xf32>) outs(%arg2 : tensor<2x2xf32>) -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
  func.func @conv_1d(%arg0: tensor<3xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) -> tensor<2xf32> {
    %0 = linalg.conv_1d ins(%arg0, %arg1 : tensor<3xf32>, tensor<2xf32>) outs(%arg2 : tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
  func.func @conv_1d_ncw_fcw(%arg0: tensor<2x2x3xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
    %0 = linalg.conv_1d_ncw_fcw ins(%arg0, %arg1 : tensor<2x2x3xf32>, tensor<2x2x2xf32>) outs(%arg2 : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    return %0 : tensor<2x2x2xf32>
  }
  func.func @conv_1d_nwc_wcf(%arg0: tensor<2x3x2xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
    %0 = linalg.conv_1d_nwc_wcf ins(%arg0, %arg1 : tensor<2x3x2xf32>, tensor<2x2x2xf32>) outs(%arg2 : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    return %0 : tensor<2x2x2xf32>
  }
  func.func @conv_2d(%arg0: tensor<3x3xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<2x2xf32>) -> tensor<2x2xf32> {
    %0 = linalg.conv_2d ins(%arg0, %arg1 : tensor<3x3xf32>, tensor<2x2xf32>) outs(%arg2 : tensor<2x2xf32>) -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
  func.func @conv_2d_nchw_fchw(%arg0: tensor<2x2x3x3xf32>, %arg1: tensor<2x2x2x2xf32>, %arg2: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
    %0 = linalg.conv_2d_nchw_fchw ins(%arg0, %arg1 : tensor<2x2x3x3xf32>, tensor<2x2x2x2xf32>) outs(%arg2 : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
    return %0 : tensor<2x2x2x2xf32>
  }
  func.func @conv_2d_nchw_fchw_q(%arg0: tensor<2x2x3x3xi8>, %arg1: tensor<2x2x2x2xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32> {
    %0 = linalg.conv_2d_nchw_fchw_q ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x2x3x3xi8>, tensor<2x2x2x2xi8>, i32, i32) outs(%arg4 : tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32>
    return %0 : tensor<2x2x2x2xi32>
  }
  func.func @conv_2d_ngchw_fgchw(%arg0: tensor<2x2x2x3x3xf32>, %arg1: tensor<2x2x2x2x2xf32>, %arg2: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
    %0 = linalg.conv_2d_ngchw_fgchw ins(%arg0, %arg1 : tensor<2x2x2x3x3xf32>, tensor<2x2x2x2x2xf32>) outs(%arg2 : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
    return %0 : tensor<2x2x2x2x2xf32>
  }
  func.func @conv_2d_ngchw_gfchw(%arg0: tensor<2x2x2x3x3xf32>, %arg1: tensor<2x2x2x2x2xf32>, %arg2: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
    %0 = linalg.conv_2d_ngchw_gfchw ins(%arg0, %arg1 : tensor<2x2x2x3x3xf32>, tensor<2x2x2x2x2xf32>) outs(%arg2 : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
    return %0 : tensor<2x2x2x2x2xf32>
  }
  func.func @conv_2d_ngchw_gfchw_q(%arg0: tensor<2x2x2x3x3xi8>, %arg1: tensor<2x2x2x2x2xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<2x2x2x2x2xi32>) -> tensor<2x2x2x2x2xi32> {
    %0 = linalg.conv_2d_ngchw_gfchw_q ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x2x2x3x3xi8>, tensor<2x2x2x2x2xi8>, i32, i32) outs(%arg4 : tensor<2x2x2x2x2xi32>) -> tensor<2x2x2x2x2xi32>
    return %0 : tensor<2x2x2x2x2xi32>
  }
  func.func @conv_2d_nhwc_fhwc(%arg0: tensor<2x3x3x2xf32>, %arg1: tensor<2x2x2x2xf32>, %arg2: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
    %0 = linalg.conv_2d_nhwc_fhwc ins(%arg0, %arg1 : tensor<2x3x3x2xf32>, tensor<2x2x2x2xf32>) outs(%arg2 : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
    return %0 : tensor<2x2x2x2xf32>
  }
  func.func @conv_2d_nhwc_fhwc_q(%arg0: tensor<2x3x3x2xi8>, %arg1: tensor<2x2x2x2xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32> {
    %0 = linalg.conv_2d_nhwc_fhwc_q ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x3x3x2xi8>, tensor<2x2x2x2xi8>, i32, i32) outs(%arg4 : tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32>
    return %0 : tensor<2x2x2x2xi32>
  }
  func.func @conv_2d_nhwc_hwcf(%arg0: tensor<2x3x3x2xf32>, %arg1: tensor<2x2x2x2xf32>, %arg2: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
    %0 = linalg.conv_2d_nhwc_hwcf ins(%arg0, %arg1 : tensor<2x3x3x2xf32>, tensor<2x2x2x2xf32>) outs(%arg2 : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
    return %0 : tensor<2x2x2x2xf32>
  }
  func.func @conv_2d_nhwc_hwcf_q(%arg0: tensor<2x3x3x2xi8>, %arg1: tensor<2x2x2x2xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32> {
    %0 = linalg.conv_2d_nhwc_hwcf_q ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x3x3x2xi8>, tensor<2x2x2x2xi8>, i32, i32) outs(%arg4 : tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32>
    return %0 : tensor<2x2x2x2xi32>
  }
  func.func @conv_2d_nhwgc_gfhwc(%arg0: tensor<2x3x3x2x2xf32>, %arg1: tensor<2x2x2x2x2xf32>, %arg2: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
    %0 = linalg.conv_2d_nhwgc_gfhwc ins(%arg0, %arg1 : tensor<2x3x3x2x2xf32>, tensor<2x2x2x2x2xf32>) outs(%arg2 : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
    return %0 : tensor<2x2x2x2x2xf32>
  }
  func.func @conv_2d_nhwgc_gfhwc_q(%arg0: tensor<2x3x3x2x2xi8>, %arg1: tensor<2x2x2x2x2xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<2x2x2x2x2xi32>) -> tensor<2x2x2x2x2xi32> {
    %0 = linalg.conv_2d_nhwgc_gfhwc_q ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x3x3x2x2xi8>, tensor<2x2x2x2x2xi8>, i32, i32) outs(%arg4 : tensor<2x2x2x2x2xi32>) -> tensor<2x2x2x2x2xi32>
    return %0 : tensor<2x2x2x2x2xi32>
  }
  func.func @conv_3d(%arg0: tensor<3x3x3xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
    %0 = linalg.conv_3d ins(%arg0, %arg1 : tensor<3x3x3xf32>, tensor<2x2x2xf32>) outs(%arg2 : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    return %0 : tensor<2x2x2xf32>
  }
  func.func @conv_3d_ncdhw_fcdhw(%arg0: tensor<2x2x3x3x3xf32>, %arg1: tensor<2x2x2x2x2xf32>, %arg2: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
    %0 = linalg.conv_3d_ncdhw_fcdhw ins(%arg0, %arg1 : tensor<2x2x3x3x3xf32>, tensor<2x2x2x2x2xf32>) outs(%arg2 : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
    return %0 : tensor<2x2x2x2x2xf32>
  }
  func.func @conv_3d_ndhwc_dhwcf(%arg0: tensor<2x3x3x3x2xf32>, %arg1: tensor<2x2x2x2x2xf32>, %arg2: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
    %0 = linalg.conv_3d_ndhwc_dhwcf ins(%arg0, %arg1 : tensor<2x3x3x3x2xf32>, tensor<2x2x2x2x2xf32>) outs(%arg2 : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
    return %0 : tensor<2x2x2x2x2xf32>
  }
  func.func @conv_3d_ndhwc_dhwcf_q(%arg0: tensor<2x3x3x3x2xi8>, %arg1: tensor<2x2x2x2x2xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<2x2x2x2x2xi32>) -> tensor<2x2x2x2x2xi32> {
    %0 = linalg.conv_3d_ndhwc_dhwcf_q ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x3x3x3x2xi8>, tensor<2x2x2x2x2xi8>, i32, i32) outs(%arg4 : tensor<2x2x2x2x2xi32>) -> tensor<2x2x2x2x2xi32>
    return %0 : tensor<2x2x2x2x2xi32>
  }
  func.func @depthwise_conv_1d_ncw_cw(%arg0: tensor<2x2x3xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
    %0 = linalg.depthwise_conv_1d_ncw_cw ins(%arg0, %arg1 : tensor<2x2x3xf32>, tensor<2x2xf32>) outs(%arg2 : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    return %0 : tensor<2x2x2xf32>
  }
  func.func @depthwise_conv_1d_nwc_wc(%arg0: tensor<2x3x2xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
    %0 = linalg.depthwise_conv_1d_nwc_wc ins(%arg0, %arg1 : tensor<2x3x2xf32>, tensor<2x2xf32>) outs(%arg2 : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    return %0 : tensor<2x2x2xf32>
  }
  func.func @depthwise_conv_1d_nwc_wcm(%arg0: tensor<2x3x2xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
    %0 = linalg.depthwise_conv_1d_nwc_wcm ins(%arg0, %arg1 : tensor<2x3x2xf32>, tensor<2x2x2xf32>) outs(%arg2 : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
    return %0 : tensor<2x2x2x2xf32>
  }
  func.func @depthwise_conv_2d_nchw_chw(%arg0: tensor<2x2x3x3xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
    %0 = linalg.depthwise_conv_2d_nchw_chw ins(%arg0, %arg1 : tensor<2x2x3x3xf32>, tensor<2x2x2xf32>) outs(%arg2 : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
    return %0 : tensor<2x2x2x2xf32>
  }
  func.func @depthwise_conv_2d_nhwc_hwc(%arg0: tensor<2x3x3x2xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwc ins(%arg0, %arg1 : tensor<2x3x3x2xf32>, tensor<2x2x2xf32>) outs(%arg2 : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
    return %0 : tensor<2x2x2x2xf32>
  }
  func.func @depthwise_conv_2d_nhwc_hwc_q(%arg0: tensor<2x3x3x2xi8>, %arg1: tensor<2x2x2xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwc_q ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x3x3x2xi8>, tensor<2x2x2xi8>, i32, i32) outs(%arg4 : tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32>
    return %0 : tensor<2x2x2x2xi32>
  }
  func.func @depthwise_conv_2d_nhwc_hwcm(%arg0: tensor<2x3x3x2xf32>, %arg1: tensor<2x2x2x2xf32>, %arg2: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwcm ins(%arg0, %arg1 : tensor<2x3x3x2xf32>, tensor<2x2x2x2xf32>) outs(%arg2 : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
    return %0 : tensor<2x2x2x2x2xf32>
  }
  func.func @depthwise_conv_2d_nhwc_hwcm_q(%arg0: tensor<2x3x3x2xi8>, %arg1: tensor<2x2x2x2xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<2x2x2x2x2xi32>) -> tensor<2x2x2x2x2xi32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwcm_q ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x3x3x2xi8>, tensor<2x2x2x2xi8>, i32, i32) outs(%arg4 : tensor<2x2x2x2x2xi32>) -> tensor<2x2x2x2x2xi32>
    return %0 : tensor<2x2x2x2x2xi32>
  }
  func.func @depthwise_conv_3d_ncdhw_cdhw(%arg0: tensor<2x2x3x3x3xf32>, %arg1: tensor<2x2x2x2xf32>, %arg2: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
    %0 = linalg.depthwise_conv_3d_ncdhw_cdhw ins(%arg0, %arg1 : tensor<2x2x3x3x3xf32>, tensor<2x2x2x2xf32>) outs(%arg2 : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
    return %0 : tensor<2x2x2x2x2xf32>
  }
  func.func @depthwise_conv_3d_ndhwc_dhwc(%arg0: tensor<2x3x3x3x2xf32>, %arg1: tensor<2x2x2x2xf32>, %arg2: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
    %0 = linalg.depthwise_conv_3d_ndhwc_dhwc ins(%arg0, %arg1 : tensor<2x3x3x3x2xf32>, tensor<2x2x2x2xf32>) outs(%arg2 : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
    return %0 : tensor<2x2x2x2x2xf32>
  }
  func.func @depthwise_conv_3d_ndhwc_dhwcm(%arg0: tensor<2x3x3x3x2xf32>, %arg1: tensor<2x2x2x2x2xf32>, %arg2: tensor<2x2x2x2x2x2xf32>) -> tensor<2x2x2x2x2x2xf32> {
    %0 = linalg.depthwise_conv_3d_ndhwc_dhwcm ins(%arg0, %arg1 : tensor<2x3x3x3x2xf32>, tensor<2x2x2x2x2xf32>) outs(%arg2 : tensor<2x2x2x2x2x2xf32>) -> tensor<2x2x2x2x2x2xf32>
    return %0 : tensor<2x2x2x2x2x2xf32>
  }
  func.func @dot(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = linalg.dot ins(%arg0, %arg1 : tensor<2xf32>, tensor<2xf32>) outs(%arg2 : tensor<f32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
  func.func @matmul(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<2x2xf32>) -> tensor<2x2xf32> {
    %0 = linalg.matmul ins(%arg0, %arg1 : tensor<2x2xf32>, tensor<2x2xf32>) outs(%arg2 : tensor<2x2xf32>) -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
  func.func @matvec(%arg0: tensor<2x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) -> tensor<2xf32> {
    %0 = linalg.matvec ins(%arg0, %arg1 : tensor<2x2xf32>, tensor<2xf32>) outs(%arg2 : tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
  func.func @mmt4d(%arg0: tensor<2x2x2x2xf32>, %arg1: tensor<2x2x2x2xf32>, %arg2: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
    %0 = linalg.mmt4d ins(%arg0, %arg1 : tensor<2x2x2x2xf32>, tensor<2x2x2x2xf32>) outs(%arg2 : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
    return %0 : tensor<2x2x2x2xf32>
  }
  func.func @pooling_nchw_max(%arg0: tensor<2x2x3x3xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
    %0 = linalg.pooling_nchw_max ins(%arg0, %arg1 : tensor<2x2x3x3xf32>, tensor<2x2xf32>) outs(%arg2 : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
    return %0 : tensor<2x2x2x2xf32>
  }
  func.func @pooling_nchw_sum(%arg0: tensor<2x2x3x3xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
    %0 = linalg.pooling_nchw_sum ins(%arg0, %arg1 : tensor<2x2x3x3xf32>, tensor<2x2xf32>) outs(%arg2 : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
    return %0 : tensor<2x2x2x2xf32>
  }
  func.func @pooling_ncw_max(%arg0: tensor<2x2x3xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
    %0 = linalg.pooling_ncw_max ins(%arg0, %arg1 : tensor<2x2x3xf32>, tensor<2xf32>) outs(%arg2 : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    return %0 : tensor<2x2x2xf32>
  }
  func.func @pooling_ncw_sum(%arg0: tensor<2x2x3xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
    %0 = linalg.pooling_ncw_sum ins(%arg0, %arg1 : tensor<2x2x3xf32>, tensor<2xf32>) outs(%arg2 : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    return %0 : tensor<2x2x2xf32>
  }
  func.func @pooling_ndhwc_max(%arg0: tensor<2x3x3x3x2xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
    %0 = linalg.pooling_ndhwc_max ins(%arg0, %arg1 : tensor<2x3x3x3x2xf32>, tensor<2x2x2xf32>) outs(%arg2 : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
    return %0 : tensor<2x2x2x2x2xf32>
  }
  func.func @pooling_ndhwc_min(%arg0: tensor<2x3x3x3x2xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
    %0 = linalg.pooling_ndhwc_min ins(%arg0, %arg1 : tensor<2x3x3x3x2xf32>, tensor<2x2x2xf32>) outs(%arg2 : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
    return %0 : tensor<2x2x2x2x2xf32>
  }
  func.func @pooling_ndhwc_sum(%arg0: tensor<2x3x3x3x2xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
    %0 = linalg.pooling_ndhwc_sum ins(%arg0, %arg1 : tensor<2x3x3x3x2xf32>, tensor<2x2x2xf32>) outs(%arg2 : tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
    return %0 : tensor<2x2x2x2x2xf32>
  }
  func.func @pooling_nhwc_max(%arg0: tensor<2x3x3x2xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
    %0 = linalg.pooling_nhwc_max ins(%arg0, %arg1 : tensor<2x3x3x2xf32>, tensor<2x2xf32>) outs(%arg2 : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
    return %0 : tensor<2x2x2x2xf32>
  }
  func.func @pooling_nhwc_max_unsigned(%arg0: tensor<2x3x3x2xi32>, %arg1: tensor<2x2xi32>, %arg2: tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32> {
    %0 = linalg.pooling_nhwc_max_unsigned ins(%arg0, %arg1 : tensor<2x3x3x2xi32>, tensor<2x2xi32>) outs(%arg2 : tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32>
    return %0 : tensor<2x2x2x2xi32>
  }
  func.func @pooling_nhwc_min(%arg0: tensor<2x3x3x2xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
    %0 = linalg.pooling_nhwc_min ins(%arg0, %arg1 : tensor<2x3x3x2xf32>, tensor<2x2xf32>) outs(%arg2 : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
    return %0 : tensor<2x2x2x2xf32>
  }
  func.func @pooling_nhwc_min_unsigned(%arg0: tensor<2x3x3x2xi32>, %arg1: tensor<2x2xi32>, %arg2: tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32> {
    %0 = linalg.pooling_nhwc_min_unsigned ins(%arg0, %arg1 : tensor<2x3x3x2xi32>, tensor<2x2xi32>) outs(%arg2 : tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32>
    return %0 : tensor<2x2x2x2xi32>
  }
  func.func @pooling_nhwc_sum(%arg0: tensor<2x3x3x2xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
    %0 = linalg.pooling_nhwc_sum ins(%arg0, %arg1 : tensor<2x3x3x2xf32>, tensor<2x2xf32>) outs(%arg2 : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
    return %0 : tensor<2x2x2x2xf32>
  }
  func.func @pooling_nwc_max(%arg0: tensor<2x3x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
    %0 = linalg.pooling_nwc_max ins(%arg0, %arg1 : tensor<2x3x2xf32>, tensor<2xf32>) outs(%arg2 : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    return %0 : tensor<2x2x2xf32>
  }
  func.func @pooling_nwc_max_unsigned(%arg0: tensor<2x3x2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2x2x2xi32>) -> tensor<2x2x2xi32> {
    %0 = linalg.pooling_nwc_max_unsigned ins(%arg0, %arg1 : tensor<2x3x2xi32>, tensor<2xi32>) outs(%arg2 : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
    return %0 : tensor<2x2x2xi32>
  }
  func.func @pooling_nwc_min(%arg0: tensor<2x3x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
    %0 = linalg.pooling_nwc_min ins(%arg0, %arg1 : tensor<2x3x2xf32>, tensor<2xf32>) outs(%arg2 : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    return %0 : tensor<2x2x2xf32>
  }
  func.func @pooling_nwc_min_unsigned(%arg0: tensor<2x3x2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2x2x2xi32>) -> tensor<2x2x2xi32> {
    %0 = linalg.pooling_nwc_min_unsigned ins(%arg0, %arg1 : tensor<2x3x2xi32>, tensor<2xi32>) outs(%arg2 : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
    return %0 : tensor<2x2x2xi32>
  }
  func.func @pooling_nwc_sum(%arg0: tensor<2x3x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
    %0 = linalg.pooling_nwc_sum ins(%arg0, %arg1 : tensor<2x3x2xf32>, tensor<2xf32>) outs(%arg2 : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    return %0 : tensor<2x2x2xf32>
  }
  func.func @quantized_batch_matmul(%arg0: tensor<2x2x2xi8>, %arg1: tensor<2x2x2xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<2x2x2xi32>) -> tensor<2x2x2xi32> {
    %0 = linalg.quantized_batch_matmul ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x2x2xi8>, tensor<2x2x2xi8>, i32, i32) outs(%arg4 : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
    return %0 : tensor<2x2x2xi32>
  }
  func.func @quantized_matmul(%arg0: tensor<2x2xi8>, %arg1: tensor<2x2xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<2x2xi32>) -> tensor<2x2xi32> {
    %0 = linalg.quantized_matmul ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x2xi8>, tensor<2x2xi8>, i32, i32) outs(%arg4 : tensor<2x2xi32>) -> tensor<2x2xi32>
    return %0 : tensor<2x2xi32>
  }
  func.func @vecmat(%arg0: tensor<2xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<2xf32>) -> tensor<2xf32> {
    %0 = linalg.vecmat ins(%arg0, %arg1 : tensor<2xf32>, tensor<2x2xf32>) outs(%arg2 : tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}

