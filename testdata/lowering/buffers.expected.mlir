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
}

