module {
  func.func @sums(%arg0: i32, %arg1: i32) -> (i32, i32, i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    %c6_i32 = arith.constant 6 : i32
    %c-2_i32 = arith.constant -2 : i32
    %0 = arith.addi %arg0, %c-2_i32 : i32
    %1 = arith.muli %arg0, %c6_i32 : i32
    %2 = arith.subi %arg0, %arg1 : i32
    %3 = arith.subi %c0_i32, %arg1 : i32
    return %0, %1, %2, %3 : i32, i32, i32, i32
  }
  func.func @products(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: f32) -> (i32, i32, i32, f32) {
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.cmpi slt, %arg0, %c0_i32 : i32
    %1 = arith.extsi %0 : i1 to i32
    %2 = arith.muli %arg0, %arg1 : i32
    %3 = arith.mulf %arg2, %arg3 : f32
    return %arg0, %1, %2, %3 : i32, i32, i32, f32
  }
  func.func @casts(%arg0: i32, %arg1: i8, %arg2: f16) -> (i32, index, i64, bf16, i16, i16, f32) {
    %c16_i32 = arith.constant 16 : i32
    %0 = arith.index_cast %arg1 : i8 to index
    %1 = arith.extui %arg1 : i8 to i64
    %2 = arith.bitcast %arg2 : f16 to bf16
    %3 = arith.extsi %arg1 : i8 to i16
    %4 = arith.shrui %arg0, %c16_i32 : i32
    %5 = arith.trunci %4 : i32 to i16
    %6 = arith.sitofp %arg0 : i32 to f32
    return %arg0, %0, %1, %2, %3, %5, %6 : i32, index, i64, bf16, i16, i16, f32
  }
  func.func @comparisons(%arg0: i8, %arg1: i8) -> (i32, i1, i1, i1) {
    %c2_i8 = arith.constant 2 : i8
    %0 = arith.andi %arg0, %arg1 : i8
    %1 = arith.extui %0 : i8 to i32
    %2 = arith.cmpi eq, %arg0, %arg1 : i8
    %3 = arith.cmpi sge, %arg0, %arg1 : i8
    %4 = arith.cmpi sle, %arg0, %c2_i8 : i8
    return %1, %2, %3, %4 : i32, i1, i1, i1
  }
  func.func @selections(%arg0: i1, %arg1: i32, %arg2: i32, %arg3: i32) -> (i32, i32, i32) {
    %0 = arith.select %arg0, %arg1, %arg3 : i32
    %1 = arith.extui %arg0 : i1 to i32
    %2 = arith.select %arg0, %arg2, %arg1 : i32
    return %0, %1, %2 : i32, i32, i32
  }
}

