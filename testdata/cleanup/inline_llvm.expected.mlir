module {
  llvm.func @square(%arg0: i32) -> i32 {
    %0 = llvm.mul %arg0, %arg0 : i32
    llvm.return %0 : i32
  }
  llvm.func @magnitude(%arg0: i32) -> i32 {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.icmp "slt" %arg0, %0 : i32
    llvm.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %2 = llvm.sub %0, %arg0 : i32
    llvm.return %2 : i32
  ^bb2:  // pred: ^bb0
    llvm.return %arg0 : i32
  }
  llvm.func @main(%arg0: i32) -> i32 {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.icmp "slt" %arg0, %0 : i32
    llvm.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %2 = llvm.sub %0, %arg0 : i32
    llvm.br ^bb3(%2 : i32)
  ^bb2:  // pred: ^bb0
    llvm.br ^bb3(%arg0 : i32)
  ^bb3(%3: i32):  // 2 preds: ^bb1, ^bb2
    %4 = llvm.mul %3, %3 : i32
    llvm.return %4 : i32
  }
}

