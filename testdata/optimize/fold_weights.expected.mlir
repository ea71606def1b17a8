module {
  func.func @inverse_deviation() -> tensor<2x1xf32> {
    %cst = arith.constant dense<[[5.000000e-01], [2.500000e-01]]> : tensor<2x1xf32>
    return %cst : tensor<2x1xf32>
  }
}

// -----
module {
  func.func @product_with_transpose() -> tensor<2x2xf32> {
    %cst = arith.constant dense<[[1.500000e+01, 3.300000e+01], [3.300000e+01, 7.800000e+01]]> : tensor<2x2xf32>
    return %cst : tensor<2x2xf32>
  }
}

// -----
module {
  func.func @rearranged() -> (tensor<7xi8>, tensor<5xi8>) {
    %cst = arith.constant dense<[-1, 2, 4, 1, 2, 3, 4]> : tensor<7xi8>
    %cst_0 = arith.constant dense<[2, 4, -1, 2, 4]> : tensor<5xi8>
    return %cst, %cst_0 : tensor<7xi8>, tensor<5xi8>
  }
}

// -----
module {
  func.func @positions() -> tensor<2xf32> {
    %cst = arith.constant dense<[1.000000e+01, 3.000000e+01]> : tensor<2xf32>
    return %cst : tensor<2xf32>
  }
}

// -----
module {
  func.func @keeps_broadcast() -> tensor<3x2xf32> {
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>
    %0 = tensor.empty() : tensor<3x2xf32>
    %broadcasted = linalg.broadcast ins(%cst : tensor<2xf32>) outs(%0 : tensor<3x2xf32>) dimensions = [0] 
    return %broadcasted : tensor<3x2xf32>
  }
}

// -----
module {
  func.func @wrapping_sums() -> tensor<2xi8> {
    %cst = arith.constant dense<[3, 45]> : tensor<2xi8>
    return %cst : tensor<2xi8>
  }
}

