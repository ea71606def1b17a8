#map = affine_map<(d0) -> (d0 + 1)>
#set = affine_set<(d0) : (d0 - 1 >= 0)>
module {
  func.func @shifted(%arg0: memref<8xi32>, %arg1: memref<7xi32>) {
    %alloc = memref.alloc() : memref<1xi32>
    %alloca = memref.alloca() : memref<8xi32>
    affine.for %arg2 = 0 to 7 {
      %0 = affine.apply #map(%arg2)
      %1 = affine.load %arg0[%0] : memref<8xi32>
      %2 = arith.muli %1, %1 : i32
      affine.store %2, %alloc[0] : memref<1xi32>
      %3 = affine.load %alloc[0] : memref<1xi32>
      affine.store %3, %arg1[%arg2] : memref<7xi32>
    }
    memref.dealloc %alloc : memref<1xi32>
    return
  }
  func.func @siblings(%arg0: memref<4xi32>, %arg1: memref<4xi32>, %arg2: memref<4xi32>) {
    affine.for %arg3 = 0 to 4 {
      %0 = affine.load %arg0[%arg3] : memref<4xi32>
      affine.store %0, %arg1[%arg3] : memref<4xi32>
      %1 = affine.load %arg0[%arg3] : memref<4xi32>
      affine.store %1, %arg2[-%arg3 + 3] : memref<4xi32>
    }
    return
  }
  func.func @overwrites_the_input(%arg0: memref<5xi32>, %arg1: memref<4xi32>) {
    affine.for %arg2 = 0 to 4 {
      %0 = affine.load %arg0[%arg2] : memref<5xi32>
      affine.store %0, %arg1[%arg2] : memref<4xi32>
    }
    affine.for %arg2 = 0 to 4 {
      %0 = affine.load %arg1[%arg2] : memref<4xi32>
      affine.store %0, %arg0[%arg2 + 1] : memref<5xi32>
    }
    return
  }
  func.func @buffer_of_each_row(%arg0: memref<3x3xi32>, %arg1: memref<3x3xi32>, %arg2: memref<3x3xi32>) {
    affine.for %arg3 = 0 to 3 {
      %alloca = memref.alloca() : memref<4xi32>
      affine.for %arg4 = 0 to 3 {
        %0 = affine.load %arg0[%arg3, %arg4] : memref<3x3xi32>
        affine.store %0, %alloca[%arg4 + 1] : memref<4xi32>
        affine.if #set(%arg4) {
          %2 = affine.load %alloca[%arg4] : memref<4xi32>
          %3 = arith.addi %2, %0 : i32
          affine.store %3, %alloca[%arg4 + 1] : memref<4xi32>
        }
        %1 = affine.load %alloca[%arg4 + 1] : memref<4xi32>
        affine.store %1, %arg1[%arg3, %arg4] : memref<3x3xi32>
      }
      affine.for %arg4 = 0 to 3 {
        %0 = affine.load %arg1[%arg3, %arg4] : memref<3x3xi32>
        affine.store %0, %arg2[%arg3, %arg4] : memref<3x3xi32>
      }
    }
    return
  }
  func.func @within_a_loop(%arg0: memref<3x4xi32>) {
    %alloca = memref.alloca() : memref<4xi32>
    affine.for %arg1 = 0 to 3 {
      %alloc = memref.alloc() : memref<1xi32>
      affine.for %arg2 = 0 to 4 {
        %0 = affine.load %arg0[%arg1, %arg2] : memref<3x4xi32>
        affine.store %0, %alloc[0] : memref<1xi32>
        %1 = affine.load %alloc[0] : memref<1xi32>
        %2 = arith.muli %1, %1 : i32
        affine.store %2, %arg0[%arg1, %arg2] : memref<3x4xi32>
      }
      memref.dealloc %alloc : memref<1xi32>
    }
    return
  }
}

