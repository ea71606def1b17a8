module {
  func.func @float_steps(%arg0: tensor<1x1x2x1xf32>) -> tensor<1x1x3x1xf32> {
    %0 = tosa.const_shape  {values = dense<[1, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
    %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<1x1x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x3x1xf32>
    return %3 : tensor<1x1x3x1xf32>
  }
  func.func @fixed_steps(%arg0: tensor<1x1x3x1xi8>) -> tensor<1x1x2x1xi8> {
    %0 = tosa.const_shape  {values = dense<[16, 16, 16, 32]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
    %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<1x1x3x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x2x1xi8>
    return %3 : tensor<1x1x2x1xi8>
  }
  func.func @cropped(%arg0: tensor<1x1x2x1xf32>) -> tensor<1x1x3x1xf32> {
    %0 = "tosa.const"() <{values = dense<[[[[1.000000e+00], [1.000000e+01]]]]> : tensor<1x1x2x1xf32>}> : () -> tensor<1x1x2x1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %3 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %4 = tosa.transpose_conv2d %arg0, %0, %1, %2, %3 {acc_type = f32, out_pad = array<i64: 0, 0, -1, 0>, stride = array<i64: 1, 2>} : (tensor<1x1x2x1xf32>, tensor<1x1x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x3x1xf32>
    return %4 : tensor<1x1x3x1xf32>
  }
  func.func @untyped_condition(%arg0: tensor<i1>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = tosa.cond_if %arg0 : tensor<i1> -> tensor<f32> {
      tosa.yield %arg1 : tensor<f32>
    } else {
      tosa.yield %arg2 : tensor<f32>
    }
    return %0 : tensor<f32>
  }
}

