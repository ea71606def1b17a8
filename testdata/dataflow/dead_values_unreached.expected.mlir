module {
  func.func private @never_called() {
    return
  }
  func.func @main(%arg0: i32) -> i32 {
    %true = arith.constant true
    %0 = arith.addi %arg0, %arg0 : i32
    cf.cond_br %true, ^bb3(%0 : i32), ^bb1
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // no predecessors
    %1 = ub.poison : i32
    cf.br ^bb3(%1 : i32)
  ^bb3(%2: i32):  // 2 preds: ^bb0, ^bb2
    return %2 : i32
  }
}

