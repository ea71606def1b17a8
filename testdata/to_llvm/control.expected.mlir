module {
  llvm.mlir.global private constant @assert_msg_0(dense<[115, 116, 105, 108, 108, 32, 122, 101, 114, 111, 0]> : tensor<11xi8>) {addr_space = 0 : i32} : !llvm.array<11 x i8>
  llvm.func @abort()
  llvm.func @puts(!llvm.ptr)
  llvm.mlir.global private constant @assert_msg(dense<[122, 101, 114, 111, 0]> : tensor<5xi8>) {addr_space = 0 : i32} : !llvm.array<5 x i8>
  func.func @branches(%arg0: index, %arg1: i32) -> index {
    %0 = builtin.unrealized_conversion_cast %arg0 : index to i64
    %c0 = arith.constant 0 : index
    %1 = builtin.unrealized_conversion_cast %c0 : index to i64
    %2 = arith.cmpi ne, %arg0, %c0 : index
    llvm.cond_br %2, ^bb1, ^bb7
  ^bb1:  // pred: ^bb0
    llvm.cond_br %2, ^bb2, ^bb8
  ^bb2:  // pred: ^bb1
    llvm.cond_br %2, ^bb3(%0 : i64), ^bb6
  ^bb3(%3: i64):  // pred: ^bb2
    llvm.switch %arg1 : i32, ^bb5(%3 : i64) [
      -2: ^bb5(%1 : i64),
      99: ^bb4
    ]
  ^bb4:  // pred: ^bb3
    %4 = llvm.mlir.poison : i64
    %5 = builtin.unrealized_conversion_cast %4 : i64 to index
    %6 = builtin.unrealized_conversion_cast %5 : index to i64
    llvm.br ^bb5(%6 : i64)
  ^bb5(%7: i64):  // 3 preds: ^bb3, ^bb3, ^bb4
    %8 = builtin.unrealized_conversion_cast %7 : i64 to index
    return %8 : index
  ^bb6:  // pred: ^bb2
    llvm.unreachable
  ^bb7:  // pred: ^bb0
    %9 = llvm.mlir.addressof @assert_msg : !llvm.ptr
    %10 = llvm.getelementptr %9[0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<5 x i8>
    llvm.call @puts(%10) : (!llvm.ptr) -> ()
    llvm.call @abort() : () -> ()
    llvm.unreachable
  ^bb8:  // pred: ^bb1
    %11 = llvm.mlir.addressof @assert_msg_0 : !llvm.ptr
    %12 = llvm.getelementptr %11[0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<11 x i8>
    llvm.call @puts(%12) : (!llvm.ptr) -> ()
    llvm.call @abort() : () -> ()
    llvm.unreachable
  }
}

// -----
module {
  func.func private @mixed(%arg0: i1, %arg1: index, %arg2: tensor<f32>) {
    %0 = builtin.unrealized_conversion_cast %arg1 : index to i64
    cf.cond_br %arg0, ^bb2(%0 : i64), ^bb1(%arg2 : tensor<f32>)
  ^bb1(%1: tensor<f32>):  // pred: ^bb0
    llvm.br ^bb2(%0 : i64)
  ^bb2(%2: i64):  // 2 preds: ^bb0, ^bb1
    return
  }
}

// -----
module {
  func.func private @nested(%arg0: i1) {
    scf.if %arg0 {
      cf.assert %arg0, "stays"
    }
    return
  }
}

