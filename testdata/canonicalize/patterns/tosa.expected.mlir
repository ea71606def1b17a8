module {
  func.func @merges(%arg0: tensor<2x2x2xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<2x2x2xi1>, %arg3: tensor<1x4xf32>) -> (tensor<2x2x2xf32>, tensor<2x2x2xf32>, tensor<4x1xf32>, tensor<1x2x2xf32>) {
    %0 = tosa.const_shape  {values = dense<[1, 0, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %1 = tosa.const_shape  {values = dense<[4, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.const_shape  {values = dense<[1, 2, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %3 = tosa.transpose %arg0 {perms = array<i32: 1, 2, 0>} : (tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    %4 = tosa.select %arg2, %arg1, %arg0 : (tensor<2x2x2xi1>, tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    %5 = tosa.reshape %arg3, %1 : (tensor<1x4xf32>, !tosa.shape<2>) -> tensor<4x1xf32>
    %6 = tosa.slice %arg1, %0, %2 : (tensor<2x2x2xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x2x2xf32>
    return %3, %4, %5, %6 : tensor<2x2x2xf32>, tensor<2x2x2xf32>, tensor<4x1xf32>, tensor<1x2x2xf32>
  }
}

