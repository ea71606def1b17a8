#map = affine_map<(d0) -> (-d0 + 5)>
module {
  func.func @short(%arg0: memref<8xi32>, %arg1: memref<5xi32>, %arg2: i32) {
    %0 = vector.broadcast %arg2 : i32 to vector<4xi32>
    affine.for %arg3 = 0 to 5 step 4 {
      %1 = ub.poison : i32
      %2 = vector.transfer_read %arg0[%arg3], %1 : memref<8xi32>, vector<4xi32>
      %3 = arith.addi %0, %2 : vector<4xi32>
      %4 = affine.apply #map(%arg3)
      %5 = vector.create_mask %4 : vector<4xi1>
      vector.transfer_write %3, %arg0[%arg3], %5 : vector<4xi32>, memref<8xi32>
      vector.transfer_write %2, %arg1[%arg3] : vector<4xi32>, memref<5xi32>
    }
    return
  }
  func.func @least(%arg0: memref<8xi32>, %arg1: i32) -> i32 {
    %cst = arith.constant dense<2147483647> : vector<4xi32>
    %0 = affine.for %arg2 = 0 to 5 step 4 iter_args(%arg3 = %cst) -> (vector<4xi32>) {
      %3 = ub.poison : i32
      %4 = vector.transfer_read %arg0[%arg2], %3 : memref<8xi32>, vector<4xi32>
      %5 = affine.apply #map(%arg2)
      %6 = vector.create_mask %5 : vector<4xi1>
      %7 = arith.select %6, %4, %cst : vector<4xi1>, vector<4xi32>
      %8 = arith.minsi %arg3, %7 : vector<4xi32>
      affine.yield %8 : vector<4xi32>
    }
    %1 = vector.reduction <minsi>, %0 : vector<4xi32> into i32
    %2 = arith.minsi %1, %arg1 : i32
    return %2 : i32
  }
  func.func @every_other(%arg0: memref<8xi32>, %arg1: i32) {
    affine.for %arg2 = 0 to 8 step 2 {
      affine.store %arg1, %arg0[%arg2] : memref<8xi32>
    }
    return
  }
}

