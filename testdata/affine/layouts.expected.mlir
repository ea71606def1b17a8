#map = affine_map<()[s0] -> (s0 ceildiv 4)>
#map1 = affine_map<(d0) -> (d0 floordiv 4)>
#map2 = affine_map<(d0) -> (d0 mod 4)>
module {
  func.func private @last(%arg0: memref<?x4xi32>, %arg1: index) -> i32 {
    %0 = affine.load %arg0[(symbol(%arg1) - 1) floordiv 4, symbol(%arg1) - ((symbol(%arg1) - 1) floordiv 4) * 4 - 1] : memref<?x4xi32>
    return %0 : i32
  }
  func.func @main(%arg0: i32, %arg1: index) -> i32 {
    %0 = affine.apply #map()[%arg1]
    %alloc = memref.alloc(%0) : memref<?x4xi32>
    affine.for %arg2 = 0 to %arg1 {
      %2 = affine.apply #map1(%arg2)
      %3 = affine.apply #map2(%arg2)
      memref.store %arg0, %alloc[%2, %3] : memref<?x4xi32>
    }
    %1 = call @last(%alloc, %arg1) : (memref<?x4xi32>, index) -> i32
    memref.dealloc %alloc : memref<?x4xi32>
    return %1 : i32
  }
  func.func @window(%arg0: memref<4x4xi32>) -> i32 {
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [11], strides: [1] : memref<4x4xi32> to memref<11xi32>
    %0 = affine.load %reinterpret_cast[10] : memref<11xi32>
    return %0 : i32
  }
}

