#map = affine_map<()[s0] -> (s0 mod 2 + 1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @read(%arg0: tensor<4x3x8xi32>, %arg1: index) -> vector<2x4xi32> {
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = affine.apply #map()[%arg1]
    %1 = vector.transfer_read %arg0[%0, %c2, %c4], %c0_i32 {in_bounds = [true, true], permutation_map = #map1} : tensor<4x3x8xi32>, vector<2x4xi32>
    return %1 : vector<2x4xi32>
  }
  func.func @read_past_the_slice(%arg0: tensor<8xi32>) -> vector<4xi32> {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %extracted_slice = tensor.extract_slice %arg0[1] [3] [1] : tensor<8xi32> to tensor<3xi32>
    %0 = vector.transfer_read %extracted_slice[%c0], %c0_i32 : tensor<3xi32>, vector<4xi32>
    return %0 : vector<4xi32>
  }
  func.func @write(%arg0: vector<4xi32>, %arg1: tensor<4xi32>, %arg2: tensor<6x2xi32>) -> tensor<6x2xi32> {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0 = vector.transfer_write %arg0, %arg2[%c2, %c1] {in_bounds = [true], permutation_map = #map2} : vector<4xi32>, tensor<6x2xi32>
    return %0 : tensor<6x2xi32>
  }
  func.func @insert_twice(%arg0: tensor<2xi32>, %arg1: tensor<1x2xi32>, %arg2: tensor<3x4xi32>) -> tensor<3x4xi32> {
    %inserted_slice = tensor.insert_slice %arg0 into %arg2[2, 1] [1, 2] [1, 1] : tensor<2xi32> into tensor<3x4xi32>
    return %inserted_slice : tensor<3x4xi32>
  }
}

