// RUN: pyopt %s
!f = tensor<2x3xf32>
!i = tensor<2x3xi32>
!b = tensor<2x3xi1>

func.func @floats(%a: !f, %b: !f)
    -> (!f, !f, !f, !f, !f, !f, !f, !f, !f, !f, !f, !f, !f, !f, !f, !f, !f, !b, !b, !b, !f, !f, !i) {
  %0 = tosa.abs %a : (!f) -> !f
  %1 = tosa.ceil %a : (!f) -> !f
  %2 = tosa.cos %a : (!f) -> !f
  %3 = tosa.erf %a : (!f) -> !f
  %4 = tosa.exp %a : (!f) -> !f
  %5 = tosa.floor %a : (!f) -> !f
  %6 = tosa.identity %a : (!f) -> !f
  %7 = tosa.log %a : (!f) -> !f
  %8 = tosa.reciprocal %a : (!f) -> !f
  %9 = tosa.rsqrt %a : (!f) -> !f
  %10 = tosa.sigmoid %a : (!f) -> !f
  %11 = tosa.sin %a : (!f) -> !f
  %12 = tosa.tanh %a : (!f) -> !f
  %13 = tosa.sub %a, %b : (!f, !f) -> !f
  %14 = tosa.maximum %a, %b : (!f, !f) -> !f
  %15 = tosa.minimum %a, %b : (!f, !f) -> !f
  %16 = tosa.pow %a, %b : (!f, !f) -> !f
  %17 = tosa.equal %a, %b : (!f, !f) -> !b
  %18 = tosa.greater %a, %b : (!f, !f) -> !b
  %19 = tosa.greater_equal %a, %b : (!f, !f) -> !b
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %20 = tosa.mul %a, %b, %shift : (!f, !f, tensor<1xi8>) -> !f
  %21 = tosa.negate %a, %zero, %zero : (!f, tensor<1xf32>, tensor<1xf32>) -> !f
  %22 = tosa.cast %a : (!f) -> !i
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22 : !f, !f, !f, !f, !f, !f, !f, !f, !f, !f, !f, !f, !f, !f, !f, !f, !f, !b, !b, !b, !f, !f, !i
}

func.func @integers(%a: !i, %b: !i)
    -> (!i, !i, !i, !i, !i, !i, !i, !i) {
  %by = "tosa.const"() <{values = dense<3> : !i}> : () -> !i
  %0 = tosa.bitwise_not %a : (!i) -> !i
  %1 = tosa.clz %a : (!i) -> !i
  %2 = tosa.bitwise_and %a, %b : (!i, !i) -> !i
  %3 = tosa.bitwise_or %a, %b : (!i, !i) -> !i
  %4 = tosa.bitwise_xor %a, %b : (!i, !i) -> !i
  %5 = tosa.logical_left_shift %a, %by : (!i, !i) -> !i
  %6 = tosa.logical_right_shift %a, %by : (!i, !i) -> !i
  %7 = tosa.arithmetic_right_shift %a, %by {round = true} : (!i, !i) -> !i
  return %0, %1, %2, %3, %4, %5, %6, %7 : !i, !i, !i, !i, !i, !i, !i, !i
}

func.func @booleans(%a: !b, %b: !b, %x: !f, %y: !f)
    -> (!b, !b, !b, !b, !f, tensor<1x3xi1>, tensor<1x3xi1>) {
  %0 = tosa.logical_not %a : (!b) -> !b
  %1 = tosa.logical_and %a, %b : (!b, !b) -> !b
  %2 = tosa.logical_or %a, %b : (!b, !b) -> !b
  %3 = tosa.logical_xor %a, %b : (!b, !b) -> !b
  %4 = tosa.select %a, %x, %y : (!b, !f, !f) -> !f
  %5 = tosa.reduce_all %a {axis = 0 : i32} : (!b) -> tensor<1x3xi1>
  %6 = tosa.reduce_any %a {axis = 0 : i32} : (!b) -> tensor<1x3xi1>
  return %0, %1, %2, %3, %4, %5, %6 : !b, !b, !b, !b, !f, tensor<1x3xi1>, tensor<1x3xi1>
}

func.func @reductions(%a: !f)
    -> (tensor<2x1xf32>, tensor<2x1xf32>, tensor<2x1xf32>, tensor<2x1xf32>, tensor<2xi32>) {
  %0 = tosa.reduce_max %a {axis = 1 : i32} : (!f) -> tensor<2x1xf32>
  %1 = tosa.reduce_min %a {axis = 1 : i32} : (!f) -> tensor<2x1xf32>
  %2 = tosa.reduce_product %a {axis = 1 : i32} : (!f) -> tensor<2x1xf32>
  %3 = tosa.reduce_sum %a {axis = 1 : i32} : (!f) -> tensor<2x1xf32>
  %4 = tosa.argmax %a {axis = 1 : i32} : (!f) -> tensor<2xi32>
  return %0, %1, %2, %3, %4 : tensor<2x1xf32>, tensor<2x1xf32>, tensor<2x1xf32>, tensor<2x1xf32>, tensor<2xi32>
}

