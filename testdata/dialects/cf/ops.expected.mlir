module {
  func.func @branches(%arg0: i1, %arg1: i8) -> i8 {
    cf.assert %arg0, "must go"
    cf.cond_br %arg0 weights([3, 1]), ^bb1, ^bb4(%arg1 : i8)
  ^bb1:  // pred: ^bb0
    cf.switch %arg1 : i8, [
      default: ^bb2,
      255: ^bb4(%arg1 : i8),
      3: ^bb3
    ]
  ^bb2:  // pred: ^bb1
    cf.switch %arg1 : i8, [
      default: ^bb4(%arg1 : i8)]
  ^bb3:  // pred: ^bb1
    cf.br ^bb4(%arg1 : i8)
  ^bb4(%0: i8):  // 4 preds: ^bb0, ^bb1, ^bb2, ^bb3
    return %0 : i8
  }
}

