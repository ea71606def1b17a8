module {
  func.func @main(%arg0: i1, %arg1: i32) -> i32 {
    %0:2 = scf.if %arg0 -> (i32, i32) {
      %1 = arith.addi %arg1, %arg1 : i32
      %2 = ub.poison : i32
      scf.yield %1, %2 : i32, i32
    } else {
      %1 = ub.poison : i32
      scf.yield %arg1, %1 : i32, i32
    }
    return %0#0 : i32
  }
}

