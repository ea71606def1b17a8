module {
  func.func private @twice(%arg0: i32 {test.b}, %arg1: i1) -> i32 {
    %false = arith.constant false
    scf.if %arg1 {
      %1 = func.call @twice(%arg0, %false) : (i32, i1) -> i32
    }
    %0 = arith.addi %arg0, %arg0 : i32
    return %0 : i32
  }
  func.func @signatures(%arg0: i32, %arg1: i32) -> i32 {
    %0 = arith.cmpi slt, %arg0, %arg1 : i32
    %1 = call @twice(%arg0, %0) : (i32, i1) -> i32
    return %1 : i32
  }
  func.func @carried(%arg0: index, %arg1: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg2 = %c0 to %arg0 step %c1 iter_args(%arg3 = %arg1) -> (i32) {
      %1 = arith.addi %arg3, %arg3 : i32
      scf.yield %1 : i32
    }
    return %0 : i32
  }
  func.func @blocks(%arg0: i32) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    cf.br ^bb1(%c1_i32 : i32)
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb1
    %1 = arith.addi %0, %c1_i32 : i32
    %2 = arith.cmpi slt, %1, %arg0 : i32
    cf.cond_br %2, ^bb1(%1 : i32), ^bb2
  ^bb2:  // pred: ^bb1
    return %1 : i32
  }
  func.func @whole_range(%arg0: i32, %arg1: i32) -> i32 {
    return %arg1 : i32
  }
  func.func @unsigned_once(%arg0: i32) -> i32 {
    %0 = arith.addi %arg0, %arg0 : i32
    return %0 : i32
  }
  llvm.func @lowered() attributes {sym_visibility = "private"} {
    llvm.return
  }
  llvm.func @calls_lowered(%arg0: i32) {
    llvm.call @lowered() : () -> ()
    llvm.return
  }
}

