#map = affine_map<()[s0] -> (s0 * 6)>
#map1 = affine_map<()[s0, s1] -> (s0 + s1 * 2)>
#map2 = affine_map<()[s0, s1, s2] -> (s0 * 3 + s1 + s2 floordiv 4)>
#map3 = affine_map<()[s0, s1, s2] -> (s0 * 12 + s1 * 12 + s2)>
module {
  func.func @middle_rejoined(%arg0: index, %arg1: index) -> (index, index) {
    %0:3 = affine.delinearize_index %arg0 into (2, 12, 5) : index, index, index
    %1:2 = affine.delinearize_index %0#1 into (3, 4) : index, index
    %2 = affine.linearize_index [%arg1, %0#1] by (7, 12) : index
    return %2, %1#1 : index, index
  }
  func.func @whole_with_dynamic_size(%arg0: index, %arg1: index, %arg2: index) -> index {
    %0 = affine.apply #map()[%arg1]
    %1 = affine.linearize_index [%arg2, %arg0, %arg2] by (%0, 2) : index
    return %1 : index
  }
  func.func @gains_no_bound(%arg0: index, %arg1: index) -> index {
    %0:2 = affine.delinearize_index %arg0 into (8) : index, index
    %1 = affine.linearize_index [%0#0, %arg1] by (12, 16) : index
    return %1 : index
  }
  func.func @promise_stays_in_branch(%arg0: index, %arg1: i1) -> index {
    %0:2 = affine.delinearize_index %arg0 into (5) : index, index
    %1:2 = affine.delinearize_index %0#0 into (3) : index, index
    %2 = scf.if %arg1 -> (index) {
      %3 = affine.linearize_index disjoint [%arg0, %0#0] by (6) : index
      scf.yield %3 : index
    } else {
      scf.yield %1#0 : index
    }
    return %2 : index
  }
  func.func @summed_again(%arg0: index, %arg1: index) -> (index, index, index) {
    %0:3 = affine.delinearize_index %arg0 into (3, 4) : index, index, index
    %1 = affine.apply #map1()[%arg1, %arg0]
    %2 = affine.apply #map2()[%0#0, %0#1, %0#2]
    %3 = affine.apply #map3()[%0#0, %0#1, %0#2]
    return %1, %2, %3 : index, index, index
  }
}

