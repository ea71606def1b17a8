module {
  func.func @masked_read(%arg0: tensor<8xi32>) -> vector<4xi32> {
    %c5 = arith.constant 5 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = vector.constant_mask [3] : vector<4xi1>
    %1 = vector.mask %0 { vector.transfer_read %arg0[%c5], %c0_i32 {in_bounds = [true]} : tensor<8xi32>, vector<4xi32> } : vector<4xi1> -> vector<4xi32>
    return %1 : vector<4xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

