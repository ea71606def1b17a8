module {
  func.func @guarded(%arg0: tensor<2xindex>, %arg1: index, %arg2: index) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = arith.muli %arg2, %arg2 : index
    %1 = scf.for %arg3 = %c0 to %arg1 step %c1 iter_args(%arg4 = %c0) -> (index) {
      %extracted = tensor.extract %arg0[%arg2] : tensor<2xindex>
      %2 = arith.addi %0, %extracted : index
      %3 = arith.addi %arg4, %2 : index
      scf.yield %3 : index
    }
    return %1 : index
  }
  func.func @levels(%arg0: tensor<2xindex>, %arg1: index, %arg2: index, %arg3: i1, %arg4: memref<index>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %0 = arith.addi %arg1, %c1 : index
    %1 = arith.addi %0, %0 : index
    %2 = scf.for %arg5 = %c0 to %c3 step %c1 iter_args(%arg6 = %c0) -> (index) {
      %3 = arith.addi %arg6, %1 : index
      scf.yield %3 : index
    }
    scf.for %arg5 = %c0 to %arg1 step %c1 {
      %3 = arith.addi %0, %arg5 : index
      %extracted = tensor.extract %arg0[%arg2] : tensor<2xindex>
      %4 = arith.divui %0, %arg1 : index
      scf.for %arg6 = %c0 to %c3 step %c1 {
        scf.if %arg3 {
          %5 = arith.addi %2, %3 : index
          scf.for %arg7 = %c0 to %c3 step %c1 {
            memref.store %5, %arg4[] : memref<index>
          }
        }
      }
    }
    return
  }
}

