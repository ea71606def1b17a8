module {
  func.func @on_buffers(%arg0: memref<4x6xindex>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c6 = arith.constant 6 : index
    %c1_0 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    scf.parallel (%arg1, %arg2) = (%c0, %c1) to (%c4, %c6) step (%c1_0, %c2) {
      %0 = arith.addi %arg1, %arg2 : index
      memref.store %0, %arg0[%arg1, %arg2] : memref<4x6xindex>
      scf.reduce 
    }
    return
  }
}

