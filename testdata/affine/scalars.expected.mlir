module {
  func.func @through_a_buffer(%arg0: i32) -> i32 {
    %0 = arith.muli %arg0, %arg0 : i32
    return %0 : i32
  }
  func.func @past_a_loop(%arg0: memref<8xi32>, %arg1: i32, %arg2: i32) -> (i32, i32) {
    %subview = memref.subview %arg0[1] [4] [2] : memref<8xi32> to memref<4xi32, strided<[2], offset: 1>>
    affine.store %arg1, %arg0[2] : memref<8xi32>
    affine.store %arg1, %arg0[3] : memref<8xi32>
    affine.for %arg3 = 0 to 4 {
      affine.store %arg2, %subview[%arg3] : memref<4xi32, strided<[2], offset: 1>>
    }
    %0 = affine.load %arg0[3] : memref<8xi32>
    return %arg1, %0 : i32, i32
  }
}

