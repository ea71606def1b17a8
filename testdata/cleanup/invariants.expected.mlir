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
}

