module {
  func.func @twice(%arg0: i32) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.addi %arg0, %c1_i32 : i32
    %1 = arith.addi %0, %0 : i32
    %2 = arith.addi %1, %arg0 : i32
    %3 = arith.addi %2, %arg0 : i32
    return %3 : i32
  }
}

// -----
module {
  func.func private @at_most(%arg0: i32, %arg1: i32) -> i32 {
    %0 = arith.cmpi sle, %arg0, %arg1 : i32
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return %arg0 : i32
  ^bb2:  // pred: ^bb0
    %1 = arith.shrsi %arg0, %arg1 : i32
    return %1 : i32
  }
  func.func @branches(%arg0: i32, %arg1: i32) -> i32 {
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.cmpi sle, %arg0, %c3_i32 : i32
    cf.cond_br %0, ^bb2(%arg0 : i32), ^bb1
  ^bb1:  // pred: ^bb0
    %1 = arith.shrsi %arg0, %c3_i32 : i32
    cf.br ^bb2(%1 : i32)
  ^bb2(%2: i32):  // 2 preds: ^bb0, ^bb1
    %3 = arith.cmpi sle, %arg1, %c3_i32 : i32
    cf.cond_br %3, ^bb4(%arg1 : i32), ^bb3
  ^bb3:  // pred: ^bb2
    %4 = arith.shrsi %arg1, %c3_i32 : i32
    cf.br ^bb4(%4 : i32)
  ^bb4(%5: i32):  // 2 preds: ^bb2, ^bb3
    %6 = arith.muli %2, %5 : i32
    return %6 : i32
  }
  func.func @no_room_for_branches(%arg0: i32, %arg1: i1) -> i32 {
    %c3_i32 = arith.constant 3 : i32
    %0 = scf.if %arg1 -> (i32) {
      %1 = func.call @at_most(%arg0, %c3_i32) : (i32, i32) -> i32
      scf.yield %1 : i32
    } else {
      scf.yield %arg0 : i32
    }
    return %0 : i32
  }
}

// -----
module {
  func.func @through_a_function_value(%arg0: f32) -> f32 {
    %0 = arith.mulf %arg0, %arg0 : f32
    return %0 : f32
  }
}

// -----
module {
  func.func private @load(%arg0: memref<8xf32>, %arg1: index) -> f32 {
    %0 = affine.load %arg0[symbol(%arg1)] : memref<8xf32>
    return %0 : f32
  }
  func.func @keeps_affine_indices_valid(%arg0: memref<8xf32>, %arg1: index) -> f32 {
    %c1 = arith.constant 1 : index
    %0 = affine.load %arg0[0] : memref<8xf32>
    %1 = scf.for %arg2 = %c1 to %arg1 step %c1 iter_args(%arg3 = %0) -> (f32) {
      %2 = func.call @load(%arg0, %arg2) : (memref<8xf32>, index) -> f32
      %3 = arith.addf %arg3, %2 : f32
      scf.yield %3 : f32
    }
    return %1 : f32
  }
}

