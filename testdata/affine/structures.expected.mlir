#set = affine_set<(d0) : (d0 - 2 >= 0)>
module {
  func.func @sets(%arg0: memref<8xi32>, %arg1: i32) {
    affine.for %arg2 = 0 to 8 {
      affine.if #set(%arg2) {
        affine.store %arg1, %arg0[%arg2] : memref<8xi32>
      }
    }
    return
  }
}

