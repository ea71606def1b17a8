// RUN: pyopt %s --canonicalize
// EVAL: @sums(10, 3) == 8, 60, 7, -3
func.func @sums(%x: i32, %y: i32) -> (i32, i32, i32, i32) {
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %c3 = arith.constant 3 : i32
  %minus = arith.constant -1 : i32
  %0 = arith.addi %x, %c1 : i32
  %terms = arith.subi %0, %c3 : i32
  %1 = arith.muli %x, %c2 : i32
  %factors = arith.muli %1, %c3 : i32
  %2 = arith.muli %y, %minus : i32
  %negated = arith.addi %x, %2 : i32
  %3 = arith.subi %x, %y : i32
  %minuend = arith.subi %3, %x : i32
  return %terms, %factors, %negated, %minuend : i32, i32, i32, i32
}

func.func @products(%x: i32, %y: i32, %a: f32, %b: f32) -> (i32, i32, i32, f32) {
  %c1 = arith.constant 1 : i32
  %low, %high = arith.mulsi_extended %x, %c1 : i32
  %only, %unused = arith.mului_extended %x, %y : i32
  %0 = arith.negf %a : f32
  %1 = arith.negf %b : f32
  %2 = arith.mulf %0, %1 : f32
  return %low, %high, %only, %2 : i32, i32, i32, f32
}

func.func @casts(%x: i32, %n: i8, %h: f16) -> (i32, index, i64, bf16, i16, i16, f32) {
  %0 = arith.index_cast %x : i32 to index
  %back = arith.index_cast %0 : index to i32
  %wide = arith.extsi %n : i8 to i32
  %index = arith.index_cast %wide : i32 to index
  %1 = arith.extui %n : i8 to i16
  %twice = arith.extsi %1 : i16 to i64
  %2 = arith.bitcast %h : f16 to i16
  %bits = arith.bitcast %2 : i16 to bf16
  %less = arith.trunci %wide : i32 to i16
  %c16 = arith.constant 16 : i32
  %3 = arith.shrsi %x, %c16 : i32
  %half = arith.trunci %3 : i32 to i16
  %4 = arith.sitofp %x : i32 to f64
  %narrow = arith.truncf %4 : f64 to f32
  return %back, %index, %twice, %bits, %less, %half, %narrow : i32, index, i64, bf16, i16, i16, f32
}

func.func @comparisons(%x: i8, %y: i8) -> (i32, i1, i1, i1) {
  %true = arith.constant true
  %bound = arith.constant 2.5 : f32
  %0 = arith.extui %x : i8 to i32
  %1 = arith.extui %y : i8 to i32
  %both = arith.andi %0, %1 : i32
  %equal = arith.cmpi eq, %0, %1 : i32
  %2 = arith.cmpi slt, %x, %y : i8
  %not = arith.xori %2, %true : i1
  %3 = arith.sitofp %x : i8 to f32
  %below = arith.cmpf olt, %3, %bound : f32
  return %both, %equal, %not, %below : i32, i1, i1, i1
}

func.func @selections(%c: i1, %x: i32, %y: i32, %z: i32) -> (i32, i32, i32) {
  %true = arith.constant true
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %0 = arith.select %c, %x, %y : i32
  %nested = arith.select %c, %0, %z : i32
  %bit = arith.select %c, %c1, %c0 : i32
  %1 = arith.xori %c, %true : i1
  %swapped = arith.select %1, %x, %y : i32
  return %nested, %bit, %swapped : i32, i32, i32
}
