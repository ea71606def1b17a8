module {
  func.func @exp(%arg0: f32) -> f32 {
    %cst = arith.constant -1.040000e+02 : f32
    %0 = arith.cmpf olt, %arg0, %cst : f32
    %cst_0 = arith.constant 0.000000e+00 : f32
    %1 = arith.select %0, %cst_0, %arg0 : f32
    %cst_1 = arith.constant 8.900000e+01 : f32
    %2 = arith.cmpf ogt, %1, %cst_1 : f32
    %3 = arith.select %2, %cst_1, %1 : f32
    %cst_2 = arith.constant 1.44269502 : f32
    %cst_3 = arith.constant 0x4B4000FE : f32
    %4 = math.fma %3, %cst_2, %cst_3 : f32
    %5 = arith.subf %4, %cst_3 : f32
    %cst_4 = arith.constant -0.693359375 : f32
    %6 = math.fma %5, %cst_4, %3 : f32
    %cst_5 = arith.constant 2.12194442E-4 : f32
    %7 = math.fma %5, %cst_5, %6 : f32
    %8 = arith.bitcast %4 : f32 to i32
    %c1_i32 = arith.constant 1 : i32
    %9 = arith.shrui %8, %c1_i32 : i32
    %10 = arith.subi %8, %9 : i32
    %c23_i32 = arith.constant 23 : i32
    %11 = arith.shli %9, %c23_i32 : i32
    %12 = arith.bitcast %11 : i32 to f32
    %13 = arith.shli %10, %c23_i32 : i32
    %14 = arith.bitcast %13 : i32 to f32
    %cst_6 = arith.constant 0.00138145592 : f32
    %cst_7 = arith.constant 0.00836873613 : f32
    %15 = math.fma %cst_6, %7, %cst_7 : f32
    %cst_8 = arith.constant 0.041668389 : f32
    %16 = math.fma %15, %7, %cst_8 : f32
    %cst_9 = arith.constant 0.166665211 : f32
    %17 = math.fma %16, %7, %cst_9 : f32
    %cst_10 = arith.constant 0.49999994 : f32
    %18 = math.fma %17, %7, %cst_10 : f32
    %cst_11 = arith.constant 1.000000e+00 : f32
    %19 = math.fma %18, %7, %cst_11 : f32
    %20 = math.fma %19, %7, %cst_11 : f32
    %21 = arith.mulf %20, %12 : f32
    %22 = arith.mulf %21, %14 : f32
    %23 = arith.select %0, %cst_0, %22 : f32
    return %23 : f32
  }
  func.func @tanh(%arg0: vector<4xf32>) -> vector<4xf32> {
    %0 = math.absf %arg0 : vector<4xf32>
    %1 = arith.mulf %0, %0 : vector<4xf32>
    %cst = arith.constant dense<1.33546516E-8> : vector<4xf32>
    %cst_0 = arith.constant dense<2.06090735E-5> : vector<4xf32>
    %2 = math.fma %cst, %1, %cst_0 : vector<4xf32>
    %cst_1 = arith.constant dense<0.0034955875> : vector<4xf32>
    %3 = math.fma %2, %1, %cst_1 : vector<4xf32>
    %cst_2 = arith.constant dense<0.133810252> : vector<4xf32>
    %4 = math.fma %3, %1, %cst_2 : vector<4xf32>
    %cst_3 = arith.constant dense<1.000000e+00> : vector<4xf32>
    %5 = math.fma %4, %1, %cst_3 : vector<4xf32>
    %6 = arith.mulf %0, %5 : vector<4xf32>
    %cst_4 = arith.constant dense<7.77655373E-7> : vector<4xf32>
    %cst_5 = arith.constant dense<3.28563387E-4> : vector<4xf32>
    %7 = math.fma %cst_4, %1, %cst_5 : vector<4xf32>
    %cst_6 = arith.constant dense<0.0258769803> : vector<4xf32>
    %8 = math.fma %7, %1, %cst_6 : vector<4xf32>
    %cst_7 = arith.constant dense<0.467143416> : vector<4xf32>
    %9 = math.fma %8, %1, %cst_7 : vector<4xf32>
    %10 = math.fma %9, %1, %cst_3 : vector<4xf32>
    %11 = arith.divf %6, %10 : vector<4xf32>
    %cst_8 = arith.constant dense<9.000000e+00> : vector<4xf32>
    %12 = arith.cmpf oge, %0, %cst_8 : vector<4xf32>
    %13 = arith.cmpf ogt, %11, %cst_3 : vector<4xf32>
    %14 = arith.select %13, %cst_3, %11 : vector<4xi1>, vector<4xf32>
    %15 = arith.select %12, %cst_3, %14 : vector<4xi1>, vector<4xf32>
    %16 = math.copysign %15, %arg0 : vector<4xf32>
    return %16 : vector<4xf32>
  }
  func.func @cube(%arg0: f32) -> f32 {
    %0 = arith.mulf %arg0, %arg0 : f32
    %1 = arith.mulf %0, %arg0 : f32
    return %1 : f32
  }
  func.func @keeps_doubles(%arg0: f64) -> f64 {
    %0 = math.erf %arg0 : f64
    return %0 : f64
  }
}

