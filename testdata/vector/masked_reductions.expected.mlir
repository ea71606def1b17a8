module {
  func.func @integers(%arg0: vector<3xi32>, %arg1: vector<3xi1>) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32) {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(3 : i32) : i32
    %2 = "llvm.intr.vp.reduce.add"(%0, %arg0, %arg1, %1) : (i32, vector<3xi32>, vector<3xi1>, i32) -> i32
    %3 = llvm.mlir.constant(1 : i32) : i32
    %4 = llvm.mlir.constant(3 : i32) : i32
    %5 = "llvm.intr.vp.reduce.mul"(%3, %arg0, %arg1, %4) : (i32, vector<3xi32>, vector<3xi1>, i32) -> i32
    %6 = llvm.mlir.constant(-1 : i32) : i32
    %7 = llvm.mlir.constant(3 : i32) : i32
    %8 = "llvm.intr.vp.reduce.and"(%6, %arg0, %arg1, %7) : (i32, vector<3xi32>, vector<3xi1>, i32) -> i32
    %9 = llvm.mlir.constant(0 : i32) : i32
    %10 = llvm.mlir.constant(3 : i32) : i32
    %11 = "llvm.intr.vp.reduce.or"(%9, %arg0, %arg1, %10) : (i32, vector<3xi32>, vector<3xi1>, i32) -> i32
    %12 = llvm.mlir.constant(0 : i32) : i32
    %13 = llvm.mlir.constant(3 : i32) : i32
    %14 = "llvm.intr.vp.reduce.xor"(%12, %arg0, %arg1, %13) : (i32, vector<3xi32>, vector<3xi1>, i32) -> i32
    %15 = llvm.mlir.constant(-1 : i32) : i32
    %16 = llvm.mlir.constant(3 : i32) : i32
    %17 = "llvm.intr.vp.reduce.umin"(%15, %arg0, %arg1, %16) : (i32, vector<3xi32>, vector<3xi1>, i32) -> i32
    %18 = llvm.mlir.constant(2147483647 : i32) : i32
    %19 = llvm.mlir.constant(3 : i32) : i32
    %20 = "llvm.intr.vp.reduce.smin"(%18, %arg0, %arg1, %19) : (i32, vector<3xi32>, vector<3xi1>, i32) -> i32
    %21 = llvm.mlir.constant(0 : i32) : i32
    %22 = llvm.mlir.constant(3 : i32) : i32
    %23 = "llvm.intr.vp.reduce.umax"(%21, %arg0, %arg1, %22) : (i32, vector<3xi32>, vector<3xi1>, i32) -> i32
    %24 = llvm.mlir.constant(-2147483648 : i32) : i32
    %25 = llvm.mlir.constant(3 : i32) : i32
    %26 = "llvm.intr.vp.reduce.smax"(%24, %arg0, %arg1, %25) : (i32, vector<3xi32>, vector<3xi1>, i32) -> i32
    return %2, %5, %8, %11, %14, %17, %20, %23, %26 : i32, i32, i32, i32, i32, i32, i32, i32, i32
  }
  func.func @floats(%arg0: vector<3xf32>, %arg1: vector<3xi1>) -> (f32, f32, f32, f32) {
    %0 = llvm.mlir.constant(0.000000e+00 : f32) : f32
    %1 = llvm.mlir.constant(3 : i32) : i32
    %2 = "llvm.intr.vp.reduce.fadd"(%0, %arg0, %arg1, %1) : (f32, vector<3xf32>, vector<3xi1>, i32) -> f32
    %3 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %4 = llvm.mlir.constant(3 : i32) : i32
    %5 = "llvm.intr.vp.reduce.fmul"(%3, %arg0, %arg1, %4) : (f32, vector<3xf32>, vector<3xi1>, i32) -> f32
    %6 = llvm.mlir.constant(0xFFC00000 : f32) : f32
    %7 = llvm.mlir.constant(3 : i32) : i32
    %8 = "llvm.intr.vp.reduce.fmin"(%6, %arg0, %arg1, %7) : (f32, vector<3xf32>, vector<3xi1>, i32) -> f32
    %9 = llvm.mlir.constant(0x7FC00000 : f32) : f32
    %10 = llvm.mlir.constant(3 : i32) : i32
    %11 = "llvm.intr.vp.reduce.fmax"(%9, %arg0, %arg1, %10) : (f32, vector<3xf32>, vector<3xi1>, i32) -> f32
    return %2, %5, %8, %11 : f32, f32, f32, f32
  }
}

