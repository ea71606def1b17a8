// RUN: pyopt %s --inline
// EVAL: @main(-4) == 16
llvm.func @square(%x: i32) -> i32 {
  %0 = llvm.mul %x, %x : i32
  llvm.return %0 : i32
}

llvm.func @magnitude(%x: i32) -> i32 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %is_negative = llvm.icmp "slt" %x, %zero : i32
  llvm.cond_br %is_negative, ^negate, ^keep
^negate:
  %0 = llvm.sub %zero, %x : i32
  llvm.return %0 : i32
^keep:
  llvm.return %x : i32
}

llvm.func @main(%x: i32) -> i32 {
  %0 = llvm.call @magnitude(%x) : (i32) -> i32
  %1 = llvm.call @square(%0) : (i32) -> i32
  llvm.return %1 : i32
}
