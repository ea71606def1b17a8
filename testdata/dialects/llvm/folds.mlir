// RUN: pyopt %s --canonicalize
// NO-RESULTS: its functions take structs and pointers
llvm.func @members(%x: i32, %y: i32, %nested: !llvm.struct<(array<2 x i32>)>) -> i32 {
  %0 = llvm.mlir.poison : !llvm.struct<(i32, i32)>
  %1 = llvm.insertvalue %x, %0[0] : !llvm.struct<(i32, i32)>
  %2 = llvm.insertvalue %y, %1[1] : !llvm.struct<(i32, i32)>
  %first = llvm.extractvalue %2[0] : !llvm.struct<(i32, i32)>
  %array = llvm.extractvalue %nested[0] : !llvm.struct<(array<2 x i32>)>
  %item = llvm.extractvalue %array[1] : !llvm.array<2 x i32>
  %sum = llvm.add %first, %item : i32
  llvm.return %sum : i32
}

llvm.func @addresses(%p: !llvm.ptr) -> !llvm.ptr {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %two = llvm.shl %one, %one : i64
  %three = llvm.or %two, %one : i64
  %same = llvm.getelementptr %p[%zero] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  %away = llvm.addrspacecast %same : !llvm.ptr to !llvm.ptr<1>
  %back = llvm.addrspacecast %away : !llvm.ptr<1> to !llvm.ptr
  %0 = llvm.getelementptr %back[%three] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  llvm.return %0 : !llvm.ptr
}
