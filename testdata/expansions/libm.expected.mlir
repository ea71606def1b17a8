module {
  func.func private @atanf(f32) -> f32 attributes {llvm.readnone}
  func.func private @erf(f64) -> f64 attributes {llvm.readnone}
  func.func @calls(%arg0: f64, %arg1: vector<2xf16>) -> (f64, vector<2xf16>) {
    %0 = call @erf(%arg0) : (f64) -> f64
    %1 = math.copysign %0, %arg0 : f64
    %cst = arith.constant dense<0.000000e+00> : vector<2xf16>
    %2 = vector.extract %arg1[0] : f16 from vector<2xf16>
    %3 = arith.extf %2 : f16 to f32
    %4 = call @atanf(%3) : (f32) -> f32
    %5 = arith.truncf %4 : f32 to f16
    %6 = vector.insert %5, %cst [0] : f16 into vector<2xf16>
    %7 = vector.extract %arg1[1] : f16 from vector<2xf16>
    %8 = arith.extf %7 : f16 to f32
    %9 = call @atanf(%8) : (f32) -> f32
    %10 = arith.truncf %9 : f32 to f16
    %11 = vector.insert %10, %6 [1] : f16 into vector<2xf16>
    return %1, %11 : f64, vector<2xf16>
  }
  func.func @cbrt(%arg0: f64) -> f64 {
    %0 = math.cbrt %arg0 : f64
    return %0 : f64
  }
}

