module {
  func.func @only_one_branch_runs(%arg0: memref<2xi32>, %arg1: i32, %arg2: i1) -> memref<2xi32> {
    %c0 = arith.constant 0 : index
    %0 = scf.if %arg2 -> (memref<2xi32>) {
      memref.store %arg1, %arg0[%c0] : memref<2xi32>
      scf.yield %arg0 : memref<2xi32>
    } else {
      scf.yield %arg0 : memref<2xi32>
    }
    return %0 : memref<2xi32>
  }
  func.func @swap(%arg0: memref<2xi32>, %arg1: memref<2xi32>) -> (memref<2xi32>, memref<2xi32>) {
    %0:2 = affine.for %arg2 = 0 to 3 iter_args(%arg3 = %arg0, %arg4 = %arg1) -> (memref<2xi32>, memref<2xi32>) {
      %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
      memref.copy %arg4, %alloc : memref<2xi32> to memref<2xi32>
      %alloc_0 = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
      memref.copy %arg3, %alloc_0 : memref<2xi32> to memref<2xi32>
      affine.yield %alloc, %alloc_0 : memref<2xi32>, memref<2xi32>
    }
    return %0#0, %0#1 : memref<2xi32>, memref<2xi32>
  }
  func.func @threads(%arg0: memref<4xi32>, %arg1: i32) -> memref<4xi32> {
    scf.forall (%arg2) in (4) {
      %alloc = memref.alloc() {alignment = 64 : i64} : memref<1xi32>
      linalg.fill ins(%arg1 : i32) outs(%alloc : memref<1xi32>)
      %subview = memref.subview %arg0[%arg2] [1] [1] : memref<4xi32> to memref<1xi32, strided<[1], offset: ?>>
      memref.copy %alloc, %subview : memref<1xi32> to memref<1xi32, strided<[1], offset: ?>>
    }
    return %arg0 : memref<4xi32>
  }
  func.func @blocks(%arg0: memref<3xindex>) -> memref<3xindex> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    cf.br ^bb1(%c0, %arg0 : index, memref<3xindex>)
  ^bb1(%0: index, %1: memref<3xindex>):  // 2 preds: ^bb0, ^bb1
    memref.store %0, %1[%0] : memref<3xindex>
    %2 = arith.addi %0, %c1 : index
    %3 = arith.cmpi ult, %2, %c3 : index
    cf.cond_br %3, ^bb1(%2, %1 : index, memref<3xindex>), ^bb2
  ^bb2:  // pred: ^bb1
    return %1 : memref<3xindex>
  }
  func.func @countdown(%arg0: memref<3xindex>) -> memref<3xindex> {
    %c2 = arith.constant 2 : index
    %0 = call @from(%arg0, %c2) : (memref<3xindex>, index) -> memref<3xindex>
    return %0 : memref<3xindex>
  }
  func.func private @from(%arg0: memref<3xindex>, %arg1: index) -> memref<3xindex> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    memref.store %arg1, %arg0[%arg1] : memref<3xindex>
    %0 = arith.cmpi eq, %arg1, %c0 : index
    %1 = scf.if %0 -> (memref<3xindex>) {
      scf.yield %arg0 : memref<3xindex>
    } else {
      %2 = arith.subi %arg1, %c1 : index
      %3 = func.call @from(%arg0, %2) : (memref<3xindex>, index) -> memref<3xindex>
      scf.yield %3 : memref<3xindex>
    }
    return %1 : memref<3xindex>
  }
}

