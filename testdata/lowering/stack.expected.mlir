module {
  func.func @scratch(%arg0: i32) -> i32 {
    %alloca = memref.alloca() : memref<i32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %0 = scf.for %arg1 = %c1 to %c3 step %c1 iter_args(%arg2 = %arg0) -> (i32) {
      %1 = llvm.intr.stacksave : !llvm.ptr
      %alloca_0 = memref.alloca(%arg1) : memref<?xi32>
      memref.store %arg2, %alloca[] : memref<i32>
      memref.store %arg2, %alloca_0[%c0] : memref<?xi32>
      %2 = llvm.intr.stacksave : !llvm.ptr
      %3 = memref.load %alloca[] : memref<i32>
      llvm.intr.stackrestore %2 : !llvm.ptr
      llvm.intr.stackrestore %1 : !llvm.ptr
      scf.yield %3 : i32
    }
    return %0 : i32
  }
}

