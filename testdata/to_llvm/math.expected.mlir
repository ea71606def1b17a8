module {
  func.func @floats(%arg0: f64, %arg1: i32) -> (f64, f64, f64, f64, f64, f64, f64) {
    %0 = llvm.intr.fabs(%arg0) : (f64) -> f64
    %1 = llvm.mlir.constant(1.000000e+00 : f64) : f64
    %2 = llvm.intr.exp(%arg0) : (f64) -> f64
    %3 = llvm.fsub %2, %1 : f64
    %4 = llvm.mlir.constant(1.000000e+00 : f64) : f64
    %5 = llvm.fadd %4, %0 : f64
    %6 = llvm.intr.log(%5) : (f64) -> f64
    %7 = llvm.mlir.constant(1.000000e+00 : f64) : f64
    %8 = llvm.intr.sqrt(%0) {fastmathFlags = #llvm.fastmath<afn>} : (f64) -> f64
    %9 = llvm.fdiv %7, %8 {fastmathFlags = #llvm.fastmath<afn>} : f64
    %10 = llvm.intr.sincos(%arg0) : (f64) -> !llvm.struct<(f64, f64)>
    %11 = llvm.extractvalue %10[0] : !llvm.struct<(f64, f64)> 
    %12 = llvm.extractvalue %10[1] : !llvm.struct<(f64, f64)> 
    %13 = llvm.intr.powi(%arg0, %arg1) : (f64, i32) -> f64
    %14 = llvm.intr.fma(%arg0, %arg0, %0) : (f64, f64, f64) -> f64
    return %3, %6, %9, %11, %12, %13, %14 : f64, f64, f64, f64, f64, f64, f64
  }
  func.func @classes(%arg0: f32, %arg1: i32) -> (i1, i1, i1, i1, i32, i32) {
    %0 = "llvm.intr.is.fpclass"(%arg0) <{bit = 3 : i32}> : (f32) -> i1
    %1 = "llvm.intr.is.fpclass"(%arg0) <{bit = 516 : i32}> : (f32) -> i1
    %2 = "llvm.intr.is.fpclass"(%arg0) <{bit = 504 : i32}> : (f32) -> i1
    %3 = "llvm.intr.is.fpclass"(%arg0) <{bit = 264 : i32}> : (f32) -> i1
    %4 = "llvm.intr.ctlz"(%arg1) <{is_zero_poison = false}> : (i32) -> i32
    %5 = "llvm.intr.abs"(%arg1) <{is_int_min_poison = false}> : (i32) -> i32
    return %0, %1, %2, %3, %4, %5 : i1, i1, i1, i1, i32, i32
  }
  func.func private @exponent_for_each_lane(%arg0: vector<2xf32>, %arg1: vector<2xi32>) -> vector<2xf32> {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.extractelement %arg0[%0 : i64] : vector<2xf32>
    %2 = llvm.extractelement %arg1[%0 : i64] : vector<2xi32>
    %3 = llvm.intr.powi(%1, %2) : (f32, i32) -> f32
    %4 = llvm.insertelement %3, %arg0[%0 : i64] : vector<2xf32>
    %5 = llvm.mlir.constant(1 : i64) : i64
    %6 = llvm.extractelement %arg0[%5 : i64] : vector<2xf32>
    %7 = llvm.extractelement %arg1[%5 : i64] : vector<2xi32>
    %8 = llvm.intr.powi(%6, %7) : (f32, i32) -> f32
    %9 = llvm.insertelement %8, %4[%5 : i64] : vector<2xf32>
    return %9 : vector<2xf32>
  }
}

