module {
  func.func @main(%arg0: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
    %0 = "tosa.const"() <{values = dense<[[[1.000000e+00], [5.000000e-01], [2.500000e-01]]]> : tensor<1x3x1xf32>}> : () -> tensor<1x3x1xf32>
    %1 = tosa.add %arg0, %0 : (tensor<2x3x4xf32>, tensor<1x3x1xf32>) -> tensor<2x3x4xf32>
    return %1 : tensor<2x3x4xf32>
  }
}

