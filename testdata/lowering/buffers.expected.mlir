#map = affine_map<(d0) -> (d0)>
module {
  func.func @column(%arg0: memref<2xf32>, %arg1: memref<2x2xf32>) {
    %subview = memref.subview %arg1[0, 1] [2, 1] [1, 1] : memref<2x2xf32> to memref<2xf32, strided<[2], offset: 1>>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : memref<2xf32>) outs(%subview : memref<2xf32, strided<[2], offset: 1>>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    return
  }
  func.func @with_gaps(%arg0: i32) -> i32 {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %alloc = memref.alloc() : memref<11xi32>
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [1], sizes: [%c2, 3], strides: [5, 2] : memref<11xi32> to memref<?x3xi32, strided<[?, 2], offset: 1>>
    memref.store %arg0, %reinterpret_cast[%c1, %c2] : memref<?x3xi32, strided<[?, 2], offset: 1>>
    %0 = memref.load %reinterpret_cast[%c1, %c2] : memref<?x3xi32, strided<[?, 2], offset: 1>>
    memref.dealloc %reinterpret_cast : memref<?x3xi32, strided<[?, 2], offset: 1>>
    return %0 : i32
  }
}

