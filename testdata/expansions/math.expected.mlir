module {
  func.func @sinh(%arg0: f32) -> f32 {
    %cst = arith.constant 5.000000e-01 : f32
    %0 = math.exp %arg0 : f32
    %1 = arith.negf %arg0 : f32
    %2 = math.exp %1 : f32
    %3 = arith.subf %0, %2 : f32
    %4 = arith.mulf %3, %cst : f32
    return %4 : f32
  }
  func.func @tanh(%arg0: f32) -> f32 {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %cst_1 = arith.constant -2.000000e+00 : f32
    %0 = arith.cmpf olt, %arg0, %cst : f32
    %1 = arith.uitofp %0 : i1 to f32
    %2 = arith.mulf %1, %cst_1 : f32
    %3 = arith.addf %2, %cst_0 : f32
    %4 = arith.mulf %3, %arg0 : f32
    %5 = arith.mulf %4, %cst_1 : f32
    %6 = math.exp %5 : f32
    %7 = arith.subf %cst_0, %6 : f32
    %8 = arith.addf %6, %cst_0 : f32
    %9 = arith.divf %7, %8 : f32
    %10 = arith.mulf %3, %9 : f32
    return %10 : f32
  }
  func.func @tan(%arg0: f32) -> f32 {
    %0 = math.sin %arg0 : f32
    %1 = math.cos %arg0 : f32
    %2 = arith.divf %0, %1 : f32
    return %2 : f32
  }
  func.func @asinh(%arg0: f32) -> f32 {
    %cst = arith.constant 0.693147182 : f32
    %cst_0 = arith.constant 0x7F800000 : f32
    %cst_1 = arith.constant 1.000000e+00 : f32
    %0 = math.absf %arg0 : f32
    %1 = arith.mulf %0, %0 : f32
    %2 = arith.addf %1, %cst_1 : f32
    %3 = math.sqrt %2 : f32
    %4 = arith.addf %0, %3 : f32
    %5 = math.log %4 : f32
    %6 = arith.cmpf oeq, %1, %cst_0 : f32
    %7 = math.log %0 : f32
    %8 = arith.addf %7, %cst : f32
    %9 = arith.select %6, %8, %5 : f32
    %10 = math.copysign %9, %arg0 : f32
    return %10 : f32
  }
  func.func @acosh(%arg0: f32) -> f32 {
    %cst = arith.constant 0.693147182 : f32
    %cst_0 = arith.constant 0x7F800000 : f32
    %cst_1 = arith.constant -1.000000e+00 : f32
    %cst_2 = arith.constant 0x7FC00000 : f32
    %cst_3 = arith.constant 1.000000e+00 : f32
    %0 = arith.cmpf olt, %arg0, %cst_3 : f32
    %1 = arith.mulf %arg0, %arg0 : f32
    %2 = arith.addf %1, %cst_1 : f32
    %3 = math.sqrt %2 : f32
    %4 = arith.addf %arg0, %3 : f32
    %5 = math.log %4 : f32
    %6 = arith.cmpf oeq, %1, %cst_0 : f32
    %7 = math.log %arg0 : f32
    %8 = arith.addf %7, %cst : f32
    %9 = arith.select %6, %8, %5 : f32
    %10 = arith.select %0, %cst_2, %9 : f32
    return %10 : f32
  }
  func.func @atanh(%arg0: f32) -> f32 {
    %cst = arith.constant 5.000000e-01 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %0 = arith.addf %arg0, %cst_0 : f32
    %1 = arith.negf %arg0 : f32
    %2 = arith.addf %1, %cst_0 : f32
    %3 = arith.divf %0, %2 : f32
    %4 = math.log %3 : f32
    %5 = arith.mulf %4, %cst : f32
    return %5 : f32
  }
  func.func @exp2(%arg0: f32) -> f32 {
    %cst = arith.constant 0.693147182 : f32
    %0 = arith.mulf %arg0, %cst : f32
    %1 = math.exp %0 : f32
    return %1 : f32
  }
  func.func @rsqrt(%arg0: f32) -> f32 {
    %cst = arith.constant 1.000000e+00 : f32
    %0 = math.sqrt %arg0 : f32
    %1 = arith.divf %cst, %0 : f32
    return %1 : f32
  }
  func.func @round(%arg0: f32) -> f32 {
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant 5.000000e-01 : f32
    %cst_1 = arith.constant 0x4B000000 : f32
    %0 = math.absf %arg0 : f32
    %1 = arith.addf %0, %cst_1 : f32
    %2 = arith.subf %1, %cst_1 : f32
    %3 = arith.subf %0, %2 : f32
    %4 = arith.cmpf oeq, %3, %cst_0 : f32
    %5 = arith.addf %2, %cst : f32
    %6 = arith.select %4, %5, %2 : f32
    %7 = arith.cmpf olt, %0, %cst_1 : f32
    %8 = math.copysign %6, %arg0 : f32
    %9 = arith.select %7, %8, %arg0 : f32
    return %9 : f32
  }
  func.func @ceil(%arg0: f32) -> f32 {
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant 0x4B000000 : f32
    %0 = math.absf %arg0 : f32
    %1 = arith.addf %0, %cst_0 : f32
    %2 = arith.subf %1, %cst_0 : f32
    %3 = math.copysign %2, %arg0 : f32
    %4 = arith.cmpf olt, %3, %arg0 : f32
    %5 = arith.addf %3, %cst : f32
    %6 = arith.select %4, %5, %3 : f32
    %7 = arith.cmpf olt, %0, %cst_0 : f32
    %8 = math.copysign %6, %arg0 : f32
    %9 = arith.select %7, %8, %arg0 : f32
    return %9 : f32
  }
  func.func @power(%arg0: f32, %arg1: f32) -> f32 {
    %cst = arith.constant 0x7FC00000 : f32
    %true = arith.constant true
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant 1.000000e+00 : f32
    %cst_2 = arith.constant 0.000000e+00 : f32
    %cst_3 = arith.constant 5.000000e-01 : f32
    %0 = math.absf %arg0 : f32
    %1 = arith.mulf %arg1, %cst_3 : f32
    %2 = math.log %0 : f32
    %3 = arith.mulf %arg1, %2 : f32
    %4 = math.exp %3 : f32
    %5 = arith.cmpf oeq, %arg1, %cst_2 : f32
    %6 = arith.cmpf oeq, %0, %cst_1 : f32
    %7 = arith.ori %5, %6 : i1
    %8 = arith.select %7, %cst_1, %4 : f32
    %9 = math.floor %arg1 : f32
    %10 = arith.cmpf oeq, %9, %arg1 : f32
    %11 = math.floor %1 : f32
    %12 = arith.cmpf one, %11, %1 : f32
    %13 = arith.andi %10, %12 : i1
    %14 = arith.cmpf olt, %arg0, %cst_2 : f32
    %15 = arith.cmpf one, %arg0, %cst_0 : f32
    %16 = arith.andi %14, %15 : i1
    %17 = arith.xori %10, %true : i1
    %18 = arith.andi %16, %17 : i1
    %19 = math.copysign %8, %arg0 : f32
    %20 = arith.select %13, %19, %8 : f32
    %21 = arith.select %18, %cst, %20 : f32
    return %21 : f32
  }
  func.func @known_power(%arg0: f64) -> f64 {
    %cst = arith.constant 1.000000e+00 : f64
    %0 = arith.mulf %arg0, %arg0 : f64
    %1 = arith.mulf %0, %arg0 : f64
    %2 = arith.divf %cst, %1 : f64
    return %2 : f64
  }
  func.func @clampf(%arg0: f32, %arg1: f32, %arg2: f32) -> f32 {
    %0 = arith.minimumf %arg0, %arg2 : f32
    %1 = arith.maximumf %0, %arg1 : f32
    return %1 : f32
  }
  func.func @fma(%arg0: f32, %arg1: f32) -> f32 {
    %0 = arith.mulf %arg0, %arg0 : f32
    %1 = arith.addf %0, %arg1 : f32
    return %1 : f32
  }
  func.func @ctlz(%arg0: i6) -> i6 {
    %c6_i6 = arith.constant 6 : i6
    %c31_i6 = arith.constant 31 : i6
    %c1_i6 = arith.constant 1 : i6
    %c15_i6 = arith.constant 15 : i6
    %c2_i6 = arith.constant 2 : i6
    %c0_i6 = arith.constant 0 : i6
    %c4_i6 = arith.constant 4 : i6
    %c3_i6 = arith.constant 3 : i6
    %0 = arith.cmpi ule, %arg0, %c3_i6 : i6
    %1 = arith.shli %arg0, %c4_i6 : i6
    %2 = arith.select %0, %1, %arg0 : i6
    %3 = arith.select %0, %c4_i6, %c0_i6 : i6
    %4 = arith.cmpi ule, %2, %c15_i6 : i6
    %5 = arith.addi %3, %c2_i6 : i6
    %6 = arith.shli %2, %c2_i6 : i6
    %7 = arith.select %4, %6, %2 : i6
    %8 = arith.select %4, %5, %3 : i6
    %9 = arith.cmpi ule, %7, %c31_i6 : i6
    %10 = arith.addi %8, %c1_i6 : i6
    %11 = arith.select %9, %10, %8 : i6
    %12 = arith.cmpi eq, %arg0, %c0_i6 : i6
    %13 = arith.select %12, %c6_i6, %11 : i6
    return %13 : i6
  }
}

