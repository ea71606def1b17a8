// RUN: pyopt %s --arith-expand=include-bf16
// EVAL: @divisions(-7, 2) == -3, -4, 125
// EVAL: @by_exponent(1.0, -7.0) == 4.0
// EVAL: @maximum(0.0, -0.0) == 0.0
func.func @divisions(%x: i8, %y: i8) -> (i8, i8, i8) {
  %up = arith.ceildivsi %x, %y : i8
  %down = arith.floordivsi %x, %y : i8
  %unsigned = arith.ceildivui %x, %y : i8
  return %up, %down, %unsigned : i8, i8, i8
}

func.func @maximum(%x: f32, %y: f32) -> f32 {
  %0 = arith.maximumf %x, %y : f32
  return %0 : f32
}

func.func @other_extremes(%x: vector<2xf32>, %i: i32, %j: i32) -> (vector<2xf32>, vector<2xf32>, i32) {
  %zero = arith.constant dense<0.0> : vector<2xf32>
  %relu = arith.maximumf %x, %zero : vector<2xf32>
  %least = arith.minnumf %x, %zero : vector<2xf32>
  %0 = arith.minui %i, %j : i32
  return %relu, %least, %0 : vector<2xf32>, vector<2xf32>, i32
}

func.func @through_bf16(%x: f32) -> f32 {
  %0 = arith.truncf %x : f32 to bf16
  %1 = arith.extf %0 : bf16 to f32
  return %1 : f32
}

func.func @by_exponent(%x: f8E5M2, %scale: f16) -> f16 {
  %0 = arith.scaling_extf %x, %scale : f8E5M2, f16 to f16
  return %0 : f16
}

func.func @scaled(%x: f32, %scale: f8E8M0FNU) -> f32 {
  %0 = arith.scaling_truncf %x, %scale : f32, f8E8M0FNU to f8E5M2
  %1 = arith.scaling_extf %0, %scale : f8E5M2, f8E8M0FNU to f32
  return %1 : f32
}

func.func @from_four_bits(%x: f4E2M1FN, %scale: f8E8M0FNU) -> f32 {
  %0 = arith.scaling_extf %x, %scale : f4E2M1FN, f8E8M0FNU to f32
  return %0 : f32
}
