// RUN: pyopt %s --convert-math-to-libm
func.func @calls(%x: f64, %v: vector<2xf16>) -> (f64, vector<2xf16>) {
  %0 = math.erf %x : f64
  %1 = math.copysign %0, %x : f64
  %2 = math.atan %v : vector<2xf16>
  return %1, %2 : f64, vector<2xf16>
}

// A call would never return.
func.func @cbrt(%x: f64) -> f64 {
  %0 = math.cbrt %x : f64
  return %0 : f64
}
