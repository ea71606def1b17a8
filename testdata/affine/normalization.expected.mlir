#map = affine_map<(d0) -> (d0 * 3 + 1)>
#map1 = affine_map<(d0) -> (d0 * 2 + 2)>
#map2 = affine_map<(d0) -> (d0 * 3 + 2)>
#map3 = affine_map<(d0) -> (d0 + 1)>
#map4 = affine_map<() -> (3)>
#map5 = affine_map<() -> (5)>
#map6 = affine_map<(d0)[s0] -> (d0 * s0)>
#map7 = affine_map<(d0)[s0] -> (d0 mod s0)>
#map8 = affine_map<(d0)[s0] -> (d0 floordiv s0)>
module {
  func.func @strided(%arg0: memref<9x9xi32>, %arg1: i32) {
    affine.for %arg2 = 0 to 3 {
      %0 = affine.apply #map(%arg2)
      affine.for %arg3 = 0 to 3 {
        %1 = affine.apply #map1(%arg3)
        affine.store %arg1, %arg0[%0, %1] : memref<9x9xi32>
      }
    }
    affine.parallel (%arg2, %arg3) = (0, 0) to (3, 1) {
      %0 = affine.apply #map2(%arg2)
      %1 = affine.apply #map3(%arg3)
      affine.store %arg1, %arg0[%0, %1] : memref<9x9xi32>
    }
    return
  }
  func.func @from_zero(%arg0: memref<3x5xi32>, %arg1: i32) {
    %0 = affine.apply #map4()
    %1 = affine.apply #map5()
    %2 = affine.apply #map6(%0)[%1]
    affine.for %arg2 = 0 to %2 {
      %3 = affine.apply #map7(%arg2)[%1]
      %4 = affine.apply #map8(%arg2)[%1]
      affine.store %arg1, %arg0[%4, %3] : memref<3x5xi32>
    }
    return
  }
}

