#map = affine_map<(d0) -> (d0 mod 3)>
#map1 = affine_map<()[s0] -> (s0 mod 3 + 2)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @pack(%arg0: tensor<3x4xi32>, %arg1: tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32> {
    %c7_i32 = arith.constant 7 : i32
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0, %c0], %c7_i32 {in_bounds = [false, true]} : tensor<3x4xi32>, vector<4x4xi32>
    %1 = vector.shape_cast %0 : vector<4x4xi32> to vector<2x2x2x2xi32>
    %2 = vector.transpose %1, [2, 0, 3, 1] : vector<2x2x2x2xi32> to vector<2x2x2x2xi32>
    %c0_0 = arith.constant 0 : index
    %3 = vector.transfer_write %2, %arg1[%c0_0, %c0_0, %c0_0, %c0_0] {in_bounds = [true, true, true, true]} : vector<2x2x2x2xi32>, tensor<2x2x2x2xi32>
    return %3 : tensor<2x2x2x2xi32>
  }
  func.func @unpack(%arg0: tensor<2x3xi32>, %arg1: tensor<5xi32>) -> tensor<5xi32> {
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %1 = vector.create_mask %c2, %c3 : vector<4x3xi1>
    %2 = vector.mask %1 { vector.transfer_read %arg0[%c0, %c0], %0 {in_bounds = [true, true]} : tensor<2x3xi32>, vector<4x3xi32> } : vector<4x3xi1> -> vector<4x3xi32>
    %3 = vector.transpose %2, [0, 1] : vector<4x3xi32> to vector<4x3xi32>
    %4 = vector.shape_cast %3 : vector<4x3xi32> to vector<12xi32>
    %c0_0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %5 = vector.create_mask %c5 : vector<12xi1>
    %6 = vector.mask %5 { vector.transfer_write %4, %arg1[%c0_0] {in_bounds = [true]} : vector<12xi32>, tensor<5xi32> } : vector<12xi1> -> tensor<5xi32>
    return %6 : tensor<5xi32>
  }
  func.func @pad(%arg0: tensor<2x3xi32>, %arg1: index) -> tensor<?x4xi32> {
    %0 = affine.apply #map(%arg1)
    %1 = affine.apply #map1()[%arg1]
    %c7_i32 = arith.constant 7 : i32
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %2 = vector.create_mask %c2, %c3 : vector<4x4xi1>
    %3 = vector.mask %2 { vector.transfer_read %arg0[%c0, %c0], %c7_i32 {in_bounds = [true, true]} : tensor<2x3xi32>, vector<4x4xi32> } : vector<4x4xi1> -> vector<4x4xi32>
    %4 = tensor.empty(%1) : tensor<?x4xi32>
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %dim = tensor.dim %4, %c0_1 : tensor<?x4xi32>
    %c4 = arith.constant 4 : index
    %5 = vector.create_mask %dim, %c4 : vector<4x4xi1>
    %6 = vector.mask %5 { vector.transfer_write %3, %4[%c0_0, %c0_0] {in_bounds = [true, true]} : vector<4x4xi32>, tensor<?x4xi32> } : vector<4x4xi1> -> tensor<?x4xi32>
    return %6 : tensor<?x4xi32>
  }
  func.func @insert_masked(%arg0: tensor<3xi32>, %arg1: tensor<6xi32>) -> tensor<6xi32> {
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %0 = vector.create_mask %c3 : vector<4xi1>
    %1 = vector.mask %0 { vector.transfer_read %arg0[%c0], %c0_i32 {in_bounds = [true]} : tensor<3xi32>, vector<4xi32> } : vector<4xi1> -> vector<4xi32>
    %c1 = arith.constant 1 : index
    %c3_0 = arith.constant 3 : index
    %2 = vector.create_mask %c3_0 : vector<4xi1>
    %3 = vector.mask %2 { vector.transfer_write %1, %arg1[%c1] {in_bounds = [true]} : vector<4xi32>, tensor<6xi32> } : vector<4xi1> -> tensor<6xi32>
    return %3 : tensor<6xi32>
  }
  func.func @insert_column(%arg0: tensor<2xi32>, %arg1: tensor<2x2xi32>) -> tensor<2x2xi32> {
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0], %c0_i32 {in_bounds = [true]} : tensor<2xi32>, vector<2xi32>
    %c0_0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %1 = vector.transfer_write %0, %arg1[%c0_0, %c1] {in_bounds = [true], permutation_map = #map2} : vector<2xi32>, tensor<2x2xi32>
    return %1 : tensor<2x2xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

