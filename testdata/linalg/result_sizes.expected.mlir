#map = affine_map<()[s0] -> (s0 + 3)>
#map1 = affine_map<()[s0, s1] -> (s0 * s1)>
#map2 = affine_map<()[s0, s1] -> (s0 + s1)>
module {
  func.func @through_many_ops(%arg0: tensor<?x3xf32>, %arg1: tensor<3x?xf32>, %arg2: f32) -> (index, index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %dim = tensor.dim %arg1, %c1 : tensor<3x?xf32>
    %dim_0 = tensor.dim %arg0, %c0 : tensor<?x3xf32>
    %0 = affine.apply #map()[%dim_0]
    %dim_1 = tensor.dim %arg1, %c1 : tensor<3x?xf32>
    %1 = affine.apply #map1()[%0, %dim_1]
    %dim_2 = tensor.dim %arg1, %c1 : tensor<3x?xf32>
    %2 = affine.apply #map2()[%dim, %dim_2]
    return %1, %2 : index, index
  }
}

