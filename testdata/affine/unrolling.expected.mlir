#map = affine_map<()[s0] -> ((s0 floordiv 3) * 3)>
#map1 = affine_map<(d0) -> (d0 + 1)>
#map2 = affine_map<(d0) -> (d0 + 2)>
#map3 = affine_map<()[s0] -> ((s0 floordiv 3) * 3, 0)>
#map4 = affine_map<(d0) -> (d0 + 3)>
module {
  func.func @sum_below(%arg0: index) -> index {
    %c0 = arith.constant 0 : index
    %0 = affine.for %arg1 = 0 to #map()[%arg0] step 3 iter_args(%arg2 = %c0) -> (index) {
      %2 = arith.addi %arg2, %arg1 : index
      %3 = affine.apply #map1(%arg1)
      %4 = arith.addi %2, %3 : index
      %5 = affine.apply #map2(%arg1)
      %6 = arith.addi %4, %5 : index
      affine.yield %6 : index
    }
    %1 = affine.for %arg1 = max #map3()[%arg0] to %arg0 iter_args(%arg2 = %0) -> (index) {
      %2 = arith.addi %arg2, %arg1 : index
      affine.yield %2 : index
    }
    return %1 : index
  }
  func.func @window(%arg0: memref<16xi32>, %arg1: i32) {
    affine.for %arg2 = 0 to 8 {
      affine.store %arg1, %arg0[%arg2] : memref<16xi32>
      %0 = affine.apply #map1(%arg2)
      affine.store %arg1, %arg0[%0] : memref<16xi32>
      %1 = affine.apply #map2(%arg2)
      affine.store %arg1, %arg0[%1] : memref<16xi32>
      %2 = affine.apply #map4(%arg2)
      affine.store %arg1, %arg0[%2] : memref<16xi32>
      %3 = affine.apply #map1(%2)
      affine.store %arg1, %arg0[%3] : memref<16xi32>
    }
    return
  }
}

