// RUN: pyopt %s
func.func @integers(%x: i32, %y: i32) {
  %0 = arith.addi %x, %y : i32
  %1 = arith.subi %x, %y : i32
  %2 = arith.muli %x, %y : i32
  %3 = arith.divsi %x, %y : i32
  %4 = arith.divui %x, %y : i32
  %5 = arith.ceildivsi %x, %y : i32
  %6 = arith.ceildivui %x, %y : i32
  %7 = arith.floordivsi %x, %y : i32
  %8 = arith.remsi %x, %y : i32
  %9 = arith.remui %x, %y : i32
  %10 = arith.andi %x, %y : i32
  %11 = arith.ori %x, %y : i32
  %12 = arith.xori %x, %y : i32
  %13 = arith.shli %x, %y : i32
  %14 = arith.shrsi %x, %y : i32
  %15 = arith.shrui %x, %y : i32
  %16 = arith.minsi %x, %y : i32
  %17 = arith.minui %x, %y : i32
  %18 = arith.maxsi %x, %y : i32
  %19 = arith.maxui %x, %y : i32
  %20 = arith.addi %x, %y overflow<nsw, nuw> : i32
  %sum, %carry = arith.addui_extended %x, %y : i32, i1
  %s:2 = arith.mulsi_extended %x, %y : i32
  %u:2 = arith.mului_extended %x, %y : i32
  return
}

func.func @floats(%x: f32, %y: f32) {
  %0 = arith.addf %x, %y : f32
  %1 = arith.subf %x, %y : f32
  %2 = arith.mulf %x, %y : f32
  %3 = arith.divf %x, %y : f32
  %4 = arith.remf %x, %y : f32
  %5 = arith.maximumf %x, %y : f32
  %6 = arith.minimumf %x, %y : f32
  %7 = arith.maxnumf %x, %y : f32
  %8 = arith.minnumf %x, %y : f32
  %9 = arith.negf %x fastmath<nnan, ninf> : f32
  %10 = arith.cmpf ult, %x, %y : f32
  return
}

func.func @casts(%n: i16, %x: f32, %tiny: f4E2M1FN, %scale: f8E8M0FNU) {
  %0 = arith.extsi %n : i16 to i32
  %1 = arith.extui %n : i16 to i32
  %2 = arith.trunci %n : i16 to i8
  %3 = arith.sitofp %n : i16 to f32
  %4 = arith.uitofp %n : i16 to f32
  %5 = arith.index_cast %n : i16 to index
  %6 = arith.index_castui %n : i16 to index
  %7 = arith.bitcast %n : i16 to f16
  %8 = arith.extf %x : f32 to f64
  %9 = arith.truncf %x : f32 to f16
  %10 = arith.fptosi %x : f32 to i32
  %11 = arith.fptoui %x : f32 to i32
  %12 = arith.truncf %x toward_zero : f32 to bf16
  %13 = arith.scaling_extf %tiny, %scale : f4E2M1FN, f8E8M0FNU to f32
  %14 = arith.scaling_truncf %x, %scale : f32, f8E8M0FNU to f4E2M1FN
  return
}
