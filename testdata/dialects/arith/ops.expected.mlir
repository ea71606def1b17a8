module {
  func.func @integers(%arg0: i32, %arg1: i32) {
    %0 = arith.addi %arg0, %arg1 : i32
    %1 = arith.subi %arg0, %arg1 : i32
    %2 = arith.muli %arg0, %arg1 : i32
    %3 = arith.divsi %arg0, %arg1 : i32
    %4 = arith.divui %arg0, %arg1 : i32
    %5 = arith.ceildivsi %arg0, %arg1 : i32
    %6 = arith.ceildivui %arg0, %arg1 : i32
    %7 = arith.floordivsi %arg0, %arg1 : i32
    %8 = arith.remsi %arg0, %arg1 : i32
    %9 = arith.remui %arg0, %arg1 : i32
    %10 = arith.andi %arg0, %arg1 : i32
    %11 = arith.ori %arg0, %arg1 : i32
    %12 = arith.xori %arg0, %arg1 : i32
    %13 = arith.shli %arg0, %arg1 : i32
    %14 = arith.shrsi %arg0, %arg1 : i32
    %15 = arith.shrui %arg0, %arg1 : i32
    %16 = arith.minsi %arg0, %arg1 : i32
    %17 = arith.minui %arg0, %arg1 : i32
    %18 = arith.maxsi %arg0, %arg1 : i32
    %19 = arith.maxui %arg0, %arg1 : i32
    %20 = arith.addi %arg0, %arg1 overflow<nsw, nuw> : i32
    %sum, %overflow = arith.addui_extended %arg0, %arg1 : i32, i1
    %low, %high = arith.mulsi_extended %arg0, %arg1 : i32
    %low_0, %high_1 = arith.mului_extended %arg0, %arg1 : i32
    return
  }
  func.func @floats(%arg0: f32, %arg1: f32) {
    %0 = arith.addf %arg0, %arg1 : f32
    %1 = arith.subf %arg0, %arg1 : f32
    %2 = arith.mulf %arg0, %arg1 : f32
    %3 = arith.divf %arg0, %arg1 : f32
    %4 = arith.remf %arg0, %arg1 : f32
    %5 = arith.maximumf %arg0, %arg1 : f32
    %6 = arith.minimumf %arg0, %arg1 : f32
    %7 = arith.maxnumf %arg0, %arg1 : f32
    %8 = arith.minnumf %arg0, %arg1 : f32
    %9 = arith.negf %arg0 fastmath<nnan,ninf> : f32
    %10 = arith.cmpf ult, %arg0, %arg1 : f32
    return
  }
  func.func @casts(%arg0: i16, %arg1: f32, %arg2: f4E2M1FN, %arg3: f8E8M0FNU) {
    %0 = arith.extsi %arg0 : i16 to i32
    %1 = arith.extui %arg0 : i16 to i32
    %2 = arith.trunci %arg0 : i16 to i8
    %3 = arith.sitofp %arg0 : i16 to f32
    %4 = arith.uitofp %arg0 : i16 to f32
    %5 = arith.index_cast %arg0 : i16 to index
    %6 = arith.index_castui %arg0 : i16 to index
    %7 = arith.bitcast %arg0 : i16 to f16
    %8 = arith.extf %arg1 : f32 to f64
    %9 = arith.truncf %arg1 : f32 to f16
    %10 = arith.fptosi %arg1 : f32 to i32
    %11 = arith.fptoui %arg1 : f32 to i32
    %12 = arith.truncf %arg1 toward_zero : f32 to bf16
    %13 = arith.scaling_extf %arg2, %arg3 : f4E2M1FN, f8E8M0FNU to f32
    %14 = arith.scaling_truncf %arg1, %arg3 : f32, f8E8M0FNU to f4E2M1FN
    return
  }
}

