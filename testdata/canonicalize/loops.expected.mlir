#map = affine_map<(d0, d1) -> (d0 + d1 - (d0 floordiv 8) * 7)>
module {
  func.func @runs_once(%arg0: index) -> index {
    %c3 = arith.constant 3 : index
    %0 = arith.addi %arg0, %c3 : index
    return %0 : index
  }
  func.func @carries_too_much(%arg0: index, %arg1: index) -> (index, index, index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg2 = %c0 to %arg0 step %c1 iter_args(%arg3 = %arg1) -> (index) {
      %1 = arith.addi %arg3, %arg2 : index
      scf.yield %1 : index
    }
    return %0, %arg1, %0 : index, index, index
  }
  func.func @merges_branches(%arg0: i1, %arg1: i32) -> (i32, i32) {
    %0:2 = scf.if %arg0 -> (i32, i32) {
      %1 = arith.muli %arg1, %arg1 : i32
      %2 = arith.addi %1, %arg1 : i32
      scf.yield %1, %2 : i32, i32
    } else {
      scf.yield %arg1, %arg1 : i32, i32
    }
    return %0#0, %0#1 : i32, i32
  }
  func.func @tile_arithmetic() -> index {
    %c0 = arith.constant 0 : index
    %0 = affine.for %arg0 = 0 to 64 step 8 iter_args(%arg1 = %c0) -> (index) {
      %1 = affine.for %arg2 = 0 to 8 iter_args(%arg3 = %arg1) -> (index) {
        %2 = affine.apply #map(%arg0, %arg2)
        %3 = arith.addi %arg3, %2 : index
        affine.yield %3 : index
      }
      affine.yield %1 : index
    }
    return %0 : index
  }
}

