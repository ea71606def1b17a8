module {
  func.func @divisions(%arg0: i8, %arg1: i8) -> (i8, i8, i8) {
    %c0_i8 = arith.constant 0 : i8
    %c1_i8 = arith.constant 1 : i8
    %0 = arith.divsi %arg0, %arg1 : i8
    %1 = arith.muli %0, %arg1 : i8
    %2 = arith.cmpi ne, %arg0, %1 : i8
    %3 = arith.cmpi slt, %arg0, %c0_i8 : i8
    %4 = arith.cmpi slt, %arg1, %c0_i8 : i8
    %5 = arith.cmpi eq, %3, %4 : i1
    %6 = arith.andi %2, %5 : i1
    %7 = arith.addi %0, %c1_i8 : i8
    %8 = arith.select %6, %7, %0 : i8
    %9 = arith.divsi %arg0, %arg1 : i8
    %10 = arith.muli %9, %arg1 : i8
    %11 = arith.cmpi ne, %arg0, %10 : i8
    %c0_i8_0 = arith.constant 0 : i8
    %12 = arith.cmpi slt, %arg0, %c0_i8_0 : i8
    %13 = arith.cmpi slt, %arg1, %c0_i8_0 : i8
    %14 = arith.cmpi ne, %12, %13 : i1
    %15 = arith.andi %11, %14 : i1
    %c-1_i8 = arith.constant -1 : i8
    %16 = arith.addi %9, %c-1_i8 : i8
    %17 = arith.select %15, %16, %9 : i8
    %c0_i8_1 = arith.constant 0 : i8
    %18 = arith.cmpi eq, %arg0, %c0_i8_1 : i8
    %c1_i8_2 = arith.constant 1 : i8
    %19 = arith.subi %arg0, %c1_i8_2 : i8
    %20 = arith.divui %19, %arg1 : i8
    %21 = arith.addi %20, %c1_i8_2 : i8
    %22 = arith.select %18, %c0_i8_1, %21 : i8
    return %8, %17, %22 : i8, i8, i8
  }
  func.func @maximum(%arg0: f32, %arg1: f32) -> f32 {
    %0 = arith.cmpf ugt, %arg0, %arg1 : f32
    %1 = arith.select %0, %arg0, %arg1 : f32
    %2 = arith.bitcast %arg0 : f32 to i32
    %3 = arith.bitcast %arg1 : f32 to i32
    %4 = arith.andi %2, %3 : i32
    %5 = arith.cmpf oeq, %arg0, %arg1 : f32
    %6 = arith.bitcast %4 : i32 to f32
    %7 = arith.select %5, %6, %1 : f32
    %8 = arith.cmpf uno, %arg1, %arg1 : f32
    %9 = arith.select %8, %arg1, %7 : f32
    return %9 : f32
  }
  func.func @other_extremes(%arg0: vector<2xf32>, %arg1: i32, %arg2: i32) -> (vector<2xf32>, vector<2xf32>, i32) {
    %cst = arith.constant dense<0.000000e+00> : vector<2xf32>
    %0 = arith.cmpf ugt, %arg0, %cst : vector<2xf32>
    %1 = arith.select %0, %arg0, %cst : vector<2xi1>, vector<2xf32>
    %2 = arith.cmpf uno, %cst, %cst : vector<2xf32>
    %3 = arith.select %2, %cst, %1 : vector<2xi1>, vector<2xf32>
    %4 = arith.cmpf ult, %arg0, %cst : vector<2xf32>
    %5 = arith.select %4, %arg0, %cst : vector<2xi1>, vector<2xf32>
    %6 = arith.cmpf uno, %arg0, %arg0 : vector<2xf32>
    %7 = arith.select %6, %cst, %5 : vector<2xi1>, vector<2xf32>
    %8 = arith.cmpi ult, %arg1, %arg2 : i32
    %9 = arith.select %8, %arg1, %arg2 : i32
    return %3, %7, %9 : vector<2xf32>, vector<2xf32>, i32
  }
  func.func @through_bf16(%arg0: f32) -> f32 {
    %0 = arith.cmpf une, %arg0, %arg0 : f32
    %c32767_i32 = arith.constant 32767 : i32
    %c32704_i16 = arith.constant 32704 : i16
    %c16_i32 = arith.constant 16 : i32
    %c1_i32 = arith.constant 1 : i32
    %1 = arith.bitcast %arg0 : f32 to i32
    %2 = arith.shrui %1, %c16_i32 : i32
    %3 = arith.andi %2, %c1_i32 : i32
    %4 = arith.addi %3, %c32767_i32 : i32
    %5 = arith.addi %1, %4 : i32
    %6 = arith.shrui %5, %c16_i32 : i32
    %7 = arith.trunci %6 : i32 to i16
    %8 = arith.select %0, %c32704_i16, %7 : i16
    %9 = arith.bitcast %8 : i16 to bf16
    %10 = arith.bitcast %9 : bf16 to i16
    %11 = arith.extui %10 : i16 to i32
    %c16_i32_0 = arith.constant 16 : i32
    %12 = arith.shli %11, %c16_i32_0 : i32
    %13 = arith.bitcast %12 : i32 to f32
    return %13 : f32
  }
  func.func @by_exponent(%arg0: f8E5M2, %arg1: f16) -> f16 {
    %0 = arith.extf %arg1 : f16 to f32
    %1 = arith.bitcast %0 : f32 to i32
    %c2139095040_i32 = arith.constant 2139095040 : i32
    %2 = arith.andi %1, %c2139095040_i32 : i32
    %c4194304_i32 = arith.constant 4194304 : i32
    %3 = arith.cmpi ugt, %2, %c4194304_i32 : i32
    %4 = arith.select %3, %2, %c4194304_i32 : i32
    %c2139095040_i32_0 = arith.constant 2139095040 : i32
    %5 = arith.cmpi eq, %4, %c2139095040_i32_0 : i32
    %c2143289344_i32 = arith.constant 2143289344 : i32
    %6 = arith.select %5, %c2143289344_i32, %4 : i32
    %7 = arith.bitcast %6 : i32 to f32
    %8 = arith.extf %arg0 : f8E5M2 to f32
    %9 = arith.mulf %8, %7 : f32
    %10 = arith.truncf %9 : f32 to f16
    return %10 : f16
  }
  func.func @scaled(%arg0: f32, %arg1: f8E8M0FNU) -> f32 {
    %0 = arith.extf %arg1 : f8E8M0FNU to f32
    %1 = arith.divf %arg0, %0 : f32
    %2 = arith.truncf %1 : f32 to f8E5M2
    %3 = arith.extf %arg1 : f8E8M0FNU to f32
    %4 = arith.extf %2 : f8E5M2 to f32
    %5 = arith.mulf %4, %3 : f32
    return %5 : f32
  }
  func.func @from_four_bits(%arg0: f4E2M1FN, %arg1: f8E8M0FNU) -> f32 {
    %0 = arith.extf %arg1 : f8E8M0FNU to f32
    %1 = arith.extf %arg0 : f4E2M1FN to f32
    %2 = arith.mulf %1, %0 : f32
    return %2 : f32
  }
}

