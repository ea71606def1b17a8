module {
  llvm.func @as_other_types(%arg0: i32) -> f32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.bitcast %arg0 : i32 to f32
    llvm.return %1 : f32
  }
  llvm.func @in_part(%arg0: i32, %arg1: i8) -> i16 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.bitcast %arg0 : i32 to f32
    %2 = llvm.zext %arg1 : i8 to i32
    %3 = llvm.mlir.constant(-256 : i32) : i32
    %4 = llvm.and %arg0, %3 : i32
    %5 = llvm.or %4, %2 : i32
    %6 = llvm.bitcast %5 : i32 to f32
    %7 = llvm.trunc %5 : i32 to i16
    llvm.return %7 : i16
  }
  llvm.func @filled(%arg0: i8) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(4 : i32) : i32
    %2 = llvm.mlir.constant(-1 : i8) : i8
    %3 = llvm.zext %arg0 : i8 to i32
    %4 = llvm.mlir.constant(8 : i32) : i32
    %5 = llvm.shl %3, %4 : i32
    %6 = llvm.or %3, %5 : i32
    %7 = llvm.mlir.constant(16 : i32) : i32
    %8 = llvm.shl %6, %7 : i32
    %9 = llvm.or %6, %8 : i32
    %10 = llvm.mlir.constant(-1 : i32) : i32
    %11 = llvm.add %9, %10 : i32
    llvm.return %11 : i32
  }
  llvm.func @copied(%arg0: i32) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(4 : i32) : i32
    %2 = llvm.alloca %0 x !llvm.array<8 x i8> : (i32) -> !llvm.ptr
    %3 = llvm.getelementptr %2[1] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.store %arg0, %3 {alignment = 1 : i64} : i32, !llvm.ptr
    %4 = llvm.load %3 {alignment = 1 : i64} : !llvm.ptr -> i32
    llvm.return %4 : i32
  }
  llvm.func @keeps_padding(%arg0: i64) -> i64 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(8 : i32) : i32
    %2 = llvm.alloca %0 x i64 : (i32) -> !llvm.ptr
    %3 = llvm.alloca %0 x !llvm.struct<(i8, i32)> : (i32) -> !llvm.ptr
    llvm.store volatile %arg0, %2 : i64, !llvm.ptr
    "llvm.intr.memcpy"(%3, %2, %1) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
    %4 = llvm.mlir.constant(0 : i64) : i64
    llvm.store %4, %2 : i64, !llvm.ptr
    "llvm.intr.memcpy"(%2, %3, %1) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
    %5 = llvm.load %2 : !llvm.ptr -> i64
    llvm.return %5 : i64
  }
  llvm.func @stays(%arg0: i32) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(2 : i32) : i32
    %2 = llvm.alloca %0 x vector<2xi32> : (i32) -> !llvm.ptr
    %3 = llvm.mlir.poison : vector<2xi32>
    %4 = llvm.mlir.constant(0 : i32) : i32
    %5 = llvm.insertelement %arg0, %3[%4 : i32] : vector<2xi32>
    llvm.store %5, %2 : vector<2xi32>, !llvm.ptr
    %6 = llvm.load %2 : !llvm.ptr -> i32
    %7 = llvm.alloca %1 x i16 : (i32) -> !llvm.ptr
    llvm.store %arg0, %7 {alignment = 2 : i64} : i32, !llvm.ptr
    %8 = llvm.load %7 {alignment = 2 : i64} : !llvm.ptr -> i32
    %9 = llvm.add %6, %8 : i32
    llvm.return %9 : i32
  }
  llvm.func @pointer_bits(%arg0: i32) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    llvm.store %arg0, %1 : i32, !llvm.ptr
    %2 = llvm.ptrtoint %1 : !llvm.ptr to i64
    %3 = llvm.inttoptr %2 : i64 to !llvm.ptr
    %4 = llvm.load %3 : !llvm.ptr -> i32
    llvm.return %4 : i32
  }
  llvm.func @slot_in_a_slot(%arg0: i32) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    llvm.return %arg0 : i32
  }
}

