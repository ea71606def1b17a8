module {
  memref.global "private" constant @table : memref<i32> = dense<1>
  memref.global constant @kept : memref<i32> = dense<2>
  llvm.mlir.global external @linked(1 : i32) {addr_space = 0 : i32, sym_visibility = "private"} : i32
  func.func private @helper() -> i32 {
    %0 = memref.get_global @table : memref<i32>
    %1 = memref.load %0[] : memref<i32>
    return %1 : i32
  }
  func.func @main() -> i32 {
    %0 = call @helper() : () -> i32
    return %0 : i32
  }
  module @inner attributes {sym_visibility = "private"} {
    func.func @untouched() {
      return
    }
  }
}

