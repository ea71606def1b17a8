module {
  func.func @public(%arg0: i32) -> i32 {
    return %arg0 : i32
  }
  func.func private @address_taken(%arg0: i32) -> i32 {
    return %arg0 : i32
  }
  func.func private @called_from_c(%arg0: i32) -> i32 attributes {llvm.emit_c_interface} {
    return %arg0 : i32
  }
  func.func @main(%arg0: i32) -> i32 {
    %f = constant @address_taken : (i32) -> i32
    %c1_i32 = arith.constant 1 : i32
    %0 = call @public(%c1_i32) : (i32) -> i32
    %1 = call @address_taken(%0) : (i32) -> i32
    %2 = call @address_taken(%c1_i32) : (i32) -> i32
    %3 = call @called_from_c(%c1_i32) : (i32) -> i32
    %4 = call_indirect %f(%arg0) : (i32) -> i32
    %5 = arith.addi %1, %2 : i32
    %6 = arith.addi %3, %4 : i32
    %7 = arith.addi %5, %6 : i32
    return %7 : i32
  }
}

// -----
module {
  llvm.func weak @replaceable() -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    llvm.return %0 : i32
  }
  llvm.func @caller() -> i32 {
    %0 = llvm.call @replaceable() : () -> i32
    llvm.return %0 : i32
  }
  llvm.func @one() -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    llvm.return %0 : i32
  }
  llvm.func @must_return_the_call() -> i32 {
    %0 = llvm.call musttail @one() : () -> i32
    llvm.return %0 : i32
  }
}

