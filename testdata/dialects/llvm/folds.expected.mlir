module {
  llvm.func @members(%arg0: i32, %arg1: i32, %arg2: !llvm.struct<(array<2 x i32>)>) -> i32 {
    %0 = llvm.extractvalue %arg2[0, 1] : !llvm.struct<(array<2 x i32>)> 
    %1 = llvm.add %arg0, %0 : i32
    llvm.return %1 : i32
  }
  llvm.func @addresses(%arg0: !llvm.ptr) -> !llvm.ptr {
    %0 = llvm.getelementptr %arg0[3] : (!llvm.ptr) -> !llvm.ptr, f32
    llvm.return %0 : !llvm.ptr
  }
}

