module {
  func.func @integers(%arg0: i32, %arg1: i32) -> (i32, i32, i1, i32, i32, i8, index) {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.add %arg0, %0 overflow<nsw> : i32
    %2 = llvm.intr.umax(%1, %arg1) : (i32, i32) -> i32
    %3 = "llvm.intr.uadd.with.overflow"(%arg0, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %4 = llvm.extractvalue %3[0] : !llvm.struct<(i32, i1)> 
    %5 = llvm.extractvalue %3[1] : !llvm.struct<(i32, i1)> 
    %6 = llvm.sext %arg0 : i32 to i64
    %7 = llvm.sext %arg1 : i32 to i64
    %8 = llvm.mul %6, %7 : i64
    %9 = llvm.trunc %8 : i64 to i32
    %10 = llvm.mlir.constant(32 : i64) : i64
    %11 = llvm.lshr %8, %10 : i64
    %12 = llvm.trunc %11 : i64 to i32
    %13 = llvm.trunc %2 : i32 to i8
    %14 = llvm.zext %arg1 : i32 to i64
    %15 = builtin.unrealized_conversion_cast %14 : i64 to index
    return %2, %4, %5, %9, %12, %13, %15 : i32, i32, i1, i32, i32, i8, index
  }
  func.func @divisions(%arg0: i32, %arg1: i32) -> (i32, i32, i32) {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.sdiv %arg0, %arg1 : i32
    %3 = llvm.mul %2, %arg1 : i32
    %4 = llvm.icmp "ne" %arg0, %3 : i32
    %5 = llvm.icmp "slt" %arg0, %0 : i32
    %6 = llvm.icmp "slt" %arg1, %0 : i32
    %7 = llvm.icmp "eq" %5, %6 : i1
    %8 = llvm.and %4, %7 : i1
    %9 = llvm.add %2, %1 : i32
    %10 = llvm.select %8, %9, %2 : i1, i32
    %11 = llvm.sdiv %arg0, %arg1 : i32
    %12 = llvm.mul %11, %arg1 : i32
    %13 = llvm.icmp "ne" %arg0, %12 : i32
    %14 = llvm.mlir.constant(0 : i32) : i32
    %15 = llvm.icmp "slt" %arg0, %14 : i32
    %16 = llvm.icmp "slt" %arg1, %14 : i32
    %17 = llvm.icmp "ne" %15, %16 : i1
    %18 = llvm.and %13, %17 : i1
    %19 = llvm.mlir.constant(-1 : i32) : i32
    %20 = llvm.add %11, %19 : i32
    %21 = llvm.select %18, %20, %11 : i1, i32
    %22 = llvm.mlir.constant(0 : i32) : i32
    %23 = llvm.icmp "eq" %arg0, %22 : i32
    %24 = llvm.mlir.constant(1 : i32) : i32
    %25 = llvm.sub %arg0, %24 : i32
    %26 = llvm.udiv %25, %arg1 : i32
    %27 = llvm.add %26, %24 : i32
    %28 = llvm.select %23, %22, %27 : i1, i32
    return %10, %21, %28 : i32, i32, i32
  }
  func.func @floats(%arg0: f64, %arg1: f64) -> (f32, i64) {
    %0 = llvm.fmul %arg0, %arg1 {fastmathFlags = #llvm.fastmath<contract>} : f64
    %1 = llvm.fcmp "ult" %0, %arg1 : f64
    %2 = llvm.select %1, %0, %arg0 : i1, f64
    %3 = llvm.fptrunc %2 : f64 to f32
    %4 = llvm.bitcast %0 : f64 to i64
    return %3, %4 : f32, i64
  }
  func.func private @rows(%arg0: vector<2x3xf32>, %arg1: i1) -> vector<2x3xf16> {
    %0 = builtin.unrealized_conversion_cast %arg0 : vector<2x3xf32> to !llvm.array<2 x vector<3xf32>>
    %1 = llvm.mlir.constant(dense<1.000000e+00> : vector<2x3xf32>) : !llvm.array<2 x vector<3xf32>>
    %2 = llvm.mlir.poison : !llvm.array<2 x vector<3xf32>>
    %3 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<3xf32>> 
    %4 = llvm.extractvalue %1[0] : !llvm.array<2 x vector<3xf32>> 
    %5 = llvm.fadd %3, %4 : vector<3xf32>
    %6 = llvm.insertvalue %5, %2[0] : !llvm.array<2 x vector<3xf32>> 
    %7 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<3xf32>> 
    %8 = llvm.extractvalue %1[1] : !llvm.array<2 x vector<3xf32>> 
    %9 = llvm.fadd %7, %8 : vector<3xf32>
    %10 = llvm.insertvalue %9, %6[1] : !llvm.array<2 x vector<3xf32>> 
    %11 = llvm.select %arg1, %10, %0 : i1, !llvm.array<2 x vector<3xf32>>
    %12 = llvm.mlir.poison : !llvm.array<2 x vector<3xf16>>
    %13 = llvm.extractvalue %11[0] : !llvm.array<2 x vector<3xf32>> 
    %14 = llvm.intr.experimental.constrained.fptrunc %13 towardzero ignore : vector<3xf32> to vector<3xf16>
    %15 = llvm.insertvalue %14, %12[0] : !llvm.array<2 x vector<3xf16>> 
    %16 = llvm.extractvalue %11[1] : !llvm.array<2 x vector<3xf32>> 
    %17 = llvm.intr.experimental.constrained.fptrunc %16 towardzero ignore : vector<3xf32> to vector<3xf16>
    %18 = llvm.insertvalue %17, %15[1] : !llvm.array<2 x vector<3xf16>> 
    %19 = builtin.unrealized_conversion_cast %18 : !llvm.array<2 x vector<3xf16>> to vector<2x3xf16>
    return %19 : vector<2x3xf16>
  }
}

// -----
module {
  func.func private @stays(%arg0: tensor<2xf32>, %arg1: f8E5M2) -> (tensor<2xf32>, f8E5M2) {
    %0 = arith.negf %arg0 : tensor<2xf32>
    %1 = arith.addf %arg1, %arg1 : f8E5M2
    return %0, %1 : tensor<2xf32>, f8E5M2
  }
}

