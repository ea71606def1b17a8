module {
  func.func @conditions(%arg0: i1, %arg1: i1, %arg2: i32, %arg3: memref<i32>) -> (i32, i32, i32) {
    %true = arith.constant true
    %0 = arith.xori %arg0, %true : i1
    %1:2 = scf.if %arg0 -> (i32, i32) {
      %4 = memref.load %arg3[] : memref<i32>
      scf.yield %4, %arg2 : i32, i32
    } else {
      %4 = arith.muli %arg2, %arg2 : i32
      %5 = arith.extui %0 : i1 to i32
      scf.yield %4, %5 : i32, i32
    }
    %2 = arith.andi %arg1, %arg0 : i1
    scf.if %2 {
      memref.store %arg2, %arg3[] : memref<i32>
    }
    %3 = arith.addi %arg2, %1#0 : i32
    return %1#1, %3, %3 : i32, i32, i32
  }
  func.func @condition_is_known_inside(%arg0: i1, %arg1: memref<i1>) {
    %true = arith.constant true
    scf.if %arg0 {
      memref.store %true, %arg1[] : memref<i1>
    }
    return
  }
  func.func @region_of_blocks(%arg0: i1, %arg1: i32) -> i32 {
    cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : i32)
  ^bb1:  // pred: ^bb0
    %0 = arith.muli %arg1, %arg1 : i32
    cf.br ^bb2(%0 : i32)
  ^bb2(%1: i32):  // 2 preds: ^bb0, ^bb1
    %2 = arith.addi %1, %arg1 : i32
    return %2 : i32
  }
  func.func @carried_cast(%arg0: tensor<4xf32>, %arg1: f32) -> tensor<?xf32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %0 = scf.for %arg2 = %c0 to %c3 step %c1 iter_args(%arg3 = %arg0) -> (tensor<4xf32>) {
      %inserted = tensor.insert %arg1 into %arg3[%arg2] : tensor<4xf32>
      scf.yield %inserted : tensor<4xf32>
    }
    %cast = tensor.cast %0 : tensor<4xf32> to tensor<?xf32>
    return %cast : tensor<?xf32>
  }
  func.func @whiles(%arg0: i32) -> (i32, i32) {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c9_i32 = arith.constant 9 : i32
    %0 = scf.while (%arg1 = %c0_i32) : (i32) -> i32 {
      %1 = arith.cmpi slt, %arg1, %c9_i32 : i32
      scf.condition(%1) %arg1 : i32
    } do {
    ^bb0(%arg1: i32):
      %1 = arith.addi %arg1, %c1_i32 : i32
      scf.yield %1 : i32
    }
    return %0, %arg0 : i32, i32
  }
  func.func @parallel(%arg0: memref<3x3x3xi32>, %arg1: i32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    scf.parallel (%arg2, %arg3) = (%c0, %c0) to (%c3, %c3) step (%c1, %c1) {
      memref.store %arg1, %arg0[%c0, %arg2, %arg3] : memref<3x3x3xi32>
      scf.reduce 
    }
    return
  }
  func.func @forall(%arg0: tensor<?xf32>, %arg1: tensor<2xf32>, %arg2: tensor<1xf32>) -> (tensor<?xf32>, tensor<2xf32>, index) {
    %c0 = arith.constant 0 : index
    %0 = scf.forall (%arg3) in (2) shared_outs(%arg4 = %arg0) -> (tensor<?xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg2 into %arg4[%arg3] [1] [1] : tensor<1xf32> into tensor<?xf32>
      }
    }
    %dim = tensor.dim %arg0, %c0 : tensor<?xf32>
    return %0, %arg1, %dim : tensor<?xf32>, tensor<2xf32>, index
  }
  func.func @mapped_forall_keeps_its_dimensions(%arg0: memref<2x2xi32>, %arg1: i32) {
    %c0 = arith.constant 0 : index
    scf.forall (%arg2, %arg3) in (2, 1) {
      memref.store %arg1, %arg0[%arg2, %c0] : memref<2x2xi32>
    } {mapping = [#gpu.thread<y>, #gpu.thread<x>]}
    return
  }
  func.func @branches_that_only_choose(%arg0: i1, %arg1: i32, %arg2: i32) -> i32 {
    %0 = arith.select %arg0, %arg1, %arg2 : i32
    return %0 : i32
  }
}

