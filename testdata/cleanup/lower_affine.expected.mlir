module {
  func.func @divisions(%arg0: index) -> (index, index, index) {
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %c-1 = arith.constant -1 : index
    %0 = arith.cmpi slt, %arg0, %c0 : index
    %1 = arith.subi %c-1, %arg0 : index
    %2 = arith.select %0, %1, %arg0 : index
    %3 = arith.divsi %2, %c3 : index
    %4 = arith.subi %c-1, %3 : index
    %5 = arith.select %0, %4, %3 : index
    %c3_0 = arith.constant 3 : index
    %c0_1 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %6 = arith.cmpi sle, %arg0, %c0_1 : index
    %7 = arith.subi %c0_1, %arg0 : index
    %8 = arith.subi %arg0, %c1 : index
    %9 = arith.select %6, %7, %8 : index
    %10 = arith.divsi %9, %c3_0 : index
    %11 = arith.subi %c0_1, %10 : index
    %12 = arith.addi %10, %c1 : index
    %13 = arith.select %6, %11, %12 : index
    %c3_2 = arith.constant 3 : index
    %14 = arith.remsi %arg0, %c3_2 : index
    %c0_3 = arith.constant 0 : index
    %15 = arith.cmpi slt, %14, %c0_3 : index
    %16 = arith.addi %14, %c3_2 : index
    %17 = arith.select %15, %16, %14 : index
    return %5, %13, %17 : index, index, index
  }
  func.func @largest(%arg0: memref<4xi32>) -> i32 {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %0 = scf.parallel (%arg1) = (%c0) to (%c4) step (%c1) init (%c-2147483648_i32) -> i32 {
      %c-1 = arith.constant -1 : index
      %1 = arith.muli %arg1, %c-1 overflow<nsw> : index
      %c3 = arith.constant 3 : index
      %2 = arith.addi %1, %c3 : index
      %3 = memref.load %arg0[%2] : memref<4xi32>
      scf.reduce(%3 : i32) {
      ^bb0(%arg2: i32, %arg3: i32):
        %4 = arith.maxsi %arg2, %arg3 : i32
        scf.reduce.return %4 : i32
      }
    }
    return %0 : i32
  }
  func.func @triangle(%arg0: memref<4x4xf32>, %arg1: f32) {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %c4 step %c1 {
      %c0_0 = arith.constant 0 : index
      %c2 = arith.constant 2 : index
      %0 = arith.addi %arg2, %c2 : index
      %c4_1 = arith.constant 4 : index
      %1 = arith.minsi %0, %c4_1 : index
      %c1_2 = arith.constant 1 : index
      scf.for %arg3 = %c0_0 to %1 step %c1_2 {
        %c0_3 = arith.constant 0 : index
        %c-1 = arith.constant -1 : index
        %2 = arith.muli %arg3, %c-1 overflow<nsw> : index
        %3 = arith.addi %arg2, %2 : index
        %4 = arith.cmpi sge, %3, %c0_3 : index
        %c2_4 = arith.constant 2 : index
        %5 = arith.remsi %arg3, %c2_4 : index
        %c0_5 = arith.constant 0 : index
        %6 = arith.cmpi slt, %5, %c0_5 : index
        %7 = arith.addi %5, %c2_4 : index
        %8 = arith.select %6, %7, %5 : index
        %9 = arith.cmpi eq, %8, %c0_3 : index
        %10 = arith.andi %4, %9 : i1
        scf.if %10 {
          memref.store %arg1, %arg0[%arg2, %arg3] : memref<4x4xf32>
        }
      }
    }
    return
  }
}