func.func @layout(%a: !f)
    -> (tensor<4x3xf32>, tensor<3x4xf32>, tensor<6xf32>, !f, tensor<1x2xf32>, tensor<2x6xf32>, tensor<3x2xf32>) {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %amounts = tosa.const_shape {values = dense<[1, 0, 0, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %start = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %size = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %flat = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.concat %a, %a {axis = 0 : i32} : (!f, !f) -> tensor<4x3xf32>
  %1 = tosa.pad %a, %amounts, %zero : (!f, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x4xf32>
  %2 = tosa.reshape %a, %flat : (!f, !tosa.shape<1>) -> tensor<6xf32>
  %3 = tosa.reverse %a {axis = 1 : i32} : (!f) -> !f
  %4 = tosa.slice %a, %start, %size : (!f, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2xf32>
  %5 = tosa.tile %a, %size : (!f, !tosa.shape<2>) -> tensor<2x6xf32>
  %6 = tosa.transpose %a {perms = array<i32: 1, 0>} : (!f) -> tensor<3x2xf32>
  return %0, %1, %2, %3, %4, %5, %6 : tensor<4x3xf32>, tensor<3x4xf32>, tensor<6xf32>, !f, tensor<1x2xf32>, tensor<2x6xf32>, tensor<3x2xf32>
}

func.func @windows(%a: tensor<1x4x4x2xf32>, %w: tensor<2x2x2x2xf32>, %d: tensor<2x2x2x1xf32>, %bias: tensor<2xf32>)
    -> (tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x7x7x2xf32>) {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %scale = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %none = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.avg_pool2d %a, %zero, %zero {acc_type = f32, kernel = array<i64: 2, 2>, stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x4x4x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
  %1 = tosa.max_pool2d %a {kernel = array<i64: 2, 2>, stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x4x4x2xf32>) -> tensor<1x2x2x2xf32>
  %2 = tosa.conv2d %a, %w, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>}
    : (tensor<1x4x4x2xf32>, tensor<2x2x2x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
  %3 = tosa.depthwise_conv2d %a, %d, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>}
    : (tensor<1x4x4x2xf32>, tensor<2x2x2x1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
  %4 = tosa.resize %a, %scale, %none, %none {mode = BILINEAR} : (tensor<1x4x4x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x7x7x2xf32>
  return %0, %1, %2, %3, %4 : tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x7x7x2xf32>
}

func.func @products(%a: tensor<1x2x2xf32>, %v: tensor<1x2x2x2x2xf32>)
    -> (tensor<1x2x2xf32>, tensor<1x1x1x1x1xf32>) {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.matmul %a, %a, %zero, %zero : (tensor<1x2x2xf32>, tensor<1x2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  %1 = tosa.conv3d %v, %v, %zero, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>}
    : (tensor<1x2x2x2x2xf32>, tensor<1x2x2x2x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1x1xf32>
  return %0, %1 : tensor<1x2x2xf32>, tensor<1x1x1x1x1xf32>
}

func.func @indexing(%a: tensor<1x3x2xf32>, %rows: tensor<1x2x2xf32>)
    -> (tensor<1x2x2xf32>, tensor<1x3x2xf32>) {
  %at = "tosa.const"() <{values = dense<[[2, 0]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %0 = tosa.gather %a, %at : (tensor<1x3x2xf32>, tensor<1x2xi32>) -> tensor<1x2x2xf32>
  %1 = tosa.scatter %a, %at, %rows : (tensor<1x3x2xf32>, tensor<1x2xi32>, tensor<1x2x2xf32>) -> tensor<1x3x2xf32>
  return %0, %1 : tensor<1x2x2xf32>, tensor<1x3x2xf32>
}

func.func @quantized(%a: tensor<4xi8>, %table: tensor<256xi8>, %x: i16)
    -> (tensor<4xi8>, tensor<4xi8>, i32) {
  %factor = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %shift = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %zp = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %m = arith.constant 1073741824 : i32
  %s = arith.constant 31 : i8
  %wide = arith.extsi %x : i16 to i32
  %0 = tosa.rescale %a, %factor, %shift, %zp, %zp {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false}
    : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4xi8>
  %1 = tosa.table %a, %table : (tensor<4xi8>, tensor<256xi8>) -> tensor<4xi8>
  %2 = tosa.apply_scale %wide, %m, %s {rounding_mode = SINGLE_ROUND} : (i32, i32, i8) -> i32
  return %0, %1, %2 : tensor<4xi8>, tensor<4xi8>, i32
}

!plane = tensor<1x2x4xf32>
!half = tensor<1x2x3xf32>
func.func @fourier(%re: !plane, %im: !plane) -> (!plane, !plane, !half, !half) {
  %0:2 = tosa.fft2d %re, %im {inverse = false} : (!plane, !plane) -> (!plane, !plane)
  %1:2 = tosa.rfft2d %re : (!plane) -> (!half, !half)
  return %0#0, %0#1, %1#0, %1#1 : !plane, !plane, !half, !half
}

func.func @control(%c: tensor<i1>, %a: !f) -> (!f, tensor<i32>) {
  %0 = tosa.cond_if %c (%x = %a) : tensor<i1> (!f) -> !f {
  ^bb0(%x: !f):
    %magnitude = tosa.abs %x : (!f) -> !f
    tosa.yield %magnitude : !f
  } else {
  ^bb0(%x: !f):
    tosa.yield %x : !f
  }
  %one = "tosa.const"() <{values = dense<1> : tensor<i32>}> : () -> tensor<i32>
  %1 = tosa.while_loop (%n = %one) : (tensor<i32>) -> tensor<i32> {
    %nine = "tosa.const"() <{values = dense<9> : tensor<i32>}> : () -> tensor<i32>
    %more = tosa.greater %nine, %n : (tensor<i32>, tensor<i32>) -> tensor<i1>
    tosa.yield %more : tensor<i1>
  } do {
  ^bb0(%n: tensor<i32>):
    %twice = tosa.add %n, %n : (tensor<i32>, tensor<i32>) -> tensor<i32>
    tosa.yield %twice : tensor<i32>
  }
  return %0, %1 : !f, tensor<i32>
}
