module {
  func.func @unary(%arg0: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
    %0 = complex.neg %arg0 : complex<f32>
    %1 = complex.conj %arg0 : complex<f32>
    %2 = complex.exp %arg0 : complex<f32>
    %3 = complex.expm1 %arg0 : complex<f32>
    %4 = complex.log %arg0 : complex<f32>
    %5 = complex.log1p %arg0 : complex<f32>
    %6 = complex.sqrt %arg0 : complex<f32>
    %7 = complex.rsqrt %arg0 : complex<f32>
    %8 = complex.sign %arg0 : complex<f32>
    %9 = complex.sin %arg0 : complex<f32>
    %10 = complex.cos %arg0 : complex<f32>
    %11 = complex.tan %arg0 : complex<f32>
    %12 = complex.tanh %arg0 : complex<f32>
    return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12 : complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>
  }
  func.func @real(%arg0: complex<f32>) -> (f32, f32, f32, f32) {
    %0 = complex.re %arg0 : complex<f32>
    %1 = complex.im %arg0 : complex<f32>
    %2 = complex.abs %arg0 : complex<f32>
    %3 = complex.angle %arg0 : complex<f32>
    return %0, %1, %2, %3 : f32, f32, f32, f32
  }
  func.func @binary(%arg0: complex<f32>, %arg1: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
    %0 = complex.add %arg0, %arg1 : complex<f32>
    %1 = complex.sub %arg0, %arg1 : complex<f32>
    %2 = complex.mul %arg0, %arg1 : complex<f32>
    %3 = complex.div %arg0, %arg1 : complex<f32>
    %4 = complex.pow %arg0, %arg1 : complex<f32>
    %5 = complex.atan2 %arg0, %arg1 : complex<f32>
    return %0, %1, %2, %3, %4, %5 : complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>
  }
  func.func @comparisons(%arg0: complex<f32>, %arg1: complex<f32>) -> (i1, i1) {
    %0 = complex.eq %arg0, %arg1 : complex<f32>
    %1 = complex.neq %arg0, %arg1 : complex<f32>
    return %0, %1 : i1, i1
  }
  func.func @folds(%arg0: f32, %arg1: f32, %arg2: i32, %arg3: i64) -> (f32, complex<f32>, complex<f32>, f64, complex<f32>) attributes {scale = #complex.number<:f32 1.000000e+00, 2.000000e+00> : complex<f32>} {
    %0 = complex.create %arg0, %arg1 : complex<f32>
    %1 = arith.negf %arg1 : f32
    %2 = complex.powi %0, %arg2 : complex<f32>, i32
    %3 = complex.bitcast %arg3 : i64 to complex<f32>
    %4 = arith.bitcast %arg3 : i64 to f64
    return %1, %0, %2, %4, %3 : f32, complex<f32>, complex<f32>, f64, complex<f32>
  }
  func.func @keeps_inexact(%arg0: complex<f32>, %arg1: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
    %cst = complex.constant [0.000000e+00 : f32, 0.000000e+00 : f32] : complex<f32>
    %cst_0 = complex.constant [1.000000e+00 : f32, 0.000000e+00 : f32] : complex<f32>
    %0 = complex.add %arg0, %cst : complex<f32>
    %1 = complex.mul %arg0, %cst_0 : complex<f32>
    %2 = complex.add %arg0, %arg1 : complex<f32>
    %3 = complex.sub %2, %arg1 : complex<f32>
    return %0, %1, %3, %arg0 : complex<f32>, complex<f32>, complex<f32>, complex<f32>
  }
}

