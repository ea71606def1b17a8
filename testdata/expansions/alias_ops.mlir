// RUN: pyopt %s --fold-memref-alias-ops
// EVAL: @elements([[1, 2, 3], [4, 5, 6]], 4) == 5
// EVAL: @every_other([1, 2, 3, 4]) == [1, 3]
func.func @elements(%m: memref<2x3xi32>, %i: index) -> i32 {
  %flat = memref.collapse_shape %m [[0, 1]] : memref<2x3xi32> into memref<6xi32>
  %x = memref.load %flat[%i] : memref<6xi32>
  return %x : i32
}

func.func @vectors(%m: memref<4x8xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = memref.subview %m[1, 0] [3, 8] [1, 1] : memref<4x8xf32> to memref<3x8xf32, strided<[8, 1], offset: 8>>
  %column = memref.subview %rows[0, 2] [3, 1] [1, 1]
    : memref<3x8xf32, strided<[8, 1], offset: 8>> to memref<3xf32, strided<[8], offset: 10>>
  %split = memref.expand_shape %m [[0], [1, 2]] output_shape [4, 2, 4] : memref<4x8xf32> into memref<4x2x4xf32>
  %v = vector.load %split[%c0, %c1, %c0] : memref<4x2x4xf32>, vector<3xf32>
  vector.transfer_write %v, %column[%c0] {in_bounds = [true]} : vector<3xf32>, memref<3xf32, strided<[8], offset: 10>>
  return
}

// A vector of the source would hold neighbours.
func.func @every_other(%m: memref<4xi32>) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %even = memref.subview %m[0] [2] [2] : memref<4xi32> to memref<2xi32, strided<[2]>>
  %v = vector.transfer_read %even[%c0], %pad {in_bounds = [true]} : memref<2xi32, strided<[2]>>, vector<2xi32>
  return %v : vector<2xi32>
}

// The source has elements where the view is padded.
func.func @past_the_end(%m: memref<8xi32>) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 0 : i32
  %split = memref.expand_shape %m [[0, 1]] output_shape [4, 2] : memref<8xi32> into memref<4x2xi32>
  %v = vector.transfer_read %split[%c0, %c1], %pad : memref<4x2xi32>, vector<2xi32>
  return %v : vector<2xi32>
}

func.func @nested(%m: memref<4x8xf32>, %row: index) -> memref<2xf32, strided<[1], offset: ?>> {
  %outer = memref.subview %m[%row, 2] [1, 4] [1, 1] : memref<4x8xf32> to memref<4xf32, strided<[1], offset: ?>>
  %inner = memref.subview %outer[1] [2] [1]
    : memref<4xf32, strided<[1], offset: ?>> to memref<2xf32, strided<[1], offset: ?>>
  return %inner : memref<2xf32, strided<[1], offset: ?>>
}

func.func @folds_on_the_side(%m: memref<8xf32>, %n: index) -> (memref<4xf32>, index) {
  %c0 = arith.constant 0 : index
  %start = memref.subview %m[0] [%n] [1] : memref<8xf32> to memref<?xf32, strided<[1]>>
  %size = memref.dim %start, %c0 : memref<?xf32, strided<[1]>>
  %half = memref.reinterpret_cast %start to offset: [0], sizes: [4], strides: [1]
    : memref<?xf32, strided<[1]>> to memref<4xf32>
  return %half, %size : memref<4xf32>, index
}
