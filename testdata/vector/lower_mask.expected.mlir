module {
  func.func @both_masks(%arg0: tensor<3xi32>, %arg1: vector<3xi1>, %arg2: vector<3xi1>) -> vector<3xi32> {
    %c0 = arith.constant 0 : index
    %c-1_i32 = arith.constant -1 : i32
    %0 = arith.andi %arg1, %arg2 : vector<3xi1>
    %1 = vector.transfer_read %arg0[%c0], %c-1_i32, %0 {in_bounds = [true]} : tensor<3xi32>, vector<3xi32>
    return %1 : vector<3xi32>
  }
  func.func @gather(%arg0: tensor<3xi32>, %arg1: vector<2xi1>, %arg2: vector<2xi32>) -> vector<2xi32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<[2, 0]> : vector<2xi32>
    %0 = vector.gather %arg0[%c0] [%cst], %arg1, %arg2 : tensor<3xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
    return %0 : vector<2xi32>
  }
}

