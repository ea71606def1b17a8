// RUN: pyopt %s --reserve-libm-names --split-input-file --verify-diagnostics
func.func private @tanh(%x: f64) -> f64 {
  %0 = math.tanh %x : f64
  return %0 : f64
}

func.func @main(%x: f64) -> f64 {
  %0 = call @tanh(%x) : (f64) -> f64
  return %0 : f64
}

// -----

func.func @expf(%x: f32) -> f32 {
  // expected-error @+1 {{needs the C library's expf, but would call @expf}}
  %0 = math.exp %x : f32
  return %0 : f32
}
