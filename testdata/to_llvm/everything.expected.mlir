module {
  llvm.func @sum_of_squares(%arg0: i64) -> f32 {
    %0 = llvm.mlir.constant(0 : index) : i64
    %1 = llvm.mlir.constant(1 : i64) : i64
    %2 = llvm.mlir.constant(1 : index) : i64
    %3 = llvm.alloca %2 x f32 : (i64) -> !llvm.ptr
    %4 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %5 = llvm.insertvalue %3, %4[0] : !llvm.struct<(ptr, ptr, i64)> 
    %6 = llvm.insertvalue %3, %5[1] : !llvm.struct<(ptr, ptr, i64)> 
    %7 = llvm.mlir.constant(0 : index) : i64
    %8 = llvm.insertvalue %7, %6[2] : !llvm.struct<(ptr, ptr, i64)> 
    %9 = llvm.mlir.constant(0.000000e+00 : f32) : f32
    %10 = llvm.extractvalue %8[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %9, %10 : f32, !llvm.ptr
    llvm.br ^bb1(%0 : i64)
  ^bb1(%11: i64):  // 2 preds: ^bb0, ^bb2
    %12 = llvm.icmp "slt" %11, %arg0 : i64
    %13 = llvm.extractvalue %8[1] : !llvm.struct<(ptr, ptr, i64)> 
    %14 = llvm.load %13 : !llvm.ptr -> f32
    llvm.cond_br %12, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %15 = llvm.trunc %11 : i64 to i32
    %16 = llvm.sitofp %15 : i32 to f32
    %17 = llvm.intr.fma(%16, %16, %14) : (f32, f32, f32) -> f32
    %18 = llvm.extractvalue %8[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %17, %18 : f32, !llvm.ptr
    %19 = llvm.add %11, %1 : i64
    llvm.br ^bb1(%19 : i64)
  ^bb3:  // pred: ^bb1
    llvm.return %14 : f32
  }
}

