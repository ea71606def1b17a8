module {
  func.func @dense(%arg0: tensor<1x2xi8>, %arg1: tensor<2x2xi8>, %arg2: tensor<2xi32>) -> tensor<1x2xi32> {
    %0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = tosa.const_shape  {values = dense<[1, 1, 1, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %3 = tosa.reshape %arg0, %2 : (tensor<1x2xi8>, !tosa.shape<4>) -> tensor<1x1x1x2xi8>
    %4 = tosa.const_shape  {values = dense<[2, 1, 1, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %5 = tosa.reshape %arg1, %4 : (tensor<2x2xi8>, !tosa.shape<4>) -> tensor<2x1x1x2xi8>
    %6 = tosa.conv2d %3, %5, %arg2, %0, %1 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x2xi8>, tensor<2x1x1x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x2xi32>
    %7 = tosa.const_shape  {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %8 = tosa.reshape %6, %7 : (tensor<1x1x1x2xi32>, !tosa.shape<2>) -> tensor<1x2xi32>
    return %8 : tensor<1x2xi32>
  }
  func.func @flatten(%arg0: tensor<2x2xi32>, %arg1: tensor<1xi32>) -> tensor<4xi32> {
    %0 = tosa.const_shape  {values = dense<4> : tensor<1xindex>} : () -> !tosa.shape<1>
    %1 = tosa.reshape %arg0, %0 : (tensor<2x2xi32>, !tosa.shape<1>) -> tensor<4xi32>
    %2 = tosa.intdiv %arg1, %1 : (tensor<1xi32>, tensor<4xi32>) -> tensor<4xi32>
    return %2 : tensor<4xi32>
  }
}

