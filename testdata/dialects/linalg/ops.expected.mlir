#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0) -> (d0)>
module {
  func.func @pointwise(%arg0: tensor<4xf32>, %arg1: tensor<4xi32>, %arg2: tensor<4xi1>) {
    %0 = linalg.abs ins(%arg0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %1 = linalg.ceil ins(%arg0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %2 = linalg.copy ins(%arg0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %3 = linalg.erf ins(%arg0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %4 = linalg.exp ins(%arg0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %5 = linalg.floor ins(%arg0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %6 = linalg.log ins(%arg0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %7 = linalg.negf ins(%arg0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %8 = linalg.reciprocal ins(%arg0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %9 = linalg.round ins(%arg0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %10 = linalg.rsqrt ins(%arg0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %11 = linalg.sqrt ins(%arg0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %12 = linalg.square ins(%arg0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %13 = linalg.tanh ins(%arg0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %14 = linalg.add ins(%arg0, %arg0 : tensor<4xf32>, tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %15 = linalg.sub ins(%arg0, %arg0 : tensor<4xf32>, tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %16 = linalg.mul ins(%arg0, %arg0 : tensor<4xf32>, tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %17 = linalg.div ins(%arg0, %arg0 : tensor<4xf32>, tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %18 = linalg.max ins(%arg0, %arg0 : tensor<4xf32>, tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %19 = linalg.min ins(%arg0, %arg0 : tensor<4xf32>, tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %20 = linalg.powf ins(%arg0, %arg0 : tensor<4xf32>, tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %21 = linalg.div_unsigned ins(%arg1, %arg1 : tensor<4xi32>, tensor<4xi32>) outs(%arg1 : tensor<4xi32>) -> tensor<4xi32>
    %22 = linalg.select ins(%arg2, %arg0, %arg0 : tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %23 = linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%arg0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %mapped = linalg.map { arith.addf } ins(%arg0, %arg0 : tensor<4xf32>, tensor<4xf32>) outs(%arg0 : tensor<4xf32>)
    return
  }
  func.func @others(%arg0: tensor<4xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<2x2x2xf32>, %arg3: f64, %arg4: i32) {
    %0 = linalg.batch_reduce_matmul ins(%arg2, %arg2 : tensor<2x2x2xf32>, tensor<2x2x2xf32>) outs(%arg1 : tensor<2x2xf32>) -> tensor<2x2xf32>
    %1 = linalg.contract indexing_maps = [#map, #map1, #map2] ins(%arg1, %arg1 : tensor<2x2xf32>, tensor<2x2xf32>) outs(%arg1 : tensor<2x2xf32>) -> tensor<2x2xf32>
    %2 = linalg.fill_rng_2d ins(%arg3, %arg3, %arg4 : f64, f64, i32) outs(%arg1 : tensor<2x2xf32>) -> tensor<2x2xf32>
    %3 = linalg.softmax dimension(1) ins(%arg1 : tensor<2x2xf32>) outs(%arg1 : tensor<2x2xf32>) -> tensor<2x2xf32>
    %pack = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<4xf32> -> tensor<2x2xf32>
    %unpack = linalg.unpack %arg1 inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<2x2xf32> -> tensor<4xf32>
    return
  }
  func.func @positions(%arg0: tensor<4xindex>) -> tensor<4xindex> {
    %0 = linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel"]} outs(%arg0 : tensor<4xindex>) {
    ^bb0(%out: index):
      %1 = linalg.index 0 : index
      linalg.yield %1 : index
    } -> tensor<4xindex>
    return %0 : tensor<4xindex>
  }
}

