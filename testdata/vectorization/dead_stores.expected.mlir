module {
  func.func @temporary(%arg0: vector<4xi32>) -> vector<4xi32> {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    return %arg0 : vector<4xi32>
  }
  func.func @overwritten(%arg0: memref<8xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi32>, %arg3: i1) {
    %c0 = arith.constant 0 : index
    scf.if %arg3 {
    }
    vector.transfer_write %arg2, %arg0[%c0] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
    return
  }
  func.func @next_trip(%arg0: memref<8xi32>, %arg1: vector<4xi32>) {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    vector.transfer_write %arg1, %arg0[%c0] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
    affine.for %arg2 = 0 to 3 {
      %0 = vector.transfer_read %arg0[%c0], %c0_i32 {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
      %1 = arith.addi %0, %arg1 : vector<4xi32>
      vector.transfer_write %1, %arg0[%c0] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
    }
    return
  }
  module attributes {transform.with_named_sequence} {
  }
}

