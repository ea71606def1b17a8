#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @elements(%arg0: memref<2x3xi32>, %arg1: index) -> i32 {
    %0:2 = affine.delinearize_index %arg1 into (2, 3) : index, index
    %1 = memref.load %arg0[%0#0, %0#1] : memref<2x3xi32>
    return %1 : i32
  }
  func.func @vectors(%arg0: memref<4x8xf32>) {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %0 = vector.load %arg0[%c0, %c4] : memref<4x8xf32>, vector<3xf32>
    vector.transfer_write %0, %arg0[%c1, %c2] {in_bounds = [true], permutation_map = #map} : vector<3xf32>, memref<4x8xf32>
    return
  }
  func.func @every_other(%arg0: memref<4xi32>) -> vector<2xi32> {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %subview = memref.subview %arg0[0] [2] [2] : memref<4xi32> to memref<2xi32, strided<[2]>>
    %0 = vector.transfer_read %subview[%c0], %c0_i32 {in_bounds = [true]} : memref<2xi32, strided<[2]>>, vector<2xi32>
    return %0 : vector<2xi32>
  }
  func.func @past_the_end(%arg0: memref<8xi32>) -> vector<2xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [4, 2] : memref<8xi32> into memref<4x2xi32>
    %0 = vector.transfer_read %expand_shape[%c0, %c1], %c0_i32 : memref<4x2xi32>, vector<2xi32>
    return %0 : vector<2xi32>
  }
  func.func @nested(%arg0: memref<4x8xf32>, %arg1: index) -> memref<2xf32, strided<[1], offset: ?>> {
    %subview = memref.subview %arg0[%arg1, 3] [1, 2] [1, 1] : memref<4x8xf32> to memref<2xf32, strided<[1], offset: ?>>
    return %subview : memref<2xf32, strided<[1], offset: ?>>
  }
  func.func @folds_on_the_side(%arg0: memref<8xf32>, %arg1: index) -> (memref<4xf32>, index) {
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [4], strides: [1] : memref<8xf32> to memref<4xf32>
    return %reinterpret_cast, %arg1 : memref<4xf32>, index
  }
}

