// RUN: pyopt %s --convert-math-to-funcs=convert-ctlz
// EVAL: @powers(3, 2.0, 4) == 81, 16.0, 30
func.func @powers(%i: i32, %x: f32, %n: i32) -> (i32, f32, i32) {
  %0 = math.ipowi %i, %n : i32
  %1 = math.fpowi %x, %n : f32, i32
  %2 = math.ctlz %i : i32
  return %0, %1, %2 : i32, f32, i32
}
