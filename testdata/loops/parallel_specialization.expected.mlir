#map = affine_map<()[s0] -> (8, s0, 4)>
module {
  func.func @with_a_reduction(%arg0: index) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = affine.min #map()[%arg0]
    %c4 = arith.constant 4 : index
    %1 = arith.cmpi eq, %0, %c4 : index
    %2 = scf.if %1 -> (index) {
      %3 = scf.parallel (%arg1) = (%c0) to (%c4) step (%c1) init (%c0) -> index {
        scf.reduce(%arg1 : index) {
        ^bb0(%arg2: index, %arg3: index):
          %4 = arith.addi %arg2, %arg3 : index
          scf.reduce.return %4 : index
        }
      }
      scf.yield %3 : index
    } else {
      %3 = scf.parallel (%arg1) = (%c0) to (%0) step (%c1) init (%c0) -> index {
        scf.reduce(%arg1 : index) {
        ^bb0(%arg2: index, %arg3: index):
          %4 = arith.addi %arg2, %arg3 : index
          scf.reduce.return %4 : index
        }
      }
      scf.yield %3 : index
    }
    return %2 : index
  }
}

