module {
  func.func @dynamic_ranks(%arg0: tensor<2x?x?xi32>, %arg1: tensor<?x?xi32>) -> tensor<2x?x?xi32> {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg1, %c0 : tensor<?x?xi32>
    %c1 = arith.constant 1 : index
    %dim_0 = tensor.dim %arg1, %c1 : tensor<?x?xi32>
    %expanded = tensor.expand_shape %arg1 [[0, 1], [2]] output_shape [1, %dim, %dim_0] : tensor<?x?xi32> into tensor<1x?x?xi32>
    %0 = tosa.add %arg0, %expanded : (tensor<2x?x?xi32>, tensor<1x?x?xi32>) -> tensor<2x?x?xi32>
    return %0 : tensor<2x?x?xi32>
  }
  func.func @dilated(%arg0: tensor<1x1x2x1xf32>) -> tensor<1x1x4x1xf32> {
    %0 = "tosa.const"() <{values = dense<[[[[1.000000e+00], [1.000000e+01]]]]> : tensor<1x1x2x1xf32>}> : () -> tensor<1x1x2x1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %3 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %4 = tosa.const_shape  {values = dense<[1, 1, 1, 2, 1, 1]> : tensor<6xindex>} : () -> !tosa.shape<6>
    %5 = tosa.reshape %0, %4 : (tensor<1x1x2x1xf32>, !tosa.shape<6>) -> tensor<1x1x1x2x1x1xf32>
    %6 = tosa.const_shape  {values = dense<[0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0]> : tensor<12xindex>} : () -> !tosa.shape<12>
    %7 = tosa.pad %5, %6, %3 : (tensor<1x1x1x2x1x1xf32>, !tosa.shape<12>, tensor<1xf32>) -> tensor<1x1x1x2x2x1xf32>
    %8 = tosa.const_shape  {values = dense<[1, 1, 4, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %9 = tosa.reshape %7, %8 : (tensor<1x1x1x2x2x1xf32>, !tosa.shape<4>) -> tensor<1x1x4x1xf32>
    %10 = tosa.const_shape  {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
    %11 = tosa.const_shape  {values = dense<[1, 1, 3, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %12 = tosa.slice %9, %10, %11 : (tensor<1x1x4x1xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x1x3x1xf32>
    %13 = tosa.transpose_conv2d %arg0, %12, %1, %2, %3 {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x1xf32>, tensor<1x1x3x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x4x1xf32>
    return %13 : tensor<1x1x4x1xf32>
  }
  func.func @run_time_padding(%arg0: tensor<2xi32>, %arg1: tensor<1x2xi32>) -> tensor<?xi32> {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %extracted = tensor.extract %arg1[%c0, %c0_0] : tensor<1x2xi32>
    %1 = arith.index_cast %extracted : i32 to index
    %c0_1 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %extracted_2 = tensor.extract %arg1[%c0_1, %c1] : tensor<1x2xi32>
    %2 = arith.index_cast %extracted_2 : i32 to index
    %c0_3 = arith.constant 0 : index
    %extracted_4 = tensor.extract %0[%c0_3] : tensor<1xi32>
    %padded = tensor.pad %arg0 low[%1] high[%2] {
    ^bb0(%arg2: index):
      tensor.yield %extracted_4 : i32
    } : tensor<2xi32> to tensor<?xi32>
    return %padded : tensor<?xi32>
  }
  func.func @scalar_sum(%arg0: tensor<i32>) -> tensor<i32> {
    return %arg0 : tensor<i32>
  }
  tosa.variable @state = dense<1.000000e+00> : tensor<2xf32>
  func.func @exchange(%arg0: tensor<2xf32>) -> tensor<2xf32> {
    %0 = tosa.variable_read @state : tensor<2xf32>
    tosa.variable_write @state, %arg0 : tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}

