module {
  func.func @swaps(%arg0: i32, %arg1: i32) -> (i32, i32, i32, i32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %0:2 = scf.for %arg2 = %c0 to %c3 step %c1 iter_args(%arg3 = %arg0, %arg4 = %arg1) -> (i32, i32) {
      scf.yield %arg4, %arg3 : i32, i32
    }
    return %arg0, %arg0, %0#0, %0#1 : i32, i32, i32, i32
  }
  func.func @twins_out_of_order(%arg0: i32) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c3_i32 = arith.constant 3 : i32
    %0:2 = scf.while (%arg1 = %arg0, %arg2 = %c0_i32) : (i32, i32) -> (i32, i32) {
      %1 = arith.cmpi slt, %arg2, %c3_i32 : i32
      scf.condition(%1) %arg1, %arg2 : i32, i32
    } do {
    ^bb0(%arg1: i32, %arg2: i32):
      %1 = arith.addi %arg1, %arg1 : i32
      %2 = arith.addi %arg2, %c1_i32 : i32
      scf.yield %1, %2 : i32, i32
    }
    return %0#1, %0#0 : i32, i32
  }
  func.func @work_before_the_test(%arg0: i32) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c9_i32 = arith.constant 9 : i32
    %0:2 = scf.while (%arg1 = %c0_i32) : (i32) -> (i32, i32) {
      %1 = arith.muli %arg1, %arg1 : i32
      %2 = arith.cmpi slt, %1, %c9_i32 : i32
      %3 = arith.subi %c0_i32, %arg1 : i32
      scf.condition(%2) %3, %arg1 : i32, i32
    } do {
    ^bb0(%arg1: i32, %arg2: i32):
      %1 = arith.addi %arg2, %c1_i32 : i32
      scf.yield %1 : i32
    }
    return %0#0 : i32
  }
  func.func @region_results(%arg0: i1, %arg1: i32) -> (i32, i32, i32) {
    %0 = scf.execute_region -> i32 no_inline {
      %1 = arith.muli %arg1, %arg1 : i32
      cf.cond_br %arg0, ^bb1, ^bb2
    ^bb1:  // pred: ^bb0
      scf.yield %1 : i32
    ^bb2:  // pred: ^bb0
      %2 = arith.addi %1, %1 : i32
      scf.yield %2 : i32
    }
    return %arg1, %0, %0 : i32, i32, i32
  }
  func.func @shared_before_cast(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>) -> (tensor<?xi32>, tensor<?xi32>) {
    %0:2 = scf.forall (%arg2) in (2) shared_outs(%arg3 = %arg0, %arg4 = %arg1) -> (tensor<2xi32>, tensor<2xi32>) {
      %extracted_slice = tensor.extract_slice %arg0[%arg2] [1] [1] : tensor<2xi32> to tensor<1xi32>
      %extracted_slice_1 = tensor.extract_slice %arg4[%arg2] [1] [1] : tensor<2xi32> to tensor<1xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %extracted_slice into %arg4[%arg2] [1] [1] : tensor<1xi32> into tensor<2xi32>
        tensor.parallel_insert_slice %extracted_slice_1 into %arg3[%arg2] [1] [1] : tensor<1xi32> into tensor<2xi32>
      }
    }
    %cast = tensor.cast %0#0 : tensor<2xi32> to tensor<?xi32>
    %cast_0 = tensor.cast %0#1 : tensor<2xi32> to tensor<?xi32>
    return %cast, %cast_0 : tensor<?xi32>, tensor<?xi32>
  }
  func.func @no_dimensions(%arg0: tensor<2xi32>, %arg1: tensor<4xi32>) -> tensor<4xi32> {
    %inserted_slice = tensor.insert_slice %arg0 into %arg1[1] [2] [1] : tensor<2xi32> into tensor<4xi32>
    return %inserted_slice : tensor<4xi32>
  }
}

