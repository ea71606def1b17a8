module {
  func.func @to_for(%arg0: memref<2x3xindex>) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    scf.for %arg1 = %c0 to %c2 step %c1 {
      scf.for %arg2 = %c0_0 to %c3 step %c1_1 {
        memref.store %arg2, %arg0[%arg1, %arg2] : memref<2x3xindex>
      } {inner}
    }
    return
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
module {
  func.func @to_parallel(%arg0: memref<2x3xindex>) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    scf.parallel (%arg1, %arg2) = (%c0, %c0_0) to (%c2, %c3) step (%c1, %c1_1) {
      memref.store %arg2, %arg0[%arg1, %arg2] : memref<2x3xindex>
      scf.reduce 
    }
    return
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
module {
  func.func @to_loops(%arg0: memref<2x3xf32>, %arg1: memref<3xf32>, %arg2: memref<2xf32>) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1_1 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %c2 step %c1 {
      scf.for %arg4 = %c0_0 to %c3 step %c1_1 {
        %0 = memref.load %arg0[%arg3, %arg4] : memref<2x3xf32>
        %1 = memref.load %arg1[%arg4] : memref<3xf32>
        %2 = memref.load %arg2[%arg3] : memref<2xf32>
        %3 = arith.mulf %0, %1 : f32
        %4 = arith.addf %2, %3 : f32
        memref.store %4, %arg2[%arg3] : memref<2xf32>
      } {new}
    } {new}
    return
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
module {
  func.func @outlined_0(%arg0: i64, %arg1: index, %arg2: index, %arg3: index, %arg4: i64) -> i64 {
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg5 = %arg1 to %arg2 step %c2 iter_args(%arg6 = %arg4) -> (i64) {
      %1 = arith.index_cast %arg5 : index to i64
      %2 = arith.muli %arg6, %arg0 : i64
      %3 = arith.addi %2, %1 : i64
      scf.yield %3 : i64
    }
    return %0 : i64
  }
  func.func @outlined(%arg0: index, %arg1: index) -> i64 {
    %c2 = arith.constant 2 : index
    %c1_i64 = arith.constant 1 : i64
    %c10_i64 = arith.constant 10 : i64
    %0 = scf.execute_region -> i64 {
      %1 = func.call @outlined_0(%c10_i64, %arg0, %arg1, %c2, %c1_i64) : (i64, index, index, index, i64) -> i64
      scf.yield %1 : i64
    }
    return %0 : i64
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
#map = affine_map<()[s0, s1, s2] -> (s1 - (s1 - s0) mod s2)>
#map1 = affine_map<() -> (4)>
#map2 = affine_map<(d0)[s0] -> (-d0 + s0)>
module {
  func.func @peeled(%arg0: tensor<?xf32>) -> tensor<?xf32> {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?xf32>
    %0 = affine.apply #map()[%c0, %dim, %c4]
    %1 = scf.for %arg1 = %c0 to %0 step %c4 iter_args(%arg2 = %arg0) -> (tensor<?xf32>) {
      %3 = affine.apply #map1()
      %extracted_slice = tensor.extract_slice %arg2[%arg1] [%3] [1] : tensor<?xf32> to tensor<?xf32>
      %4 = arith.negf %extracted_slice : tensor<?xf32>
      %inserted_slice = tensor.insert_slice %4 into %arg2[%arg1] [%3] [1] : tensor<?xf32> into tensor<?xf32>
      scf.yield %inserted_slice : tensor<?xf32>
    }
    %2 = scf.for %arg1 = %0 to %dim step %c4 iter_args(%arg2 = %1) -> (tensor<?xf32>) {
      %3 = affine.apply #map2(%arg1)[%dim]
      %extracted_slice = tensor.extract_slice %arg2[%arg1] [%3] [1] : tensor<?xf32> to tensor<?xf32>
      %4 = arith.negf %extracted_slice : tensor<?xf32>
      %inserted_slice = tensor.insert_slice %4 into %arg2[%arg1] [%3] [1] : tensor<?xf32> into tensor<?xf32>
      scf.yield %inserted_slice : tensor<?xf32>
    } {rest}
    return %2 : tensor<?xf32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
module {
  func.func @hoisted(%arg0: tensor<4xf32>) -> tensor<4xf32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %extracted_slice = tensor.extract_slice %arg0[1] [2] [1] : tensor<4xf32> to tensor<2xf32>
    %0:2 = scf.for %arg1 = %c0 to %c3 step %c1 iter_args(%arg2 = %arg0, %arg3 = %extracted_slice) -> (tensor<4xf32>, tensor<2xf32>) {
      %1 = arith.addf %arg3, %arg3 : tensor<2xf32>
      scf.yield %arg2, %1 : tensor<4xf32>, tensor<2xf32>
    }
    %inserted_slice = tensor.insert_slice %0#1 into %0#0[1] [2] [1] : tensor<2xf32> into tensor<4xf32>
    return %inserted_slice : tensor<4xf32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

