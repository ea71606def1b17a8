#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @matmul(%arg0: tensor<2x3xi8>, %arg1: tensor<3x4xi8>, %arg2: tensor<2x4xi32>) -> tensor<2x4xi32> {
    %0 = ub.poison : i32
    %c0 = arith.constant 0 : index
    %1 = ub.poison : i8
    %2 = vector.transfer_read %arg0[%c0, %c0], %1 {in_bounds = [true, true]} : tensor<2x3xi8>, vector<2x3xi8>
    %3 = vector.transfer_read %arg1[%c0, %c0], %1 {in_bounds = [true, true]} : tensor<3x4xi8>, vector<3x4xi8>
    %4 = vector.transfer_read %arg2[%c0, %c0], %0 {in_bounds = [true, true]} : tensor<2x4xi32>, vector<2x4xi32>
    %5 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %2, %3, %4 : vector<2x3xi8>, vector<3x4xi8> into vector<2x4xi32>
    %6 = vector.transfer_write %5, %arg2[%c0, %c0] {in_bounds = [true, true]} : vector<2x4xi32>, tensor<2x4xi32>
    return %6 : tensor<2x4xi32>
  }
  func.func @flat_depthwise(%arg0: tensor<1x2x2xi32>, %arg1: tensor<1x2xi32>, %arg2: tensor<1x2x2xi32>) -> tensor<1x2x2xi32> {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = vector.transfer_read %arg0[%c0, %c0, %c0], %c0_i32 {in_bounds = [true, true, true]} : tensor<1x2x2xi32>, vector<1x2x2xi32>
    %1 = vector.transfer_read %arg1[%c0, %c0], %c0_i32 {in_bounds = [true, true]} : tensor<1x2xi32>, vector<1x2xi32>
    %2 = vector.transfer_read %arg2[%c0, %c0, %c0], %c0_i32 {in_bounds = [true, true, true]} : tensor<1x2x2xi32>, vector<1x2x2xi32>
    %3 = vector.extract %1[0] : vector<2xi32> from vector<1x2xi32>
    %4 = vector.shape_cast %0 : vector<1x2x2xi32> to vector<1x4xi32>
    %5 = vector.shape_cast %2 : vector<1x2x2xi32> to vector<1x4xi32>
    %6 = vector.shuffle %3, %3 [0, 1, 0, 1] : vector<2xi32>, vector<2xi32>
    %7 = vector.broadcast %6 : vector<4xi32> to vector<1x4xi32>
    %8 = arith.muli %4, %7 : vector<1x4xi32>
    %9 = arith.addi %8, %5 : vector<1x4xi32>
    %10 = vector.shape_cast %9 : vector<1x4xi32> to vector<1x2x2xi32>
    %11 = vector.transfer_write %10, %arg2[%c0, %c0, %c0] {in_bounds = [true, true, true]} : vector<1x2x2xi32>, tensor<1x2x2xi32>
    return %11 : tensor<1x2x2xi32>
  }
  func.func @dynamic_stays(%arg0: tensor<?xf32>, %arg1: tensor<?xf32>) -> tensor<?xf32> {
    %0 = linalg.negf ins(%arg0 : tensor<?xf32>) outs(%arg1 : tensor<?xf32>) -> tensor<?xf32>
    return %0 : tensor<?xf32>
  }
  func.func @copy(%arg0: memref<2x3xf32>, %arg1: memref<2x3xf32>) {
    %c0 = arith.constant 0 : index
    %0 = ub.poison : f32
    %1 = vector.transfer_read %arg0[%c0, %c0], %0 {in_bounds = [true, true]} : memref<2x3xf32>, vector<2x3xf32>
    vector.transfer_write %1, %arg1[%c0, %c0] {in_bounds = [true, true]} : vector<2x3xf32>, memref<2x3xf32>
    return
  }
  func.func @padded_update(%arg0: tensor<3xi32>, %arg1: i32) -> tensor<3xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0], %arg1 : tensor<3xi32>, vector<4xi32>
    %1 = vector.transfer_read %arg0[%c0], %arg1 : tensor<3xi32>, vector<4xi32>
    %2 = arith.addi %0, %1 : vector<4xi32>
    %3 = vector.transfer_write %2, %arg0[%c0] : vector<4xi32>, tensor<3xi32>
    return %3 : tensor<3xi32>
  }
  func.func @padded_insertion(%arg0: tensor<3xi32>, %arg1: i32, %arg2: tensor<2x6xi32>) -> tensor<2x6xi32> {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0], %arg1 : tensor<3xi32>, vector<4xi32>
    %1 = vector.transfer_write %0, %arg2[%c1, %c2] {in_bounds = [true]} : vector<4xi32>, tensor<2x6xi32>
    return %1 : tensor<2x6xi32>
  }
  func.func @row_of_padding(%arg0: tensor<1x2xi32>, %arg1: i32) -> vector<2xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = tensor.empty() : tensor<2x2xi32>
    %1 = vector.broadcast %arg1 : i32 to vector<2x2xi32>
    %2 = vector.transfer_write %1, %0[%c0, %c0] {in_bounds = [true, true]} : vector<2x2xi32>, tensor<2x2xi32>
    %3 = vector.transfer_read %arg0[%c0, %c0], %arg1 {in_bounds = [true, true]} : tensor<1x2xi32>, vector<1x2xi32>
    %4 = vector.transfer_write %3, %2[%c0, %c0] {in_bounds = [true, true]} : vector<1x2xi32>, tensor<2x2xi32>
    %5 = vector.transfer_read %4[%c1, %c0], %arg1 {in_bounds = [true]} : tensor<2x2xi32>, vector<2xi32>
    return %5 : vector<2xi32>
  }
  func.func @low_padding(%arg0: tensor<2xi32>, %arg1: i32) -> tensor<5xi32> {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %0 = tensor.empty() : tensor<5xi32>
    %1 = vector.broadcast %arg1 : i32 to vector<5xi32>
    %2 = vector.transfer_write %1, %0[%c0] {in_bounds = [true]} : vector<5xi32>, tensor<5xi32>
    %3 = vector.transfer_read %arg0[%c0], %arg1 : tensor<2xi32>, vector<5xi32>
    %4 = vector.transfer_write %3, %2[%c2] : vector<5xi32>, tensor<5xi32>
    return %4 : tensor<5xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

