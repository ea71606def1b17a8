#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 4)>
#map2 = affine_map<(d0) -> (d0 + 3)>
#map3 = affine_map<(d0) -> (d0 + 3, 7)>
#set = affine_set<(d0) : (-d0 + 4 >= 0)>
#set1 = affine_set<() : (0 == 0)>
module {
  func.func @ragged(%arg0: memref<8x7xi32>, %arg1: memref<8x7xi32>) {
    affine.for %arg2 = 0 to 8 step 4 {
      affine.for %arg3 = 0 to 7 step 3 {
        affine.if #set(%arg3) {
          affine.for %arg4 = #map(%arg2) to #map1(%arg2) {
            affine.for %arg5 = #map(%arg3) to #map2(%arg3) {
              %0 = affine.load %arg0[%arg4, %arg5] : memref<8x7xi32>
              affine.store %0, %arg1[%arg4, %arg5] : memref<8x7xi32>
            }
          }
        } else {
          affine.for %arg4 = #map(%arg2) to #map1(%arg2) {
            affine.for %arg5 = #map(%arg3) to min #map3(%arg3) {
              %0 = affine.load %arg0[%arg4, %arg5] : memref<8x7xi32>
              affine.store %0, %arg1[%arg4, %arg5] : memref<8x7xi32>
            }
          }
        }
      }
    }
    return
  }
  func.func @skewed_through_a_view(%arg0: memref<9x9xi32>) {
    %subview = memref.subview %arg0[1, 0] [8, 8] [1, 1] : memref<9x9xi32> to memref<8x8xi32, strided<[9, 1], offset: 9>>
    affine.for %arg1 = 0 to 8 step 4 {
      affine.if #set1() {
        affine.for %arg2 = #map(%arg1) to #map1(%arg1) {
          affine.for %arg3 = 0 to 8 {
            %0 = affine.load %subview[%arg2, %arg3] : memref<8x8xi32, strided<[9, 1], offset: 9>>
            affine.store %0, %arg0[%arg2, %arg3 + 1] : memref<9x9xi32>
          }
        }
      } else {
        affine.for %arg2 = #map(%arg1) to #map1(%arg1) {
          affine.for %arg3 = 0 to 8 {
            %0 = affine.load %subview[%arg2, %arg3] : memref<8x8xi32, strided<[9, 1], offset: 9>>
            affine.store %0, %arg0[%arg2, %arg3 + 1] : memref<9x9xi32>
          }
        }
      }
    }
    return
  }
}

