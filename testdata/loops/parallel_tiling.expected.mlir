#map = affine_map<(d0, d1, d2) -> (d0, d1 - d2)>
module {
  func.func @ragged(%arg0: memref<6x8xi32>, %arg1: memref<6x8xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c6 = arith.constant 6 : index
    %c8 = arith.constant 8 : index
    %c0_0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c2_1 = arith.constant 2 : index
    %0 = arith.muli %c1, %c4 : index
    %1 = arith.muli %c2, %c2_1 : index
    scf.parallel (%arg2, %arg3) = (%c0, %c0) to (%c6, %c8) step (%0, %1) {
      %2 = affine.min #map(%0, %c6, %arg2)
      scf.parallel (%arg4, %arg5) = (%c0_0, %c0_0) to (%2, %1) step (%c1, %c2) {
        %3 = arith.addi %arg4, %arg2 : index
        %4 = arith.addi %arg5, %arg3 : index
        %5 = memref.load %arg0[%3, %4] : memref<6x8xi32>
        memref.store %5, %arg1[%3, %4] : memref<6x8xi32>
        scf.reduce 
      }
      scf.reduce 
    }
    return
  }
}

