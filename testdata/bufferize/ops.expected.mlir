#map = affine_map<()[s0] -> (s0 + 3)>
#map1 = affine_map<()[s0] -> (s0 + 2)>
module {
  memref.global "private" constant @__constant_2xindex : memref<2xindex> = dense<[4, 2]> {alignment = 64 : i64}
  func.func @create(%arg0: i32, %arg1: memref<?xi32, strided<[?], offset: ?>>) -> (memref<?xi32>, memref<2x2xi32>, memref<3xindex>) {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    memref.store %arg0, %alloc[%c0] : memref<2xi32>
    memref.store %arg0, %alloc[%c1] : memref<2xi32>
    %c0_0 = arith.constant 0 : index
    %dim = memref.dim %arg1, %c0_0 : memref<?xi32, strided<[?], offset: ?>>
    %0 = affine.apply #map()[%dim]
    %alloc_1 = memref.alloc(%0) {alignment = 64 : i64} : memref<?xi32>
    linalg.map outs(%alloc_1 : memref<?xi32>)
      (%init: i32) {
        %2 = linalg.index 0 : index
        linalg.yield %arg0 : i32
      }
    %c0_2 = arith.constant 0 : index
    %dim_3 = memref.dim %arg1, %c0_2 : memref<?xi32, strided<[?], offset: ?>>
    %subview = memref.subview %alloc_1[1] [%dim_3] [1] : memref<?xi32> to memref<?xi32, strided<[1], offset: 1>>
    memref.copy %arg1, %subview : memref<?xi32, strided<[?], offset: ?>> to memref<?xi32, strided<[1], offset: 1>>
    %c0_4 = arith.constant 0 : index
    %dim_5 = memref.dim %alloc_1, %c0_4 : memref<?xi32>
    %1 = affine.apply #map1()[%dim_5]
    %alloc_6 = memref.alloc(%1) {alignment = 64 : i64} : memref<?xi32>
    %c0_7 = arith.constant 0 : index
    %dim_8 = memref.dim %alloc_1, %c0_7 : memref<?xi32>
    %subview_9 = memref.subview %alloc_6[0] [%dim_8] [1] : memref<?xi32> to memref<?xi32, strided<[1]>>
    memref.copy %alloc_1, %subview_9 : memref<?xi32> to memref<?xi32, strided<[1]>>
    %subview_10 = memref.subview %alloc_6[%dim_8] [2] [1] : memref<?xi32> to memref<2xi32, strided<[1], offset: ?>>
    memref.copy %alloc, %subview_10 : memref<2xi32> to memref<2xi32, strided<[1], offset: ?>>
    %alloc_11 = memref.alloc() {alignment = 64 : i64} : memref<2x2xi32>
    linalg.map outs(%alloc_11 : memref<2x2xi32>)
      (%init: i32) {
        linalg.yield %arg0 : i32
      }
    %alloc_12 = memref.alloc() {alignment = 64 : i64} : memref<3xindex>
    linalg.map outs(%alloc_12 : memref<3xindex>)
      (%init: index) {
        %2 = linalg.index 0 : index
        linalg.yield %2 : index
      }
    return %alloc_6, %alloc_11, %alloc_12 : memref<?xi32>, memref<2x2xi32>, memref<3xindex>
  }
  func.func @reshape(%arg0: memref<2x4xf32, strided<[?, ?], offset: ?>>) -> (memref<2x2x2xf32>, memref<4x2xf32>, index) {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2x4xf32>
    memref.copy %arg0, %alloc : memref<2x4xf32, strided<[?, ?], offset: ?>> to memref<2x4xf32>
    %collapse_shape = memref.collapse_shape %alloc [[0, 1]] : memref<2x4xf32> into memref<8xf32>
    %expand_shape = memref.expand_shape %collapse_shape [[0, 1, 2]] output_shape [2, 2, 2] : memref<8xf32> into memref<2x2x2xf32>
    %0 = memref.get_global @__constant_2xindex : memref<2xindex>
    %alloc_0 = memref.alloc() {alignment = 64 : i64} : memref<2x4xf32>
    memref.copy %arg0, %alloc_0 : memref<2x4xf32, strided<[?, ?], offset: ?>> to memref<2x4xf32>
    %reshape = memref.reshape %alloc_0(%0) : (memref<2x4xf32>, memref<2xindex>) -> memref<4x2xf32>
    %cast = memref.cast %arg0 : memref<2x4xf32, strided<[?, ?], offset: ?>> to memref<*xf32>
    %1 = memref.rank %cast : memref<*xf32>
    return %expand_shape, %reshape, %1 : memref<2x2x2xf32>, memref<4x2xf32>, index
  }
  func.func @vectors(%arg0: memref<4xf32, strided<[?], offset: ?>>, %arg1: vector<4xf32>, %arg2: vector<4xi1>) -> (memref<4xf32>, vector<4xf32>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<[3, 2, 1, 0]> : vector<4xindex>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    memref.copy %arg0, %alloc : memref<4xf32, strided<[?], offset: ?>> to memref<4xf32>
    vector.mask %arg2 { vector.transfer_write %arg1, %alloc[%c0] : vector<4xf32>, memref<4xf32> } : vector<4xi1>
    %0 = vector.gather %arg0[%c0] [%cst], %arg2, %arg1 : memref<4xf32, strided<[?], offset: ?>>, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    vector.scatter %alloc[%c0] [%cst], %arg2, %0 : memref<4xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32>
    return %alloc, %0 : memref<4xf32>, vector<4xf32>
  }
  func.func @softmax(%arg0: memref<4xf32, strided<[?], offset: ?>>) -> memref<4xf32> {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    linalg.softmax dimension(0) ins(%arg0 : memref<4xf32, strided<[?], offset: ?>>) outs(%alloc : memref<4xf32>)
    return %alloc : memref<4xf32>
  }
}

