module {
  func.func @steps_from_below_zero() -> i64 {
    %c-3 = arith.constant -3 : index
    %c6 = arith.constant 6 : index
    %c2 = arith.constant 2 : index
    %c0_i64 = arith.constant 0 : i64
    %alloca = memref.alloca() : memref<i64>
    memref.store %c0_i64, %alloca[] : memref<i64>
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %0 = arith.muli %c2, %c4 : index
    scf.parallel (%arg0) = (%c-3) to (%c6) step (%0) {
      scf.parallel (%arg1) = (%c0) to (%0) step (%c2) {
        %2 = arith.addi %arg1, %arg0 : index
        %3 = arith.cmpi slt, %2, %c6 : index
        scf.if %3 {
          %4 = arith.index_cast %2 : index to i64
          %5 = arith.muli %4, %4 : i64
          %6 = memref.atomic_rmw addi %5, %alloca[] : (i64, memref<i64>) -> i64
        }
        scf.reduce 
      }
      scf.reduce 
    }
    %1 = memref.load %alloca[] : memref<i64>
    return %1 : i64
  }
}

