module {
  func.func @sum(%arg0: memref<4xi32>, %arg1: i32) -> i32 {
    %0 = affine.parallel (%arg2) = (0) to (4) reduce ("addi") -> (i32) {
      %2 = affine.load %arg0[%arg2] : memref<4xi32>
      affine.yield %2 : i32
    }
    %1 = arith.addi %arg1, %0 : i32
    return %1 : i32
  }
  func.func @rows(%arg0: memref<4x4xi32>) {
    %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<4x4xi32> into memref<16xi32>
    affine.for %arg1 = 1 to 4 {
      affine.parallel (%arg2) = (0) to (4) {
        %0 = affine.load %collapse_shape[%arg1 * 4 + %arg2 - 4] : memref<16xi32>
        affine.store %0, %arg0[%arg1, %arg2] : memref<4x4xi32>
      }
    }
    return
  }
}

