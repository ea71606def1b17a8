// RUN: pyopt %s --symbol-privatize=exclude=main,kept
// EVAL: @main() == 1
memref.global constant @table : memref<i32> = dense<1>
memref.global constant @kept : memref<i32> = dense<2>
llvm.mlir.global external @linked(1 : i32) : i32

func.func nested @helper() -> i32 {
  %table = memref.get_global @table : memref<i32>
  %x = memref.load %table[] : memref<i32>
  return %x : i32
}

func.func @main() -> i32 {
  %x = call @helper() : () -> i32
  return %x : i32
}

module @inner {
  func.func @untouched() {
    return
  }
}
