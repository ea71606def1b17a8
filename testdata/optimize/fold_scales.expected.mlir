module {
  func.func @through_transpose(%arg0: tensor<1x2xf32>) -> tensor<2x1xf32> {
    %cst = arith.constant dense<[[2.000000e+00, -2.000000e+00], [6.000000e+00, -4.000000e+00]]> : tensor<2x2xf32>
    %cst_0 = arith.constant dense<[-2.000000e+00, 1.000000e+00]> : tensor<2xf32>
    %0 = tensor.empty() : tensor<1x2xf32>
    %broadcasted = linalg.broadcast ins(%cst_0 : tensor<2xf32>) outs(%0 : tensor<1x2xf32>) dimensions = [0] 
    %1 = linalg.matmul ins(%arg0, %cst : tensor<1x2xf32>, tensor<2x2xf32>) outs(%broadcasted : tensor<1x2xf32>) -> tensor<1x2xf32>
    %2 = tensor.empty() : tensor<2x1xf32>
    %transposed = linalg.transpose ins(%1 : tensor<1x2xf32>) outs(%2 : tensor<2x1xf32>) permutation = [1, 0] 
    return %transposed : tensor<2x1xf32>
  }
}

// -----
module {
  func.func @stays(%arg0: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>
    %cst_0 = arith.constant dense<[[2.000000e+00, 2.000000e+00], [3.000000e+00, 3.000000e+00]]> : tensor<2x2xf32>
    %cst_1 = arith.constant dense<0x7F800000> : tensor<2x2xf32>
    %cst_2 = arith.constant dense<0.000000e+00> : tensor<2x2xf32>
    %0 = linalg.matmul ins(%arg0, %cst : tensor<2x2xf32>, tensor<2x2xf32>) outs(%cst_2 : tensor<2x2xf32>) -> tensor<2x2xf32>
    %1 = linalg.mul ins(%0, %cst_0 : tensor<2x2xf32>, tensor<2x2xf32>) outs(%cst_2 : tensor<2x2xf32>) -> tensor<2x2xf32>
    %2 = linalg.matmul ins(%arg0, %cst : tensor<2x2xf32>, tensor<2x2xf32>) outs(%cst_2 : tensor<2x2xf32>) -> tensor<2x2xf32>
    %3 = linalg.mul ins(%2, %cst_1 : tensor<2x2xf32>, tensor<2x2xf32>) outs(%cst_2 : tensor<2x2xf32>) -> tensor<2x2xf32>
    return %1, %3 : tensor<2x2xf32>, tensor<2x2xf32>
  }
}

