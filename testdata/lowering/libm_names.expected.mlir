module {
  func.func private @tanh_0(%arg0: f64) -> f64 {
    %0 = math.tanh %arg0 : f64
    return %0 : f64
  }
  func.func @main(%arg0: f64) -> f64 {
    %0 = call @tanh_0(%arg0) : (f64) -> f64
    return %0 : f64
  }
}

