module {
  func.func @public(%arg0: i32, %arg1: i32) -> i32 {
    return %arg1 : i32
  }
  func.func private @address_taken(%arg0: i32, %arg1: i32) -> i32 {
    return %arg1 : i32
  }
  func.func private @stores(%arg0: memref<i32>, %arg1: i32, %arg2: i1) {
    scf.if %arg2 {
      memref.store %arg1, %arg0[] : memref<i32>
    }
    return
  }
  func.func @main(%arg0: i32) -> i32 {
    %alloca = memref.alloca() : memref<i32>
    %0 = arith.addi %arg0, %arg0 : i32
    %1 = call @public(%0, %arg0) : (i32, i32) -> i32
    %f = constant @address_taken : (i32, i32) -> i32
    %2 = call_indirect %f(%arg0, %0) : (i32, i32) -> i32
    %3 = arith.cmpi eq, %1, %arg0 : i32
    call @stores(%alloca, %2, %3) : (memref<i32>, i32, i1) -> ()
    %4 = memref.load %alloca[] : memref<i32>
    return %4 : i32
  }
  func.func @may_not_end(%arg0: i8) {
    %c0_i8 = arith.constant 0 : i8
    %c2_i8 = arith.constant 2 : i8
    %0 = scf.while (%arg1 = %arg0) : (i8) -> i8 {
      %1 = arith.cmpi ne, %arg1, %c0_i8 : i8
      scf.condition(%1) %arg1 : i8
    } do {
    ^bb0(%arg1: i8):
      %1 = arith.subi %arg1, %c2_i8 : i8
      scf.yield %1 : i8
    }
    return
  }
}

