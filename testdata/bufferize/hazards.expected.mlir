#map = affine_map<(d0) -> (d0, d0)>
module {
  memref.global "private" constant @__constant_2xi32_0 : memref<2xi32> = dense<9> {alignment = 64 : i64}
  memref.global "private" constant @__constant_2xi32 : memref<2xi32> = dense<[1, 2]> {alignment = 64 : i64}
  memref.global "private" @state : memref<2xi32> = dense<1>
  func.func private @constant() -> memref<2xi32> {
    %0 = memref.get_global @__constant_2xi32 : memref<2xi32>
    return %0 : memref<2xi32>
  }
  func.func @writes_returned_constant() -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c9_i32 = arith.constant 9 : i32
    %0 = call @constant() : () -> memref<2xi32>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
    memref.copy %0, %alloc : memref<2xi32> to memref<2xi32>
    memref.store %c9_i32, %alloc[%c0] : memref<2xi32>
    %1 = call @constant() : () -> memref<2xi32>
    %2 = memref.load %1[%c0] : memref<2xi32>
    return %2 : i32
  }
  func.func private @twins(%arg0: i32) -> (memref<2xi32>, memref<2xi32>) {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
    linalg.map outs(%alloc : memref<2xi32>)
      (%init: i32) {
        linalg.yield %arg0 : i32
      }
    return %alloc, %alloc : memref<2xi32>, memref<2xi32>
  }
  func.func @writes_one_of_twins() -> i32 {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %c9_i32 = arith.constant 9 : i32
    %0:2 = call @twins(%c1_i32) : (i32) -> (memref<2xi32>, memref<2xi32>)
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
    memref.copy %0#0, %alloc : memref<2xi32> to memref<2xi32>
    memref.store %c9_i32, %alloc[%c0] : memref<2xi32>
    %1 = memref.load %0#1[%c0] : memref<2xi32>
    return %1 : i32
  }
  func.func @loop_shares_its_empty_tensor() -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %c9_i32 = arith.constant 9 : i32
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
    %0 = scf.for %arg0 = %c0 to %c1 step %c1 iter_args(%arg1 = %alloc) -> (memref<2xi32>) {
      linalg.fill ins(%c1_i32 : i32) outs(%arg1 : memref<2xi32>)
      %alloc_0 = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
      linalg.fill ins(%c9_i32 : i32) outs(%alloc_0 : memref<2xi32>)
      scf.yield %arg1 : memref<2xi32>
    }
    %1 = memref.load %0[%c0] : memref<2xi32>
    return %1 : i32
  }
  func.func @window_moves(%arg0: memref<2xi32>) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c9_i32 = arith.constant 9 : i32
    %0 = scf.for %arg1 = %c0 to %c2 step %c1 iter_args(%arg2 = %c9_i32) -> (i32) {
      %subview = memref.subview %arg0[%arg1] [1] [1] : memref<2xi32> to memref<1xi32, strided<[1], offset: ?>>
      %alloc = memref.alloc() {alignment = 64 : i64} : memref<1xi32>
      linalg.fill ins(%c9_i32 : i32) outs(%alloc : memref<1xi32>)
      %alloc_0 = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
      memref.copy %arg0, %alloc_0 : memref<2xi32> to memref<2xi32>
      %subview_1 = memref.subview %alloc_0[%arg1] [1] [1] : memref<2xi32> to memref<1xi32, strided<[1], offset: ?>>
      memref.copy %alloc, %subview_1 : memref<1xi32> to memref<1xi32, strided<[1], offset: ?>>
      %1 = memref.load %alloc_0[%c0] : memref<2xi32>
      scf.yield %1 : i32
    }
    return %0 : i32
  }
  func.func @loads_before_store() -> i32 {
    %c0 = arith.constant 0 : index
    %0 = memref.get_global @__constant_2xi32_0 : memref<2xi32>
    %1 = memref.get_global @state : memref<2xi32>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
    memref.copy %1, %alloc : memref<2xi32> to memref<2xi32>
    %2 = memref.get_global @state : memref<2xi32>
    memref.copy %0, %2 : memref<2xi32> to memref<2xi32>
    %3 = memref.load %alloc[%c0] : memref<2xi32>
    return %3 : i32
  }
  func.func @writes_diagonal(%arg0: memref<2x2xi32>) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c9_i32 = arith.constant 9 : i32
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2x2xi32>
    memref.copy %arg0, %alloc : memref<2x2xi32> to memref<2x2xi32>
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%alloc : memref<2x2xi32>) {
    ^bb0(%out: i32):
      linalg.yield %c9_i32 : i32
    }
    %0 = memref.load %alloc[%c0, %c1] : memref<2x2xi32>
    %1 = memref.load %arg0[%c0, %c0] : memref<2x2xi32>
    %2 = arith.addi %0, %1 : i32
    return %2 : i32
  }
  func.func @writes_under_mask(%arg0: memref<2xi32>) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<9> : vector<2xi32>
    %0 = vector.constant_mask [1] : vector<2xi1>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
    memref.copy %arg0, %alloc : memref<2xi32> to memref<2xi32>
    vector.transfer_write %cst, %alloc[%c0], %0 : vector<2xi32>, memref<2xi32>
    %1 = memref.load %alloc[%c1] : memref<2xi32>
    %2 = memref.load %arg0[%c0] : memref<2xi32>
    %3 = arith.addi %1, %2 : i32
    return %3 : i32
  }
  func.func @buffer_outlives_write(%arg0: memref<2xi32>) -> i32 {
    %c0 = arith.constant 0 : index
    %c9_i32 = arith.constant 9 : i32
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
    memref.copy %arg0, %alloc : memref<2xi32> to memref<2xi32>
    memref.store %c9_i32, %alloc[%c0] : memref<2xi32>
    %0 = memref.load %arg0[%c0] : memref<2xi32>
    return %0 : i32
  }
}

