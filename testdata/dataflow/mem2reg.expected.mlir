module {
  func.func @sum_below(%arg0: i32) -> i32 {
    %0 = ub.poison : i32
    %1 = ub.poison : i32
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    cf.br ^bb1(%c0_i32, %c0_i32 : i32, i32)
  ^bb1(%2: i32, %3: i32):  // 3 preds: ^bb0, ^bb2, ^bb3
    %4 = arith.cmpi slt, %2, %arg0 : i32
    cf.cond_br %4, ^bb2, ^bb4
  ^bb2:  // pred: ^bb1
    %5 = arith.addi %3, %2 : i32
    %6 = arith.addi %2, %c1_i32 : i32
    cf.br ^bb1(%6, %5 : i32, i32)
  ^bb3:  // no predecessors
    cf.br ^bb1(%1, %0 : i32, i32)
  ^bb4:  // pred: ^bb1
    return %3 : i32
  }
  func.func @written_on_one_side(%arg0: i1, %arg1: i32) -> i32 {
    %0 = ub.poison : i32
    cf.cond_br %arg0, ^bb1, ^bb2(%0 : i32)
  ^bb1:  // pred: ^bb0
    cf.br ^bb2(%arg1 : i32)
  ^bb2(%1: i32):  // 2 preds: ^bb0, ^bb1
    return %1 : i32
  }
  func.func private @fill(%arg0: memref<i32>, %arg1: i32) {
    memref.store %arg1, %arg0[] : memref<i32>
    return
  }
  func.func @stays(%arg0: i1, %arg1: i32) -> i32 {
    %c1 = arith.constant 1 : index
    %alloca = memref.alloca() : memref<i32>
    %alloca_0 = memref.alloca() : memref<i32>
    %alloca_1 = memref.alloca() : memref<2xi32>
    call @fill(%alloca, %arg1) : (memref<i32>, i32) -> ()
    scf.if %arg0 {
      memref.store %arg1, %alloca_0[] : memref<i32>
    }
    memref.store %arg1, %alloca_1[%c1] : memref<2xi32>
    %0 = memref.load %alloca[] : memref<i32>
    %1 = memref.load %alloca_0[] : memref<i32>
    %2 = memref.load %alloca_1[%c1] : memref<2xi32>
    %3 = arith.addi %0, %1 : i32
    %4 = arith.addi %3, %2 : i32
    return %4 : i32
  }
}

