#map = affine_map<(d0) -> (d0 mod 8)>
#map1 = affine_map<(d0) -> (-d0 + 5)>
module {
  func.func @accumulate(%arg0: memref<8xi32>, %arg1: memref<8xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = vector.transfer_read %arg0[%c0], %c0_i32 {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %1 = scf.for %arg2 = %c0 to %c4 step %c1 iter_args(%arg3 = %0) -> (vector<4xi32>) {
      %2 = vector.transfer_read %arg1[%arg2], %c0_i32 {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
      %3 = arith.addi %arg3, %2 : vector<4xi32>
      vector.transfer_write %2, %arg0[%c4] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
      scf.yield %3 : vector<4xi32>
    }
    vector.transfer_write %1, %arg0[%c0] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
    return
  }
  func.func @invariant(%arg0: memref<8xi32>, %arg1: memref<8xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = vector.transfer_read %arg0[%c0], %c0_i32 {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    scf.for %arg2 = %c0 to %c4 step %c1 {
      %1 = vector.transfer_read %arg1[%arg2], %c0_i32 {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
      %2 = arith.addi %0, %1 : vector<4xi32>
      vector.transfer_write %2, %arg1[%arg2] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
    }
    return
  }
  func.func @overlapping(%arg0: memref<8xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c0_i32 = arith.constant 0 : i32
    %cast = memref.cast %arg0 : memref<8xi32> to memref<?xi32>
    scf.for %arg1 = %c0 to %c4 step %c1 {
      %0 = vector.transfer_read %arg0[%c0], %c0_i32 {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
      %1 = vector.transfer_read %cast[%arg1], %c0_i32 {in_bounds = [true]} : memref<?xi32>, vector<4xi32>
      %2 = arith.addi %0, %1 : vector<4xi32>
      vector.transfer_write %2, %arg0[%c0] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
    }
    return
  }
  func.func @may_not_run(%arg0: memref<8xi32>, %arg1: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = affine.apply #map(%arg1)
    %1 = affine.apply #map1(%0)
    %2 = arith.cmpi slt, %c0, %1 : index
    scf.if %2 {
      %3 = vector.transfer_read %arg0[%0], %c0_i32 {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
      %4 = scf.for %arg2 = %c0 to %1 step %c1 iter_args(%arg3 = %3) -> (vector<4xi32>) {
        %5 = arith.addi %arg3, %arg3 : vector<4xi32>
        scf.yield %5 : vector<4xi32>
      }
      vector.transfer_write %4, %arg0[%0] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
    } else {
      scf.for %arg2 = %c0 to %1 step %c1 {
        %3 = vector.transfer_read %arg0[%0], %c0_i32 {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
        %4 = arith.addi %3, %3 : vector<4xi32>
        vector.transfer_write %4, %arg0[%0] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
      }
    }
    return
  }
  func.func @padding_matters(%arg0: memref<3xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c0_i32 = arith.constant 0 : i32
    scf.for %arg1 = %c0 to %c4 step %c1 {
      %0 = vector.transfer_read %arg0[%c0], %c0_i32 : memref<3xi32>, vector<4xi32>
      %1 = vector.shuffle %0, %0 [3, 2, 1, 0] : vector<4xi32>, vector<4xi32>
      %2 = arith.addi %0, %1 : vector<4xi32>
      vector.transfer_write %2, %arg0[%c0] : vector<4xi32>, memref<3xi32>
    }
    return
  }
  func.func @nest(%arg0: memref<3xi32>, %arg1: vector<4xi32>) {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = vector.transfer_read %arg0[%c0], %c0_i32 : memref<3xi32>, vector<4xi32>
    %1 = affine.for %arg2 = 0 to 2 iter_args(%arg3 = %0) -> (vector<4xi32>) {
      %2 = affine.for %arg4 = 0 to 3 iter_args(%arg5 = %arg3) -> (vector<4xi32>) {
        %3 = arith.addi %arg5, %arg1 : vector<4xi32>
        affine.yield %3 : vector<4xi32>
      }
      affine.yield %2 : vector<4xi32>
    }
    vector.transfer_write %1, %arg0[%c0] : vector<4xi32>, memref<3xi32>
    return
  }
  func.func private @doubles(%arg0: memref<4xi32>, %arg1: memref<4xi32>) {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    affine.for %arg2 = 0 to 3 {
      %0 = vector.transfer_read %arg0[%c0], %c0_i32 : memref<4xi32>, vector<4xi32>
      %1 = vector.transfer_read %arg1[%c0], %c0_i32 : memref<4xi32>, vector<4xi32>
      %2 = arith.addi %0, %1 : vector<4xi32>
      vector.transfer_write %2, %arg0[%c0] : vector<4xi32>, memref<4xi32>
    }
    return
  }
  func.func @times_eight(%arg0: memref<4xi32>) {
    call @doubles(%arg0, %arg0) : (memref<4xi32>, memref<4xi32>) -> ()
    return
  }
  module attributes {transform.with_named_sequence} {
  }
}

