// RUN: pyopt %s --convert-math-to-llvm
func.func @floats(%x: f64, %n: i32) -> (f64, f64, f64, f64, f64, f64, f64) {
  %size = math.absf %x : f64
  %expm1 = math.expm1 %x : f64
  %log1p = math.log1p %size : f64
  %rsqrt = math.rsqrt %size fastmath<afn> : f64
  %sin, %cos = math.sincos %x : f64
  %power = math.fpowi %x, %n : f64, i32
  %fma = math.fma %x, %x, %size : f64
  return %expm1, %log1p, %rsqrt, %sin, %cos, %power, %fma : f64, f64, f64, f64, f64, f64, f64
}

func.func @classes(%x: f32, %n: i32) -> (i1, i1, i1, i1, i32, i32) {
  %nan = math.isnan %x : f32
  %inf = math.isinf %x : f32
  %finite = math.isfinite %x : f32
  %normal = math.isnormal %x : f32
  %zeros = math.ctlz %n : i32
  %size = math.absi %n : i32
  return %nan, %inf, %finite, %normal, %zeros, %size : i1, i1, i1, i1, i32, i32
}

func.func private @exponent_for_each_lane(%x: vector<2xf32>, %n: vector<2xi32>) -> vector<2xf32> {
  %0 = math.fpowi %x, %n : vector<2xf32>, vector<2xi32>
  return %0 : vector<2xf32>
}
