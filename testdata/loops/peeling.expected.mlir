#map = affine_map<()[s0, s1, s2] -> (s1 - (s1 - s0) mod s2)>
#map1 = affine_map<(d0)[s0] -> (-d0 + s0)>
module {
  func.func @sizes_become_simpler(%arg0: tensor<?xf32>) -> tensor<?xf32> {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?xf32>
    %0 = affine.apply #map()[%c0, %dim, %c4]
    %1 = scf.for %arg1 = %c0 to %0 step %c4 iter_args(%arg2 = %arg0) -> (tensor<?xf32>) {
      %extracted_slice = tensor.extract_slice %arg2[%arg1] [%c4] [1] : tensor<?xf32> to tensor<?xf32>
      %3 = arith.negf %extracted_slice : tensor<?xf32>
      %inserted_slice = tensor.insert_slice %3 into %arg2[%arg1] [%c4] [1] : tensor<?xf32> into tensor<?xf32>
      scf.yield %inserted_slice : tensor<?xf32>
    }
    %2 = scf.for %arg1 = %0 to %dim step %c4 iter_args(%arg2 = %1) -> (tensor<?xf32>) {
      %3 = affine.apply #map1(%arg1)[%dim]
      %extracted_slice = tensor.extract_slice %arg2[%arg1] [%3] [1] : tensor<?xf32> to tensor<?xf32>
      %4 = arith.negf %extracted_slice : tensor<?xf32>
      %inserted_slice = tensor.insert_slice %4 into %arg2[%arg1] [%3] [1] : tensor<?xf32> into tensor<?xf32>
      scf.yield %inserted_slice : tensor<?xf32>
    }
    return %2 : tensor<?xf32>
  }
  func.func @any_bounds(%arg0: index, %arg1: index) -> i64 {
    %c3 = arith.constant 3 : index
    %c1_i64 = arith.constant 1 : i64
    %c10_i64 = arith.constant 10 : i64
    %0 = affine.apply #map()[%arg0, %arg1, %c3]
    %1 = arith.maxsi %0, %arg0 : index
    %2 = scf.for %arg2 = %arg0 to %0 step %c3 iter_args(%arg3 = %c1_i64) -> (i64) {
      %4 = arith.index_cast %arg2 : index to i64
      %5 = arith.muli %arg3, %c10_i64 : i64
      %6 = arith.addi %5, %4 : i64
      scf.yield %6 : i64
    }
    %3 = scf.for %arg2 = %1 to %arg1 step %c3 iter_args(%arg3 = %2) -> (i64) {
      %4 = arith.index_cast %arg2 : index to i64
      %5 = arith.muli %arg3, %c10_i64 : i64
      %6 = arith.addi %5, %4 : i64
      scf.yield %6 : i64
    }
    return %3 : i64
  }
  func.func @integers(%arg0: i32, %arg1: i32) -> i64 {
    %c3_i32 = arith.constant 3 : i32
    %c1_i64 = arith.constant 1 : i64
    %c10_i64 = arith.constant 10 : i64
    %0 = arith.subi %arg1, %arg0 : i32
    %1 = arith.remui %0, %c3_i32 : i32
    %2 = arith.subi %arg1, %1 : i32
    %3 = arith.cmpi slt, %arg0, %arg1 : i32
    %4 = arith.select %3, %2, %arg0 : i32
    %5 = scf.for %arg2 = %arg0 to %4 step %c3_i32 iter_args(%arg3 = %c1_i64) -> (i64)  : i32 {
      %7 = arith.extsi %arg2 : i32 to i64
      %8 = arith.muli %arg3, %c10_i64 : i64
      %9 = arith.addi %8, %7 : i64
      scf.yield %9 : i64
    }
    %6 = scf.for %arg2 = %4 to %arg1 step %c3_i32 iter_args(%arg3 = %5) -> (i64)  : i32 {
      %7 = arith.extsi %arg2 : i32 to i64
      %8 = arith.muli %arg3, %c10_i64 : i64
      %9 = arith.addi %8, %7 : i64
      scf.yield %9 : i64
    }
    return %6 : i64
  }
  func.func @even() -> i64 {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c9 = arith.constant 9 : index
    %c1_i64 = arith.constant 1 : i64
    %c10_i64 = arith.constant 10 : i64
    %0 = scf.for %arg0 = %c0 to %c9 step %c3 iter_args(%arg1 = %c1_i64) -> (i64) {
      %1 = arith.index_cast %arg0 : index to i64
      %2 = arith.muli %arg1, %c10_i64 : i64
      %3 = arith.addi %2, %1 : i64
      scf.yield %3 : i64
    }
    return %0 : i64
  }
  func.func @up_to_the_size_of_a_buffer(%arg0: memref<?xi32>, %arg1: i32) {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %dim = memref.dim %arg0, %c0 : memref<?xi32>
    %0 = affine.apply #map()[%c0, %dim, %c4]
    scf.for %arg2 = %c0 to %0 step %c4 {
      memref.store %arg1, %arg0[%arg2] : memref<?xi32>
    }
    scf.for %arg2 = %0 to %dim step %c4 {
      memref.store %arg1, %arg0[%arg2] : memref<?xi32>
    }
    return
  }
}

