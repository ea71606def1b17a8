// RUN: pyopt %s --split-input-file --convert-arith-to-llvm
func.func @integers(%x: i32, %y: i32) -> (i32, i32, i1, i32, i32, i8, index) {
  %one = arith.constant 1 : i32
  %sum = arith.addi %x, %one overflow<nsw> : i32
  %greater = arith.maxui %sum, %y : i32
  %low, %carry = arith.addui_extended %x, %y : i32, i1
  %product, %high = arith.mulsi_extended %x, %y : i32
  %narrow = arith.trunci %greater : i32 to i8
  %index = arith.index_castui %y : i32 to index
  return %greater, %low, %carry, %product, %high, %narrow, %index : i32, i32, i1, i32, i32, i8, index
}

func.func @divisions(%x: i32, %y: i32) -> (i32, i32, i32) {
  %up = arith.ceildivsi %x, %y : i32
  %down = arith.floordivsi %x, %y : i32
  %unsigned = arith.ceildivui %x, %y : i32
  return %up, %down, %unsigned : i32, i32, i32
}

func.func @floats(%x: f64, %y: f64) -> (f32, i64) {
  %product = arith.mulf %x, %y fastmath<contract> : f64
  %less = arith.cmpf ult, %product, %y : f64
  %chosen = arith.select %less, %product, %x : f64
  %narrow = arith.truncf %chosen : f64 to f32
  %bits = arith.bitcast %product : f64 to i64
  return %narrow, %bits : f32, i64
}

func.func private @rows(%x: vector<2x3xf32>, %c: i1) -> vector<2x3xf16> {
  %ones = arith.constant dense<1.0> : vector<2x3xf32>
  %sum = arith.addf %x, %ones : vector<2x3xf32>
  %whole = arith.select %c, %sum, %x : vector<2x3xf32>
  %narrow = arith.truncf %whole toward_zero : vector<2x3xf32> to vector<2x3xf16>
  return %narrow : vector<2x3xf16>
}

// -----

// LLVM has no tensors, and cannot compute with floats of 8 bits.
func.func private @stays(%t: tensor<2xf32>, %x: f8E5M2) -> (tensor<2xf32>, f8E5M2) {
  %0 = arith.negf %t : tensor<2xf32>
  %1 = arith.addf %x, %x : f8E5M2
  return %0, %1 : tensor<2xf32>, f8E5M2
}
