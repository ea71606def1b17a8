#map = affine_map<()[s0] -> (s0 mod 8)>
#map1 = affine_map<()[s0] -> (s0 + 1)>
#map2 = affine_map<()[s0, s1] -> (s1, s0)>
#map3 = affine_map<()[s0, s1] -> (4, s1, s0)>
#map4 = affine_map<()[s0] -> (7, s0 + 2)>
#map5 = affine_map<()[s0] -> (s0 mod 6)>
#map6 = affine_map<()[s0] -> (s0 mod 4)>
#map7 = affine_map<()[s0] -> (s0 mod 5)>
#map8 = affine_map<()[s0] -> (s0 mod 12)>
#set = affine_set<(d0) : (d0 - 3 >= 0)>
module {
  func.func @bounds_and_conditions(%arg0: memref<16xi32>, %arg1: index, %arg2: i32) {
    affine.for %arg3 = 2 to #map()[%arg1] {
      affine.if #set(%arg3) {
        affine.store %arg2, %arg0[%arg3] : memref<16xi32>
      }
    }
    affine.parallel (%arg3) = (0) to (symbol(%arg1) mod 8) {
      affine.store %arg2, %arg0[%arg3 + 8] : memref<16xi32>
    }
    affine.store %arg2, %arg0[15] : memref<16xi32>
    return
  }
  func.func @extremes(%arg0: index, %arg1: index) -> (index, index, index, index) {
    %0 = affine.apply #map1()[%arg0]
    %1 = affine.max #map2()[%arg0, %arg1]
    %2 = affine.min #map3()[%arg1, %arg0]
    %3 = affine.max #map4()[%arg1]
    return %0, %1, %2, %3 : index, index, index, index
  }
  func.func @common_tail(%arg0: index, %arg1: index) -> (index, index, index) {
    %0 = affine.apply #map5()[%arg0]
    %1 = affine.apply #map6()[%arg1]
    %2:2 = affine.delinearize_index %0 into (2, 3) : index, index
    return %2#0, %2#1, %1 : index, index, index
  }
  func.func @last_index_splits(%arg0: index, %arg1: index) -> (index, index, index) {
    %0 = affine.apply #map7()[%arg0]
    %1 = affine.apply #map5()[%arg1]
    %2:2 = affine.delinearize_index %1 into (2, 3) : index, index
    return %0, %2#0, %2#1 : index, index, index
  }
  func.func @round_trip(%arg0: index) -> index {
    %0 = affine.apply #map8()[%arg0]
    return %0 : index
  }
  func.func @units_and_zeros(%arg0: index, %arg1: index) -> (index, index, index, index, index) {
    %c0 = arith.constant 0 : index
    %0 = affine.apply #map8()[%arg0]
    %1 = affine.apply #map6()[%arg1]
    %2:2 = affine.delinearize_index %0 into (3, 4) : index, index
    %3 = affine.linearize_index [%0, %1] by (12, 4) : index
    %4 = affine.linearize_index [%1, %0] by (4, 12) : index
    return %2#0, %c0, %2#1, %3, %4 : index, index, index, index, index
  }
}

