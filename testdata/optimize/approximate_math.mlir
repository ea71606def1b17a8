// RUN: pyopt %s --approximate-math --cse
// EVAL: @exp(0.0) == 1.0
func.func @exp(%x: f32) -> f32 {
  %y = math.exp %x : f32
  return %y : f32
}

func.func @tanh(%x: vector<4xf32>) -> vector<4xf32> {
  %y = math.tanh %x : vector<4xf32>
  return %y : vector<4xf32>
}

// EVAL: @cube(-2.0) == -8.0
func.func @cube(%x: f32) -> f32 {
  %three = arith.constant 3.0 : f32
  %y = math.powf %x, %three : f32
  return %y : f32
}

func.func @keeps_doubles(%x: f64) -> f64 {
  %y = math.erf %x : f64
  return %y : f64
}
