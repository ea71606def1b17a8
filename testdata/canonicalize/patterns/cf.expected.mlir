module {
  func.func @known_ways(%arg0: i32, %arg1: i32, %arg2: i1) -> i32 {
    %0 = arith.addi %arg0, %arg1 : i32
    %1 = arith.muli %0, %arg1 : i32
    return %1 : i32
  }
  func.func @chain(%arg0: i32) -> i32 {
    %0 = arith.muli %arg0, %arg0 : i32
    %1 = arith.muli %0, %arg0 : i32
    %2 = arith.muli %1, %arg0 : i32
    return %2 : i32
  }
  func.func @one_successor(%arg0: i1, %arg1: i32, %arg2: i32) -> i32 {
    %0 = arith.select %arg0, %arg1, %arg2 : i32
    %1 = arith.muli %0, %arg1 : i32
    return %1 : i32
  }
  func.func @known_condition(%arg0: i1, %arg1: i32, %arg2: i32) -> i32 {
    cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : i32)
  ^bb1:  // pred: ^bb0
    %0 = arith.muli %arg1, %arg1 : i32
    cf.br ^bb2(%0 : i32)
  ^bb2(%1: i32):  // 2 preds: ^bb0, ^bb1
    %2 = arith.select %arg0, %1, %arg2 : i32
    return %2 : i32
  }
  func.func @never_taken(%arg0: i1, %arg1: i32) -> i32 {
    return %arg1 : i32
  }
  func.func @switches(%arg0: i32, %arg1: i32) -> i32 {
    cf.switch %arg0 : i32, [
      default: ^bb3,
      4294967295: ^bb1,
      2: ^bb2
    ]
  ^bb1:  // pred: ^bb0
    %0 = arith.muli %arg1, %arg1 : i32
    cf.br ^bb4(%0 : i32)
  ^bb2:  // pred: ^bb0
    %1 = arith.addi %arg1, %arg1 : i32
    cf.br ^bb4(%1 : i32)
  ^bb3:  // pred: ^bb0
    %2 = arith.subi %arg1, %arg0 : i32
    cf.switch %arg0 : i32, [
      default: ^bb4(%arg1 : i32),
      3: ^bb4(%2 : i32)
    ]
  ^bb4(%3: i32):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb3
    return %3 : i32
  }
}

