module {
  func.func @allocations(%arg0: memref<8xf32>, %arg1: f32) -> f32 {
    %c1 = arith.constant 1 : index
    %alloc = memref.alloc() : memref<8xf32>
    memref.copy %arg0, %alloc : memref<8xf32> to memref<8xf32>
    %0 = memref.load %alloc[%c1] : memref<8xf32>
    memref.dealloc %alloc : memref<8xf32>
    return %0 : f32
  }
  func.func @reshapes(%arg0: memref<8xf32>, %arg1: memref<2x2x2xf32>) -> (f32, f32, f32) {
    %c1 = arith.constant 1 : index
    %expand_shape = memref.expand_shape %arg0 [[0, 1, 2]] output_shape [2, 2, 2] : memref<8xf32> into memref<2x2x2xf32>
    %collapse_shape = memref.collapse_shape %arg1 [[0, 1, 2]] : memref<2x2x2xf32> into memref<8xf32>
    %collapse_shape_0 = memref.collapse_shape %arg1 [[0, 1, 2]] : memref<2x2x2xf32> into memref<8xf32>
    %0 = memref.load %expand_shape[%c1, %c1, %c1] : memref<2x2x2xf32>
    %1 = memref.load %collapse_shape[%c1] : memref<8xf32>
    %2 = memref.load %collapse_shape_0[%c1] : memref<8xf32>
    return %0, %1, %2 : f32, f32, f32
  }
  func.func @metadata(%arg0: memref<8xf32>) -> (index, f32) {
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [4], strides: [2] : memref<8xf32> to memref<4xf32, strided<[2]>>
    %0 = memref.load %reinterpret_cast[%c1] : memref<4xf32, strided<[2]>>
    return %c8, %0 : index, f32
  }
  func.func @subviews(%arg0: memref<8xf32>) -> (f32, f32, f32) {
    %c1 = arith.constant 1 : index
    %subview = memref.subview %arg0[2] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1], offset: 2>>
    %subview_0 = memref.subview %arg0[3] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1], offset: 3>>
    %0 = memref.load %subview[%c1] : memref<4xf32, strided<[1], offset: 2>>
    %1 = memref.load %subview_0[%c1] : memref<4xf32, strided<[1], offset: 3>>
    %2 = memref.load %arg0[%c1] : memref<8xf32>
    return %0, %1, %2 : f32, f32, f32
  }
  func.func @views(%arg0: memref<8xf32>) -> f32 {
    %c0 = arith.constant 0 : index
    %alloc = memref.alloc() : memref<32xi8>
    %view = memref.view %alloc[%c0][] : memref<32xi8> to memref<8xf32>
    memref.copy %arg0, %view : memref<8xf32> to memref<8xf32>
    %0 = memref.load %view[%c0] : memref<8xf32>
    memref.dealloc %alloc : memref<32xi8>
    return %0 : f32
  }
  func.func @expansion_of_cast(%arg0: memref<6x2xi32>) -> i32 {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %expand_shape = memref.expand_shape %arg0 [[0, 1], [2]] output_shape [2, 3, 2] : memref<6x2xi32> into memref<2x3x2xi32>
    %0 = memref.load %expand_shape[%c1, %c2, %c1] : memref<2x3x2xi32>
    return %0 : i32
  }
  func.func @there_and_back(%arg0: memref<4xi32, strided<[1]>>) -> memref<4xi32> {
    %cast = memref.cast %arg0 : memref<4xi32, strided<[1]>> to memref<4xi32>
    return %cast : memref<4xi32>
  }
}

