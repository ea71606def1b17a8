module {
  func.func @floats(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xi32>) {
    %0 = tosa.abs %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %1 = tosa.ceil %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %2 = tosa.cos %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %3 = tosa.erf %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %4 = tosa.exp %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %5 = tosa.floor %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %6 = tosa.identity %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %7 = tosa.log %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %8 = tosa.reciprocal %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %9 = tosa.rsqrt %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %10 = tosa.sigmoid %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %11 = tosa.sin %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %12 = tosa.tanh %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %13 = tosa.sub %arg0, %arg1 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    %14 = tosa.maximum %arg0, %arg1 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    %15 = tosa.minimum %arg0, %arg1 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    %16 = tosa.pow %arg0, %arg1 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    %17 = tosa.equal %arg0, %arg1 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xi1>
    %18 = tosa.greater %arg0, %arg1 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xi1>
    %19 = tosa.greater_equal %arg0, %arg1 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xi1>
    %20 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %21 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %22 = tosa.mul %arg0, %arg1, %21 : (tensor<2x3xf32>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
    %23 = tosa.negate %arg0, %20, %20 : (tensor<2x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3xf32>
    %24 = tosa.cast %arg0 : (tensor<2x3xf32>) -> tensor<2x3xi32>
    return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %22, %23, %24 : tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xi32>
  }
  func.func @integers(%arg0: tensor<2x3xi32>, %arg1: tensor<2x3xi32>) -> (tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>) {
    %0 = "tosa.const"() <{values = dense<3> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
    %1 = tosa.bitwise_not %arg0 : (tensor<2x3xi32>) -> tensor<2x3xi32>
    %2 = tosa.clz %arg0 : (tensor<2x3xi32>) -> tensor<2x3xi32>
    %3 = tosa.bitwise_and %arg0, %arg1 : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
    %4 = tosa.bitwise_or %arg0, %arg1 : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
    %5 = tosa.bitwise_xor %arg0, %arg1 : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
    %6 = tosa.logical_left_shift %arg0, %0 : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
    %7 = tosa.logical_right_shift %arg0, %0 : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
    %8 = tosa.arithmetic_right_shift %arg0, %0 {round = true} : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
    return %1, %2, %3, %4, %5, %6, %7, %8 : tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>
  }
  func.func @booleans(%arg0: tensor<2x3xi1>, %arg1: tensor<2x3xi1>, %arg2: tensor<2x3xf32>, %arg3: tensor<2x3xf32>) -> (tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xf32>, tensor<1x3xi1>, tensor<1x3xi1>) {
    %0 = tosa.logical_not %arg0 : (tensor<2x3xi1>) -> tensor<2x3xi1>
    %1 = tosa.logical_and %arg0, %arg1 : (tensor<2x3xi1>, tensor<2x3xi1>) -> tensor<2x3xi1>
    %2 = tosa.logical_or %arg0, %arg1 : (tensor<2x3xi1>, tensor<2x3xi1>) -> tensor<2x3xi1>
    %3 = tosa.logical_xor %arg0, %arg1 : (tensor<2x3xi1>, tensor<2x3xi1>) -> tensor<2x3xi1>
    %4 = tosa.select %arg0, %arg2, %arg3 : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    %5 = tosa.reduce_all %arg0 {axis = 0 : i32} : (tensor<2x3xi1>) -> tensor<1x3xi1>
    %6 = tosa.reduce_any %arg0 {axis = 0 : i32} : (tensor<2x3xi1>) -> tensor<1x3xi1>
    return %0, %1, %2, %3, %4, %5, %6 : tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xf32>, tensor<1x3xi1>, tensor<1x3xi1>
  }
  func.func @reductions(%arg0: tensor<2x3xf32>) -> (tensor<2x1xf32>, tensor<2x1xf32>, tensor<2x1xf32>, tensor<2x1xf32>, tensor<2xi32>) {
    %0 = tosa.reduce_max %arg0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
    %1 = tosa.reduce_min %arg0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
    %2 = tosa.reduce_product %arg0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
    %3 = tosa.reduce_sum %arg0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
    %4 = tosa.argmax %arg0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2xi32>
    return %0, %1, %2, %3, %4 : tensor<2x1xf32>, tensor<2x1xf32>, tensor<2x1xf32>, tensor<2x1xf32>, tensor<2xi32>
  }
  func.func @layout(%arg0: tensor<2x3xf32>) -> (tensor<4x3xf32>, tensor<3x4xf32>, tensor<6xf32>, tensor<2x3xf32>, tensor<1x2xf32>, tensor<2x6xf32>, tensor<3x2xf32>) {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = tosa.const_shape  {values = dense<[1, 0, 0, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %2 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %3 = tosa.const_shape  {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %4 = tosa.const_shape  {values = dense<6> : tensor<1xindex>} : () -> !tosa.shape<1>
    %5 = tosa.concat %arg0, %arg0 {axis = 0 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<4x3xf32>
    %6 = tosa.pad %arg0, %1, %0 : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x4xf32>
    %7 = tosa.reshape %arg0, %4 : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<6xf32>
    %8 = tosa.reverse %arg0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %9 = tosa.slice %arg0, %2, %3 : (tensor<2x3xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2xf32>
    %10 = tosa.tile %arg0, %3 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<2x6xf32>
    %11 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
    return %5, %6, %7, %8, %9, %10, %11 : tensor<4x3xf32>, tensor<3x4xf32>, tensor<6xf32>, tensor<2x3xf32>, tensor<1x2xf32>, tensor<2x6xf32>, tensor<3x2xf32>
  }
  func.func @windows(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<2x2x2x2xf32>, %arg2: tensor<2x2x2x1xf32>, %arg3: tensor<2xf32>) -> (tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x7x7x2xf32>) {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = tosa.const_shape  {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %2 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
    %3 = tosa.avg_pool2d %arg0, %0, %0 {acc_type = f32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x4x4x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
    %4 = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x4x4x2xf32>) -> tensor<1x2x2x2xf32>
    %5 = tosa.conv2d %arg0, %arg1, %arg3, %0, %0 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x4x4x2xf32>, tensor<2x2x2x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
    %6 = tosa.depthwise_conv2d %arg0, %arg2, %arg3, %0, %0 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x4x4x2xf32>, tensor<2x2x2x1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
    %7 = tosa.resize %arg0, %1, %2, %2 {mode = BILINEAR} : (tensor<1x4x4x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x7x7x2xf32>
    return %3, %4, %5, %6, %7 : tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x7x7x2xf32>
  }
  func.func @products(%arg0: tensor<1x2x2xf32>, %arg1: tensor<1x2x2x2x2xf32>) -> (tensor<1x2x2xf32>, tensor<1x1x1x1x1xf32>) {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = tosa.matmul %arg0, %arg0, %0, %0 : (tensor<1x2x2xf32>, tensor<1x2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
    %2 = tosa.conv3d %arg1, %arg1, %0, %0, %0 {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x2x2x2x2xf32>, tensor<1x2x2x2x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1x1xf32>
    return %1, %2 : tensor<1x2x2xf32>, tensor<1x1x1x1x1xf32>
  }
  func.func @indexing(%arg0: tensor<1x3x2xf32>, %arg1: tensor<1x2x2xf32>) -> (tensor<1x2x2xf32>, tensor<1x3x2xf32>) {
    %0 = "tosa.const"() <{values = dense<[[2, 0]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
    %1 = tosa.gather %arg0, %0 : (tensor<1x3x2xf32>, tensor<1x2xi32>) -> tensor<1x2x2xf32>
    %2 = tosa.scatter %arg0, %0, %arg1 : (tensor<1x3x2xf32>, tensor<1x2xi32>, tensor<1x2x2xf32>) -> tensor<1x3x2xf32>
    return %1, %2 : tensor<1x2x2xf32>, tensor<1x3x2xf32>
  }
  func.func @quantized(%arg0: tensor<4xi8>, %arg1: tensor<256xi8>, %arg2: i16) -> (tensor<4xi8>, tensor<4xi8>, i32) {
    %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
    %c1073741824_i32 = arith.constant 1073741824 : i32
    %c31_i8 = arith.constant 31 : i8
    %3 = arith.extsi %arg2 : i16 to i32
    %4 = tosa.rescale %arg0, %0, %1, %2, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4xi8>
    %5 = tosa.table %arg0, %arg1 : (tensor<4xi8>, tensor<256xi8>) -> tensor<4xi8>
    %6 = tosa.apply_scale %3, %c1073741824_i32, %c31_i8 {rounding_mode = SINGLE_ROUND} : (i32, i32, i8) -> i32
    return %4, %5, %6 : tensor<4xi8>, tensor<4xi8>, i32
  }
  func.func @fourier(%arg0: tensor<1x2x4xf32>, %arg1: tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>, tensor<1x2x3xf32>, tensor<1x2x3xf32>) {
    %output_real, %output_imag = tosa.fft2d %arg0, %arg1 {inverse = false} : (tensor<1x2x4xf32>, tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>)
    %output_real_0, %output_imag_1 = tosa.rfft2d %arg0 : (tensor<1x2x4xf32>) -> (tensor<1x2x3xf32>, tensor<1x2x3xf32>)
    return %output_real, %output_imag, %output_real_0, %output_imag_1 : tensor<1x2x4xf32>, tensor<1x2x4xf32>, tensor<1x2x3xf32>, tensor<1x2x3xf32>
  }
  func.func @control(%arg0: tensor<i1>, %arg1: tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<i32>) {
    %0 = tosa.cond_if %arg0 (%arg2 = %arg1) : tensor<i1> (tensor<2x3xf32>) -> tensor<2x3xf32> {
    ^bb0(%arg2: tensor<2x3xf32>):
      %3 = tosa.abs %arg2 : (tensor<2x3xf32>) -> tensor<2x3xf32>
      tosa.yield %3 : tensor<2x3xf32>
    } else {
    ^bb0(%arg2: tensor<2x3xf32>):
      tosa.yield %arg2 : tensor<2x3xf32>
    }
    %1 = "tosa.const"() <{values = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %2 = tosa.while_loop (%arg2 = %1) : (tensor<i32>) -> tensor<i32> {
      %3 = "tosa.const"() <{values = dense<9> : tensor<i32>}> : () -> tensor<i32>
      %4 = tosa.greater %3, %arg2 : (tensor<i32>, tensor<i32>) -> tensor<i1>
      tosa.yield %4 : tensor<i1>
    } do {
    ^bb0(%arg2: tensor<i32>):
      %3 = tosa.add %arg2, %arg2 : (tensor<i32>, tensor<i32>) -> tensor<i32>
      tosa.yield %3 : tensor<i32>
    }
    return %0, %2 : tensor<2x3xf32>, tensor<i32>
  }
}

