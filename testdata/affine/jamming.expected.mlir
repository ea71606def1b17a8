#map = affine_map<(d0) -> (d0 + 1)>
module {
  func.func @sum_of_products(%arg0: memref<5x3xf32>, %arg1: f32) -> f32 {
    %c4 = arith.constant 4 : index
    %0 = affine.for %arg2 = 0 to 4 step 2 iter_args(%arg3 = %arg1) -> (f32) {
      %3:2 = affine.for %arg4 = 0 to 3 iter_args(%arg5 = %arg1, %arg6 = %arg1) -> (f32, f32) {
        %7 = affine.load %arg0[%arg2, %arg4] : memref<5x3xf32>
        %8 = arith.mulf %arg5, %7 : f32
        %9 = affine.apply #map(%arg2)
        %10 = affine.load %arg0[%9, %arg4] : memref<5x3xf32>
        %11 = arith.mulf %arg6, %10 : f32
        affine.yield %8, %11 : f32, f32
      }
      %4 = arith.addf %arg3, %3#0 : f32
      %5 = affine.apply #map(%arg2)
      %6 = arith.addf %4, %3#1 : f32
      affine.yield %6 : f32
    }
    %1 = affine.for %arg2 = 0 to 3 iter_args(%arg3 = %arg1) -> (f32) {
      %3 = affine.load %arg0[%c4, %arg2] : memref<5x3xf32>
      %4 = arith.mulf %arg3, %3 : f32
      affine.yield %4 : f32
    }
    %2 = arith.addf %0, %1 : f32
    return %2 : f32
  }
  func.func @skewed(%arg0: memref<5x5xi32>) {
    affine.for %arg1 = 1 to 5 {
      affine.for %arg2 = 0 to 4 {
        %0 = affine.load %arg0[%arg1 - 1, %arg2 + 1] : memref<5x5xi32>
        affine.store %0, %arg0[%arg1, %arg2] : memref<5x5xi32>
      }
    }
    return
  }
}

