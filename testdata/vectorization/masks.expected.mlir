#map = affine_map<(d0, d1) -> (d0, 0, d1)>
#map1 = affine_map<(d0, d1) -> (0, d1, d0)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map5 = affine_map<(d0) -> (d0)>
#map6 = affine_map<(d0) -> ()>
#map7 = affine_map<(d0) -> (d0 mod 8, 4)>
module {
  func.func @ragged(%arg0: tensor<3x2xf32>, %arg1: tensor<2x5xf32>, %arg2: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %c3 = arith.constant 3 : index
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : f32
    %1 = vector.create_mask %c3, %c2 : vector<4x4xi1>
    %2 = vector.mask %1 { vector.transfer_read %arg0[%c0, %c0], %0 {in_bounds = [true, true, true], permutation_map = #map} : tensor<3x2xf32>, vector<4x8x4xf32> } : vector<4x4xi1> -> vector<4x8x4xf32>
    %3 = ub.poison : f32
    %4 = vector.create_mask %c2, %c5 : vector<4x8xi1>
    %5 = vector.mask %4 { vector.transfer_read %arg1[%c0, %c0], %3 {in_bounds = [true, true, true], permutation_map = #map1} : tensor<2x5xf32>, vector<4x8x4xf32> } : vector<4x8xi1> -> vector<4x8x4xf32>
    %6 = ub.poison : f32
    %7 = vector.create_mask %c3, %c5 : vector<4x8xi1>
    %8 = vector.mask %7 { vector.transfer_read %arg2[%c0, %c0], %6 {in_bounds = [true, true]} : tensor<3x5xf32>, vector<4x8xf32> } : vector<4x8xi1> -> vector<4x8xf32>
    %9 = arith.mulf %2, %5 : vector<4x8x4xf32>
    %10 = vector.create_mask %c3, %c5, %c2 : vector<4x8x4xi1>
    %11 = vector.mask %10 { vector.multi_reduction <add>, %9, %8 [2] : vector<4x8x4xf32> to vector<4x8xf32> } : vector<4x8x4xi1> -> vector<4x8xf32>
    %c0_0 = arith.constant 0 : index
    %12 = vector.mask %7 { vector.transfer_write %11, %arg2[%c0_0, %c0_0] {in_bounds = [true, true]} : vector<4x8xf32>, tensor<3x5xf32> } : vector<4x8xi1> -> tensor<3x5xf32>
    return %12 : tensor<3x5xf32>
  }
  func.func @quotient(%arg0: tensor<3xi32>, %arg1: tensor<3xi32>, %arg2: tensor<3xi32>) -> tensor<3xi32> {
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.create_mask %c3 : vector<4xi1>
    %2 = vector.mask %1 { vector.transfer_read %arg0[%c0], %0 {in_bounds = [true]} : tensor<3xi32>, vector<4xi32> } : vector<4xi1> -> vector<4xi32>
    %3 = ub.poison : i32
    %4 = vector.mask %1 { vector.transfer_read %arg1[%c0], %3 {in_bounds = [true]} : tensor<3xi32>, vector<4xi32> } : vector<4xi1> -> vector<4xi32>
    %5 = ub.poison : i32
    %6 = vector.mask %1 { vector.transfer_read %arg2[%c0], %5 {in_bounds = [true]} : tensor<3xi32>, vector<4xi32> } : vector<4xi1> -> vector<4xi32>
    %cst = arith.constant dense<1> : vector<4xi32>
    %7 = arith.select %1, %2, %cst : vector<4xi1>, vector<4xi32>
    %cst_0 = arith.constant dense<1> : vector<4xi32>
    %8 = arith.select %1, %4, %cst_0 : vector<4xi1>, vector<4xi32>
    %9 = arith.divsi %7, %8 : vector<4xi32>
    %c0_1 = arith.constant 0 : index
    %10 = vector.mask %1 { vector.transfer_write %9, %arg2[%c0_1] {in_bounds = [true]} : vector<4xi32>, tensor<3xi32> } : vector<4xi1> -> tensor<3xi32>
    return %10 : tensor<3xi32>
  }
  func.func @scalable_sum(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>, %arg2: tensor<i32>) -> tensor<i32> {
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.transfer_read %arg0[%c0], %0 : tensor<4xi32>, vector<[4]xi32>
    %2 = ub.poison : i32
    %3 = vector.transfer_read %arg1[%c0], %2 : tensor<4xi32>, vector<[4]xi32>
    %4 = ub.poison : i32
    %5 = vector.transfer_read %arg2[], %4 : tensor<i32>, vector<i32>
    %6 = vector.extract %5[] : i32 from vector<i32>
    %7 = arith.muli %1, %3 : vector<[4]xi32>
    %8 = vector.create_mask %c4 : vector<[4]xi1>
    %9 = vector.mask %8 { vector.multi_reduction <add>, %7, %6 [0] : vector<[4]xi32> to i32 } : vector<[4]xi1> -> i32
    %c0_0 = arith.constant 0 : index
    %10 = vector.broadcast %9 : i32 to vector<i32>
    %11 = vector.transfer_write %10, %arg2[] : vector<i32>, tensor<i32>
    return %11 : tensor<i32>
  }
  func.func @widening(%arg0: tensor<3x2xi8>, %arg1: tensor<2x5xi8>, %arg2: tensor<3x5xi32>) -> tensor<3x5xi32> {
    %c3 = arith.constant 3 : index
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    %c0_i8 = arith.constant 0 : i8
    %c0 = arith.constant 0 : index
    %c3_0 = arith.constant 3 : index
    %c2_1 = arith.constant 2 : index
    %0 = vector.create_mask %c3_0, %c2_1 : vector<4x2xi1>
    %1 = vector.mask %0 { vector.transfer_read %arg0[%c0, %c0], %c0_i8 {in_bounds = [true, true]} : tensor<3x2xi8>, vector<4x2xi8> } : vector<4x2xi1> -> vector<4x2xi8>
    %c0_i8_2 = arith.constant 0 : i8
    %c0_3 = arith.constant 0 : index
    %c2_4 = arith.constant 2 : index
    %c5_5 = arith.constant 5 : index
    %2 = vector.create_mask %c2_4, %c5_5 : vector<2x8xi1>
    %3 = vector.mask %2 { vector.transfer_read %arg1[%c0_3, %c0_3], %c0_i8_2 {in_bounds = [true, true]} : tensor<2x5xi8>, vector<2x8xi8> } : vector<2x8xi1> -> vector<2x8xi8>
    %c0_i32 = arith.constant 0 : i32
    %c0_6 = arith.constant 0 : index
    %c3_7 = arith.constant 3 : index
    %c5_8 = arith.constant 5 : index
    %4 = vector.create_mask %c3_7, %c5_8 : vector<4x8xi1>
    %5 = vector.mask %4 { vector.transfer_read %arg2[%c0_6, %c0_6], %c0_i32 {in_bounds = [true, true]} : tensor<3x5xi32>, vector<4x8xi32> } : vector<4x8xi1> -> vector<4x8xi32>
    %6 = vector.create_mask %c3, %c5, %c2 : vector<4x8x2xi1>
    %7 = vector.mask %6 { vector.contract {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %1, %3, %5 : vector<4x2xi8>, vector<2x8xi8> into vector<4x8xi32> } : vector<4x8x2xi1> -> vector<4x8xi32>
    %c0_9 = arith.constant 0 : index
    %c3_10 = arith.constant 3 : index
    %c5_11 = arith.constant 5 : index
    %8 = vector.create_mask %c3_10, %c5_11 : vector<4x8xi1>
    %9 = vector.mask %8 { vector.transfer_write %7, %arg2[%c0_9, %c0_9] {in_bounds = [true, true]} : vector<4x8xi32>, tensor<3x5xi32> } : vector<4x8xi1> -> tensor<3x5xi32>
    return %9 : tensor<3x5xi32>
  }
  func.func @unsigned(%arg0: tensor<3x2xi8>, %arg1: tensor<2x5xi8>, %arg2: tensor<3x5xi32>) -> tensor<3x5xi32> {
    %c3 = arith.constant 3 : index
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    %c0_i8 = arith.constant 0 : i8
    %c0 = arith.constant 0 : index
    %c3_0 = arith.constant 3 : index
    %c2_1 = arith.constant 2 : index
    %0 = vector.create_mask %c3_0, %c2_1 : vector<4x2xi1>
    %1 = vector.mask %0 { vector.transfer_read %arg0[%c0, %c0], %c0_i8 {in_bounds = [true, true]} : tensor<3x2xi8>, vector<4x2xi8> } : vector<4x2xi1> -> vector<4x2xi8>
    %c0_i8_2 = arith.constant 0 : i8
    %c0_3 = arith.constant 0 : index
    %c2_4 = arith.constant 2 : index
    %c5_5 = arith.constant 5 : index
    %2 = vector.create_mask %c2_4, %c5_5 : vector<2x8xi1>
    %3 = vector.mask %2 { vector.transfer_read %arg1[%c0_3, %c0_3], %c0_i8_2 {in_bounds = [true, true]} : tensor<2x5xi8>, vector<2x8xi8> } : vector<2x8xi1> -> vector<2x8xi8>
    %c0_i32 = arith.constant 0 : i32
    %c0_6 = arith.constant 0 : index
    %c3_7 = arith.constant 3 : index
    %c5_8 = arith.constant 5 : index
    %4 = vector.create_mask %c3_7, %c5_8 : vector<4x8xi1>
    %5 = vector.mask %4 { vector.transfer_read %arg2[%c0_6, %c0_6], %c0_i32 {in_bounds = [true, true]} : tensor<3x5xi32>, vector<4x8xi32> } : vector<4x8xi1> -> vector<4x8xi32>
    %6 = arith.extui %1 : vector<4x2xi8> to vector<4x2xi32>
    %7 = arith.extui %3 : vector<2x8xi8> to vector<2x8xi32>
    %8 = vector.create_mask %c3, %c5, %c2 : vector<4x8x2xi1>
    %9 = vector.mask %8 { vector.contract {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %6, %7, %5 : vector<4x2xi32>, vector<2x8xi32> into vector<4x8xi32> } : vector<4x8x2xi1> -> vector<4x8xi32>
    %c0_9 = arith.constant 0 : index
    %c3_10 = arith.constant 3 : index
    %c5_11 = arith.constant 5 : index
    %10 = vector.create_mask %c3_10, %c5_11 : vector<4x8xi1>
    %11 = vector.mask %10 { vector.transfer_write %9, %arg2[%c0_9, %c0_9] {in_bounds = [true, true]} : vector<4x8xi32>, tensor<3x5xi32> } : vector<4x8xi1> -> tensor<3x5xi32>
    return %11 : tensor<3x5xi32>
  }
  func.func @dot(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>, %arg2: tensor<i32>) -> tensor<i32> {
    %c4 = arith.constant 4 : index
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0], %c0_i32 {in_bounds = [true]} : tensor<4xi32>, vector<4xi32>
    %c0_i32_0 = arith.constant 0 : i32
    %c0_1 = arith.constant 0 : index
    %1 = vector.transfer_read %arg1[%c0_1], %c0_i32_0 {in_bounds = [true]} : tensor<4xi32>, vector<4xi32>
    %c0_i32_2 = arith.constant 0 : i32
    %c0_3 = arith.constant 0 : index
    %2 = vector.transfer_read %arg2[], %c0_i32_2 : tensor<i32>, vector<i32>
    %3 = vector.extract %2[] : i32 from vector<i32>
    %4 = vector.contract {indexing_maps = [#map5, #map5, #map6], iterator_types = ["reduction"], kind = #vector.kind<add>} %0, %1, %3 : vector<4xi32>, vector<4xi32> into i32
    %5 = vector.broadcast %4 : i32 to vector<i32>
    %c0_4 = arith.constant 0 : index
    %6 = vector.transfer_write %5, %arg2[] : vector<i32>, tensor<i32>
    return %6 : tensor<i32>
  }
  func.func @dynamic(%arg0: tensor<4xf32>, %arg1: index) -> tensor<?xf32> {
    %0 = affine.min #map7(%arg1)
    %extracted_slice = tensor.extract_slice %arg0[0] [%0] [1] : tensor<4xf32> to tensor<?xf32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %extracted_slice, %c0 : tensor<?xf32>
    %c0_0 = arith.constant 0 : index
    %1 = ub.poison : f32
    %2 = vector.create_mask %dim : vector<4xi1>
    %3 = vector.mask %2 { vector.transfer_read %extracted_slice[%c0_0], %1 {in_bounds = [true]} : tensor<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
    %4 = ub.poison : f32
    %5 = vector.mask %2 { vector.transfer_read %extracted_slice[%c0_0], %4 {in_bounds = [true]} : tensor<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
    %6 = arith.negf %3 : vector<4xf32>
    %c0_1 = arith.constant 0 : index
    %7 = vector.mask %2 { vector.transfer_write %6, %extracted_slice[%c0_1] {in_bounds = [true]} : vector<4xf32>, tensor<?xf32> } : vector<4xi1> -> tensor<?xf32>
    return %7 : tensor<?xf32>
  }
  func.func @promised(%arg0: tensor<4xf32>) -> tensor<?xf32> {
    %cast = tensor.cast %arg0 : tensor<4xf32> to tensor<?xf32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %cast, %c0 : tensor<?xf32>
    %c0_0 = arith.constant 0 : index
    %0 = ub.poison : f32
    %1 = vector.transfer_read %cast[%c0_0], %0 {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
    %2 = ub.poison : f32
    %3 = vector.transfer_read %cast[%c0_0], %2 {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
    %4 = arith.negf %1 : vector<4xf32>
    %c0_1 = arith.constant 0 : index
    %5 = vector.transfer_write %4, %cast[%c0_1] {in_bounds = [true]} : vector<4xf32>, tensor<?xf32>
    return %5 : tensor<?xf32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

