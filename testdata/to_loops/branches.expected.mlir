module {
  func.func @sum_of_odd(%arg0: index) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    cf.br ^bb1(%c0, %c0 : index, index)
  ^bb1(%0: index, %1: index):  // 2 preds: ^bb0, ^bb6
    %2 = arith.cmpi slt, %0, %arg0 : index
    cf.cond_br %2, ^bb2, ^bb7
  ^bb2:  // pred: ^bb1
    %3 = arith.index_cast %0 : index to i1
    cf.cond_br %3, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %4 = arith.addi %1, %0 : index
    cf.br ^bb5(%4 : index)
  ^bb4:  // pred: ^bb2
    cf.br ^bb5(%1 : index)
  ^bb5(%5: index):  // 2 preds: ^bb3, ^bb4
    cf.br ^bb6
  ^bb6:  // pred: ^bb5
    %6 = arith.addi %0, %c1 : index
    cf.br ^bb1(%6, %5 : index, index)
  ^bb7:  // pred: ^bb1
    return %1 : index
  }
  func.func @step_would_wrap(%arg0: i8) -> i8 {
    %c0_i8 = arith.constant 0 : i8
    %c1_i8 = arith.constant 1 : i8
    %c100_i8 = arith.constant 100 : i8
    cf.br ^bb1(%c0_i8, %c0_i8 : i8, i8)
  ^bb1(%0: i8, %1: i8):  // 2 preds: ^bb0, ^bb2
    %2 = arith.cmpi slt, %0, %arg0 : i8
    cf.cond_br %2, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %3 = arith.addi %1, %c1_i8 : i8
    %4 = arith.addi %0, %c100_i8 : i8
    %5 = arith.subi %arg0, %0 : i8
    %6 = arith.cmpi ule, %5, %c100_i8 : i8
    %7 = arith.select %6, %arg0, %4 : i8
    cf.br ^bb1(%7, %3 : i8, i8)
  ^bb3:  // pred: ^bb1
    return %1 : i8
  }
  func.func @next_power(%arg0: i8) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.extsi %arg0 : i8 to i32
    cf.br ^bb1(%c1_i32 : i32)
  ^bb1(%1: i32):  // 2 preds: ^bb0, ^bb2
    %2 = arith.cmpi slt, %1, %0 : i32
    cf.cond_br %2, ^bb2(%1 : i32), ^bb3
  ^bb2(%3: i32):  // pred: ^bb1
    %4 = arith.addi %3, %3 : i32
    cf.br ^bb1(%4 : i32)
  ^bb3:  // pred: ^bb1
    return %1 : i32
  }
  func.func @do_while(%arg0: i8) -> i8 {
    %c7_i8 = arith.constant 7 : i8
    %c1_i8 = arith.constant 1 : i8
    cf.br ^bb1(%arg0 : i8)
  ^bb1(%0: i8):  // 2 preds: ^bb0, ^bb1
    %1 = arith.shrui %0, %c1_i8 : i8
    %2 = arith.cmpi ugt, %1, %c7_i8 : i8
    cf.cond_br %2, ^bb1(%1 : i8), ^bb2
  ^bb2:  // pred: ^bb1
    return %1 : i8
  }
  func.func @switch(%arg0: index) -> i32 {
    %0 = arith.index_cast %arg0 : index to i64
    cf.switch %0 : i64, [
      default: ^bb5,
      2: ^bb1
    ]
  ^bb1:  // pred: ^bb0
    cf.br ^bb2
  ^bb2:  // pred: ^bb1
    %c20_i32 = arith.constant 20 : i32
    cf.br ^bb3
  ^bb3:  // pred: ^bb2
    cf.br ^bb4(%c20_i32 : i32)
  ^bb4(%1: i32):  // pred: ^bb3
    cf.br ^bb6(%1 : i32)
  ^bb5:  // pred: ^bb0
    %c0_i32 = arith.constant 0 : i32
    cf.br ^bb6(%c0_i32 : i32)
  ^bb6(%2: i32):  // 2 preds: ^bb4, ^bb5
    return %2 : i32
  }
  func.func @reduce() -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    cf.br ^bb1(%c0, %c0 : index, index)
  ^bb1(%0: index, %1: index):  // 2 preds: ^bb0, ^bb5
    %2 = arith.cmpi slt, %0, %c3 : index
    cf.cond_br %2, ^bb2, ^bb6
  ^bb2:  // pred: ^bb1
    cf.br ^bb3(%c0, %1 : index, index)
  ^bb3(%3: index, %4: index):  // 2 preds: ^bb2, ^bb4
    %5 = arith.cmpi slt, %3, %c3 : index
    cf.cond_br %5, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %6 = arith.muli %0, %3 : index
    %7 = arith.addi %4, %6 : index
    %8 = arith.addi %3, %c1 : index
    cf.br ^bb3(%8, %7 : index, index)
  ^bb5:  // pred: ^bb3
    %9 = arith.addi %0, %c1 : index
    cf.br ^bb1(%9, %4 : index, index)
  ^bb6:  // pred: ^bb1
    return %1 : index
  }
}

