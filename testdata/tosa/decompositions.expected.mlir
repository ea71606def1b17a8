module {
  func.func @unstrided(%arg0: tensor<1x2x2x1xf32>, %arg1: tensor<1x2x2x1xf32>) -> tensor<1x3x3x1xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = tosa.reverse %arg1 {axis = 1 : i32} : (tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32>
    %2 = tosa.reverse %1 {axis = 2 : i32} : (tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32>
    %3 = tosa.conv2d %arg0, %2, %0, %0, %0 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x1xf32>
    return %3 : tensor<1x3x3x1xf32>
  }
  func.func @strided(%arg0: tensor<1x2x2x1xf32>, %arg1: tensor<1x2x2x1xf32>) -> tensor<1x4x4x1xf32> {
    %0 = tosa.const_shape  {values = dense<[1, 4, 4, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %1 = tosa.const_shape  {values = dense<[1, 2, 2, 2, 2, 1]> : tensor<6xindex>} : () -> !tosa.shape<6>
    %2 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<4xf32>}> : () -> tensor<4xf32>
    %3 = tosa.const_shape  {values = dense<[4, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %4 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %5 = tosa.reshape %arg1, %3 : (tensor<1x2x2x1xf32>, !tosa.shape<4>) -> tensor<4x1x1x1xf32>
    %6 = tosa.conv2d %arg0, %5, %2, %4, %4 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xf32>, tensor<4x1x1x1xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x4xf32>
    %7 = tosa.reshape %6, %1 : (tensor<1x2x2x4xf32>, !tosa.shape<6>) -> tensor<1x2x2x2x2x1xf32>
    %8 = tosa.transpose %7 {perms = array<i32: 0, 1, 3, 2, 4, 5>} : (tensor<1x2x2x2x2x1xf32>) -> tensor<1x2x2x2x2x1xf32>
    %9 = tosa.reshape %8, %0 : (tensor<1x2x2x2x2x1xf32>, !tosa.shape<4>) -> tensor<1x4x4x1xf32>
    return %9 : tensor<1x4x4x1xf32>
  }
  func.func @one_tap(%arg0: tensor<1x2x2x2xf32>, %arg1: tensor<1x1x2x1xf32>, %arg2: tensor<2xf32>) -> tensor<1x2x2x2xf32> {
    %0 = tosa.const_shape  {values = dense<[1, 1, 1, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %1 = tosa.const_shape  {values = dense<[1, 2, 2, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = tosa.const_shape  {values = dense<[1, 1, 1, 2, 1]> : tensor<5xindex>} : () -> !tosa.shape<5>
    %4 = tosa.const_shape  {values = dense<[1, 2, 2, 2, 1]> : tensor<5xindex>} : () -> !tosa.shape<5>
    %5 = tosa.reshape %arg0, %4 : (tensor<1x2x2x2xf32>, !tosa.shape<5>) -> tensor<1x2x2x2x1xf32>
    %6 = tosa.reshape %arg1, %3 : (tensor<1x1x2x1xf32>, !tosa.shape<5>) -> tensor<1x1x1x2x1xf32>
    %7 = tosa.mul %5, %6, %2 : (tensor<1x2x2x2x1xf32>, tensor<1x1x1x2x1xf32>, tensor<1xi8>) -> tensor<1x2x2x2x1xf32>
    %8 = tosa.reshape %7, %1 : (tensor<1x2x2x2x1xf32>, !tosa.shape<4>) -> tensor<1x2x2x2xf32>
    %9 = tosa.reshape %arg2, %0 : (tensor<2xf32>, !tosa.shape<4>) -> tensor<1x1x1x2xf32>
    %10 = tosa.add %8, %9 : (tensor<1x2x2x2xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
    return %10 : tensor<1x2x2x2xf32>
  }
  func.func @constant_sum() -> tensor<1x2xi32> {
    %0 = "tosa.const"() <{values = dense<[[4, 6]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
    return %0 : tensor<1x2xi32>
  }
}

