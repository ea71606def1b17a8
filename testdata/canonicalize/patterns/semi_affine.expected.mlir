#map = affine_map<()[s0, s1, s2] -> (s0 * s1 + s0 mod s2 + s1 + s2 + (s0 + s1) mod s2)>
#map1 = affine_map<()[s0] -> (s0 + 1)>
#map2 = affine_map<()[s0, s1] -> ((s0 - s0 mod s1) floordiv s1)>
#map3 = affine_map<()[s0] -> ((s0 floordiv 2 + (s0 * 3) floordiv 4) floordiv s0)>
#map4 = affine_map<()[s0, s1] -> (s0 * 64 + s1 mod 8)>
module {
  func.func @terms_follow_their_inputs(%arg0: index, %arg1: index, %arg2: index) -> index {
    %0 = affine.apply #map()[%arg0, %arg1, %arg2]
    return %0 : index
  }
  func.func @divisor_is_a_factor(%arg0: index, %arg1: index) -> (index, index, index, index) {
    %c0 = arith.constant 0 : index
    %0 = affine.apply #map1()[%arg0]
    return %c0, %0, %c0, %arg0 : index, index, index, index
  }
  func.func @quotients_stay(%arg0: index, %arg1: index) -> (index, index) {
    %0 = affine.apply #map2()[%arg0, %arg1]
    %1 = affine.apply #map3()[%arg1]
    return %0, %1 : index, index
  }
  func.func @last_terms_are_a_remainder(%arg0: index, %arg1: index) -> index {
    %0 = affine.apply #map4()[%arg0, %arg1]
    return %0 : index
  }
  func.func @by_zero(%arg0: i1, %arg1: index) -> index {
    return %arg1 : index
  }
}

