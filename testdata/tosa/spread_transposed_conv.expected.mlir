#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (0)>
module {
  func.func @any_batch(%arg0: tensor<?x2x2x1xf32>, %arg1: tensor<1x2x2x1xf32>) -> tensor<?x4x4x1xf32> {
    %cst = arith.constant dense<0.000000e+00> : tensor<1xf32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?x2x2x1xf32>
    %cst_0 = arith.constant 0.000000e+00 : f32
    %0 = tensor.empty(%dim) : tensor<?x3x3x1xf32>
    %1 = linalg.fill ins(%cst_0 : f32) outs(%0 : tensor<?x3x3x1xf32>) -> tensor<?x3x3x1xf32>
    %inserted_slice = tensor.insert_slice %arg0 into %1[0, 0, 0, 0] [%dim, 2, 2, 1] [1, 2, 2, 1] : tensor<?x2x2x1xf32> into tensor<?x3x3x1xf32>
    %c2 = arith.constant 2 : index
    %2 = tensor.empty() : tensor<1x2x2x1xf32>
    %3 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%2 : tensor<1x2x2x1xf32>) {
    ^bb0(%out: f32):
      %9 = linalg.index 0 : index
      %10 = linalg.index 1 : index
      %c1 = arith.constant 1 : index
      %11 = arith.subi %c2, %c1 : index
      %12 = arith.subi %11, %10 : index
      %13 = linalg.index 2 : index
      %14 = linalg.index 3 : index
      %extracted = tensor.extract %arg1[%9, %12, %13, %14] : tensor<1x2x2x1xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x2x1xf32>
    %c2_1 = arith.constant 2 : index
    %4 = tensor.empty() : tensor<1x2x2x1xf32>
    %5 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%4 : tensor<1x2x2x1xf32>) {
    ^bb0(%out: f32):
      %9 = linalg.index 0 : index
      %10 = linalg.index 1 : index
      %11 = linalg.index 2 : index
      %c1 = arith.constant 1 : index
      %12 = arith.subi %c2_1, %c1 : index
      %13 = arith.subi %12, %11 : index
      %14 = linalg.index 3 : index
      %extracted = tensor.extract %3[%9, %10, %13, %14] : tensor<1x2x2x1xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x2x1xf32>
    %c0_2 = arith.constant 0 : index
    %dim_3 = tensor.dim %inserted_slice, %c0_2 : tensor<?x3x3x1xf32>
    %cst_4 = arith.constant 0.000000e+00 : f32
    %padded = tensor.pad %inserted_slice low[0, 1, 1, 0] high[0, 1, 1, 0] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index):
      tensor.yield %cst_4 : f32
    } : tensor<?x3x3x1xf32> to tensor<?x5x5x1xf32>
    %6 = tensor.empty(%dim_3) : tensor<?x4x4x1xf32>
    %7 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst : tensor<1xf32>) outs(%6 : tensor<?x4x4x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x4x4x1xf32>
    %8 = linalg.conv_2d_nhwc_fhwc {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%padded, %5 : tensor<?x5x5x1xf32>, tensor<1x2x2x1xf32>) outs(%7 : tensor<?x4x4x1xf32>) -> tensor<?x4x4x1xf32>
    return %8 : tensor<?x4x4x1xf32>
  }
}

