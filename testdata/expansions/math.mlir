// RUN: pyopt %s --math-expand-ops
// EVAL: @power(-1.0, 3.0) == -1.0
// EVAL: @power(0.0, 0.0) == 1.0
// EVAL: @round(0.49999997) == 0.0
// EVAL: @ceil(-0.5) == -0.0
// EVAL: @clampf(5.0, 1.0, 2.0) == 2.0
func.func @sinh(%x: f32) -> f32 {
  %0 = math.sinh %x : f32
  return %0 : f32
}

func.func @tanh(%x: f32) -> f32 {
  %0 = math.tanh %x : f32
  return %0 : f32
}

func.func @tan(%x: f32) -> f32 {
  %0 = math.tan %x : f32
  return %0 : f32
}

func.func @asinh(%x: f32) -> f32 {
  %0 = math.asinh %x : f32
  return %0 : f32
}

func.func @acosh(%x: f32) -> f32 {
  %0 = math.acosh %x : f32
  return %0 : f32
}

func.func @atanh(%x: f32) -> f32 {
  %0 = math.atanh %x : f32
  return %0 : f32
}

func.func @exp2(%x: f32) -> f32 {
  %0 = math.exp2 %x : f32
  return %0 : f32
}

func.func @rsqrt(%x: f32) -> f32 {
  %0 = math.rsqrt %x : f32
  return %0 : f32
}

func.func @round(%x: f32) -> f32 {
  %0 = math.round %x : f32
  return %0 : f32
}

func.func @ceil(%x: f32) -> f32 {
  %0 = math.ceil %x : f32
  return %0 : f32
}

func.func @power(%x: f32, %y: f32) -> f32 {
  %0 = math.powf %x, %y : f32
  return %0 : f32
}

func.func @known_power(%x: f64) -> f64 {
  %n = arith.constant -3 : i32
  %0 = math.fpowi %x, %n : f64, i32
  return %0 : f64
}

func.func @clampf(%x: f32, %least: f32, %most: f32) -> f32 {
  %0 = math.clampf %x to [%least, %most] : f32
  return %0 : f32
}

func.func @fma(%x: f32, %y: f32) -> f32 {
  %0 = math.fma %x, %x, %y : f32
  return %0 : f32
}

func.func @ctlz(%x: i6) -> i6 {
  %0 = math.ctlz %x : i6
  return %0 : i6
}
