#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0, d1 floordiv 2)>
module {
  func.func @round_trip(%arg0: f32) -> f32 {
    %cst = arith.constant 5.000000e-01 : f32
    %cst_0 = arith.constant 1.280000e+02 : f32
    %0 = arith.divf %arg0, %cst : f32
    %1 = math.roundeven %0 : f32
    %2 = arith.addf %1, %cst_0 : f32
    %cst_1 = arith.constant 0.000000e+00 : f32
    %3 = arith.maximumf %2, %cst_1 : f32
    %cst_2 = arith.constant 2.550000e+02 : f32
    %4 = arith.minimumf %3, %cst_2 : f32
    %5 = arith.fptoui %4 : f32 to i8
    %6 = quant.scast %5 : i8 to !quant.uniform<u8:f32, 5.000000e-01:128>
    %7 = quant.scast %6 : !quant.uniform<u8:f32, 5.000000e-01:128> to i8
    %cst_3 = arith.constant 5.000000e-01 : f32
    %cst_4 = arith.constant 1.280000e+02 : f32
    %8 = arith.uitofp %7 : i8 to f32
    %9 = arith.subf %8, %cst_4 : f32
    %10 = arith.mulf %9, %cst_3 : f32
    return %10 : f32
  }
  func.func @per_axis(%arg0: tensor<?x2xf32>) -> tensor<?x2xi8> {
    %cst = arith.constant dense<[5.000000e-01, 2.500000e-01]> : tensor<2xf32>
    %cst_0 = arith.constant dense<[1.000000e+00, 0.000000e+00]> : tensor<2xf32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?x2xf32>
    %0 = tensor.empty(%dim) : tensor<?x2xi8>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %cst, %cst_0 : tensor<?x2xf32>, tensor<2xf32>, tensor<2xf32>) outs(%0 : tensor<?x2xi8>) {
    ^bb0(%in: f32, %in_1: f32, %in_2: f32, %out: i8):
      %4 = arith.divf %in, %in_1 : f32
      %5 = math.roundeven %4 : f32
      %6 = arith.addf %5, %in_2 : f32
      %cst_3 = arith.constant -1.000000e+02 : f32
      %7 = arith.maximumf %6, %cst_3 : f32
      %cst_4 = arith.constant 1.000000e+02 : f32
      %8 = arith.minimumf %7, %cst_4 : f32
      %9 = arith.fptosi %8 : f32 to i8
      linalg.yield %9 : i8
    } -> tensor<?x2xi8>
    %2 = quant.scast %1 : tensor<?x2xi8> to tensor<?x2x!quant.uniform<i8<-100:100>:f32:1, {5.000000e-01:1,2.500000e-01}>>
    %3 = quant.scast %2 : tensor<?x2x!quant.uniform<i8<-100:100>:f32:1, {5.000000e-01:1,2.500000e-01}>> to tensor<?x2xi8>
    return %3 : tensor<?x2xi8>
  }
  func.func @per_block(%arg0: tensor<1x4xi32>) -> tensor<1x4xf32> {
    %0 = quant.scast %arg0 : tensor<1x4xi32> to tensor<1x4x!quant.uniform<i32:f32:{0:1, 1:2}, {{5.000000e-01, 2.000000e+00:3}}>>
    %1 = quant.scast %0 : tensor<1x4x!quant.uniform<i32:f32:{0:1, 1:2}, {{5.000000e-01, 2.000000e+00:3}}>> to tensor<1x4xi32>
    %cst = arith.constant dense<[[5.000000e-01, 2.000000e+00]]> : tensor<1x2xf32>
    %cst_0 = arith.constant dense<[[0.000000e+00, 3.000000e+00]]> : tensor<1x2xf64>
    %2 = tensor.empty() : tensor<1x4xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map2, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%1, %cst, %cst_0 : tensor<1x4xi32>, tensor<1x2xf32>, tensor<1x2xf64>) outs(%2 : tensor<1x4xf32>) {
    ^bb0(%in: i32, %in_1: f32, %in_2: f64, %out: f32):
      %4 = arith.sitofp %in : i32 to f64
      %5 = arith.subf %4, %in_2 : f64
      %6 = arith.extf %in_1 : f32 to f64
      %7 = arith.mulf %5, %6 : f64
      %8 = arith.truncf %7 : f64 to f32
      linalg.yield %8 : f32
    } -> tensor<1x4xf32>
    return %3 : tensor<1x4xf32>
  }
}

