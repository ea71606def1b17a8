#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  memref.global "private" constant @__constant_2xi32 : memref<2xi32> = dense<[1, 2]> {alignment = 64 : i64}
  func.func @read_earlier(%arg0: memref<2xi32>) -> memref<2xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = memref.load %arg0[%c0] : memref<2xi32>
    memref.store %0, %arg0[%c1] : memref<2xi32>
    return %arg0 : memref<2xi32>
  }
  func.func @read_later(%arg0: memref<2xi32>, %arg1: i32) -> memref<2xi32> {
    %c0 = arith.constant 0 : index
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
    memref.copy %arg0, %alloc : memref<2xi32> to memref<2xi32>
    memref.store %arg1, %alloc[%c0] : memref<2xi32>
    linalg.add ins(%arg0, %alloc : memref<2xi32>, memref<2xi32>) outs(%alloc : memref<2xi32>)
    return %alloc : memref<2xi32>
  }
  func.func @overwritten(%arg0: memref<?xi32>, %arg1: i32) -> (memref<?xi32>, memref<?xi32>) {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<?xi32>
    %alloc = memref.alloc(%dim) {alignment = 64 : i64} : memref<?xi32>
    linalg.fill ins(%arg1 : i32) outs(%alloc : memref<?xi32>)
    return %arg0, %alloc : memref<?xi32>, memref<?xi32>
  }
  func.func @transposed_into_itself(%arg0: memref<2x2xi32>) -> memref<2x2xi32> {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2x2xi32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : memref<2x2xi32>) outs(%alloc : memref<2x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    }
    return %alloc : memref<2x2xi32>
  }
  func.func @slice_goes_back(%arg0: memref<8xi32>, %arg1: i32) -> memref<8xi32> {
    %subview = memref.subview %arg0[2] [4] [1] : memref<8xi32> to memref<4xi32, strided<[1], offset: 2>>
    linalg.fill ins(%arg1 : i32) outs(%subview : memref<4xi32, strided<[1], offset: 2>>)
    %subview_0 = memref.subview %arg0[2] [4] [1] : memref<8xi32> to memref<4xi32, strided<[1], offset: 2>>
    memref.copy %subview, %subview_0 : memref<4xi32, strided<[1], offset: 2>> to memref<4xi32, strided<[1], offset: 2>>
    return %arg0 : memref<8xi32>
  }
  func.func @slice_moves(%arg0: memref<8xi32>) -> memref<8xi32> {
    %subview = memref.subview %arg0[2] [4] [1] : memref<8xi32> to memref<4xi32, strided<[1], offset: 2>>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xi32>
    memref.copy %subview, %alloc : memref<4xi32, strided<[1], offset: 2>> to memref<4xi32>
    %subview_0 = memref.subview %arg0[3] [4] [1] : memref<8xi32> to memref<4xi32, strided<[1], offset: 3>>
    memref.copy %alloc, %subview_0 : memref<4xi32> to memref<4xi32, strided<[1], offset: 3>>
    return %arg0 : memref<8xi32>
  }
  func.func @read_only(%arg0: memref<2xi32>, %arg1: i32, %arg2: i1) -> memref<2xi32> {
    %c0 = arith.constant 0 : index
    %0 = memref.get_global @__constant_2xi32 : memref<2xi32>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
    memref.copy %arg0, %alloc : memref<2xi32> to memref<2xi32>
    %alloc_0 = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
    memref.copy %0, %alloc_0 : memref<2xi32> to memref<2xi32>
    %1 = arith.select %arg2, %alloc, %alloc_0 : memref<2xi32>
    memref.store %arg1, %1[%c0] : memref<2xi32>
    return %1 : memref<2xi32>
  }
  func.func @materialized(%arg0: memref<2xi32>, %arg1: memref<2xi32>) -> memref<2xi32> {
    memref.copy %arg0, %arg1 : memref<2xi32> to memref<2xi32>
    return %arg1 : memref<2xi32>
  }
}

