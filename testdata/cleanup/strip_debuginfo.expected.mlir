#loc = loc(unknown)
module {
  func.func @located(%arg0: i32 loc(unknown)) -> i32 {
    %0 = arith.addi %arg0, %arg0 : i32 loc(#loc)
    cf.br ^bb1(%0 : i32) loc(#loc)
  ^bb1(%1: i32 loc(unknown)):  // pred: ^bb0
    return %1 : i32 loc(#loc)
  } loc(#loc)
} loc(#loc)

