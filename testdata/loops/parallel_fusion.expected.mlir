module {
  func.func @rows(%arg0: memref<8xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %alloca = memref.alloca() : memref<8x4xi32>
    %c3 = arith.constant 3 : index
    scf.parallel (%arg1) = (%c0) to (%c8) step (%c1) {
      %0 = memref.load %arg0[%arg1] : memref<8xi32>
      %subview = memref.subview %alloca[%arg1, 0] [1, 4] [1, 1] : memref<8x4xi32> to memref<4xi32, strided<[1], offset: ?>>
      linalg.fill ins(%0 : i32) outs(%subview : memref<4xi32, strided<[1], offset: ?>>)
      %1 = memref.load %alloca[%arg1, %c3] : memref<8x4xi32>
      %2 = arith.muli %1, %1 : i32
      memref.store %2, %arg0[%arg1] : memref<8xi32>
      scf.reduce 
    }
    return
  }
  func.func @reductions(%arg0: memref<8xi32>, %arg1: i32) -> (i32, i32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %0:2 = scf.parallel (%arg2) = (%c0) to (%c8) step (%c1) init (%arg1, %arg1) -> (i32, i32) {
      %2 = memref.load %arg0[%arg2] : memref<8xi32>
      %3 = memref.load %arg0[%arg2] : memref<8xi32>
      scf.reduce(%2, %3 : i32, i32) {
      ^bb0(%arg3: i32, %arg4: i32):
        %4 = arith.addi %arg3, %arg4 : i32
        scf.reduce.return %4 : i32
      }, {
      ^bb0(%arg3: i32, %arg4: i32):
        %4 = arith.maxsi %arg3, %arg4 : i32
        scf.reduce.return %4 : i32
      }
    }
    %1 = scf.parallel (%arg2) = (%c0) to (%c8) step (%c1) init (%arg1) -> i32 {
      %2 = memref.load %arg0[%arg2] : memref<8xi32>
      %3 = arith.subi %2, %0#0 : i32
      scf.reduce(%3 : i32) {
      ^bb0(%arg3: i32, %arg4: i32):
        %4 = arith.xori %arg3, %arg4 : i32
        scf.reduce.return %4 : i32
      }
    }
    return %0#1, %1 : i32, i32
  }
  func.func @overwritten(%arg0: memref<9xi32>, %arg1: i32, %arg2: i32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    scf.parallel (%arg3) = (%c0) to (%c8) step (%c1) {
      memref.store %arg1, %arg0[%arg3] : memref<9xi32>
      scf.reduce 
    }
    scf.parallel (%arg3) = (%c0) to (%c8) step (%c1) {
      %0 = arith.addi %arg3, %c1 : index
      memref.store %arg2, %arg0[%0] : memref<9xi32>
      scf.reduce 
    }
    return
  }
}

