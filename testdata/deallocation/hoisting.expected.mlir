module {
  func.func @guarded_size(%arg0: index, %arg1: memref<?xi32>) -> i32 {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.cmpi sgt, %arg0, %c0 : index
    %c0_0 = arith.constant 0 : index
    %1 = arith.maxsi %arg0, %c0_0 : index
    %alloc = memref.alloc(%1) : memref<?xi32>
    %2 = scf.if %0 -> (memref<?xi32>) {
      memref.store %c1_i32, %alloc[%c0] : memref<?xi32>
      scf.yield %alloc : memref<?xi32>
    } else {
      scf.yield %arg1 : memref<?xi32>
    }
    %3 = memref.load %2[%c0] : memref<?xi32>
    return %3 : i32
  }
  func.func @to_the_dominator(%arg0: i1, %arg1: memref<i32>) -> i32 {
    %alloc = memref.alloc() : memref<i32>
    cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : memref<i32>)
  ^bb1:  // pred: ^bb0
    memref.copy %arg1, %alloc : memref<i32> to memref<i32>
    cf.br ^bb2(%alloc : memref<i32>)
  ^bb2(%0: memref<i32>):  // 2 preds: ^bb0, ^bb1
    %1 = memref.load %0[] : memref<i32>
    return %1 : i32
  }
  func.func @freed_buffers_stay(%arg0: i1) {
    %0 = scf.if %arg0 -> (memref<i32>) {
      %alloc = memref.alloc() : memref<i32>
      scf.yield %alloc : memref<i32>
    } else {
      %alloc = memref.alloc() : memref<i32>
      scf.yield %alloc : memref<i32>
    }
    memref.dealloc %0 : memref<i32>
    return
  }
  func.func @returned_buffers_stay(%arg0: i1) -> memref<0xi32> {
    %0 = scf.if %arg0 -> (memref<0xi32>) {
      %alloc = memref.alloc() : memref<0xi32>
      scf.yield %alloc : memref<0xi32>
    } else {
      %alloc = memref.alloc() : memref<0xi32>
      scf.yield %alloc : memref<0xi32>
    }
    return %0 : memref<0xi32>
  }
}

