// RUN: pyopt %s --canonicalize
!row = memref<8xf32>
!any = memref<?xf32>
func.func @allocations(%m: !row, %x: f32) -> f32 {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %unread = memref.alloc() : !row
  memref.store %x, %unread[%c1] : !row
  memref.dealloc %unread : !row
  %copy = memref.alloc(%c8) : !any
  memref.copy %m, %copy : !row to !any
  memref.copy %m, %m : !row to !row
  %0 = memref.alloca_scope -> f32 {
    %item = memref.load %copy[%c1] : !any
    memref.alloca_scope.return %item : f32
  }
  memref.dealloc %copy : !any
  return %0 : f32
}

func.func @reshapes(%m: !row, %cube: memref<2x2x2xf32>) -> (f32, f32, f32) {
  %c1 = arith.constant 1 : index
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, 4] : !row into memref<2x4xf32>
  %1 = memref.expand_shape %0 [[0], [1, 2]] output_shape [2, 2, 2] : memref<2x4xf32> into memref<2x2x2xf32>
  %2 = memref.collapse_shape %cube [[0], [1, 2]] : memref<2x2x2xf32> into memref<2x4xf32>
  %3 = memref.collapse_shape %2 [[0, 1]] : memref<2x4xf32> into !row
  %4 = memref.cast %cube : memref<2x2x2xf32> to memref<?x2x2xf32>
  %5 = memref.collapse_shape %4 [[0, 1, 2]] : memref<?x2x2xf32> into !any
  %x = memref.load %1[%c1, %c1, %c1] : memref<2x2x2xf32>
  %y = memref.load %3[%c1] : !row
  %z = memref.load %5[%c1] : !any
  return %x, %y, %z : f32, f32, f32
}

func.func @metadata(%m: !row) -> (index, f32) {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m : !row -> memref<f32>, index, index, index
  %0 = memref.cast %m : !row to !any
  %1 = memref.reinterpret_cast %0 to offset: [0], sizes: [%c4], strides: [2] : !any to memref<?xf32, strided<[2]>>
  %x = memref.load %1[%c1] : memref<?xf32, strided<[2]>>
  return %size, %x : index, f32
}

func.func @subviews(%m: !row) -> (f32, f32, f32) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = memref.subview %m[%c2] [4] [1] : !row to memref<4xf32, strided<[1], offset: ?>>
  %1 = memref.cast %m : !row to !any
  %2 = memref.subview %1[3] [4] [1] : !any to memref<4xf32, strided<[1], offset: 3>>
  %3 = memref.subview %m[0] [8] [1] : !row to memref<8xf32, strided<[1]>>
  %x = memref.load %0[%c1] : memref<4xf32, strided<[1], offset: ?>>
  %y = memref.load %2[%c1] : memref<4xf32, strided<[1], offset: 3>>
  %z = memref.load %3[%c1] : memref<8xf32, strided<[1]>>
  return %x, %y, %z : f32, f32, f32
}

func.func @views(%m: !row) -> f32 {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %bytes = memref.alloc() : memref<32xi8>
  %0 = memref.cast %bytes : memref<32xi8> to memref<?xi8>
  %1 = memref.view %0[%c0][%c8] : memref<?xi8> to !any
  memref.copy %m, %1 : !row to !any
  %x = memref.load %1[%c0] : !any
  memref.dealloc %bytes : memref<32xi8>
  return %x : f32
}

func.func @expansion_of_cast(%m: memref<6x2xi32>) -> i32 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = memref.cast %m : memref<6x2xi32> to memref<?x2xi32>
  %1 = memref.expand_shape %0 [[0, 1], [2]] output_shape [%c2, 3, 2] : memref<?x2xi32> into memref<?x3x2xi32>
  %2 = memref.load %1[%c1, %c2, %c1] : memref<?x3x2xi32>
  return %2 : i32
}

func.func @there_and_back(%m: memref<4xi32, strided<[1]>>) -> memref<4xi32> {
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, 2] : memref<4xi32, strided<[1]>> into memref<2x2xi32>
  %1 = memref.collapse_shape %0 [[0, 1]] : memref<2x2xi32> into memref<4xi32>
  return %1 : memref<4xi32>
}
