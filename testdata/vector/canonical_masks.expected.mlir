#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @masks(%arg0: index) -> (vector<4xi1>, vector<2xi1>, vector<2x2xi1>, vector<4x3xi1>, vector<4xi1>) {
    %c2 = arith.constant 2 : index
    %0 = vector.create_mask %arg0 : vector<4xi1>
    %1 = vector.create_mask %arg0 : vector<2xi1>
    %2 = vector.constant_mask [1, 2] : vector<2x2xi1>
    %3 = vector.create_mask %arg0, %c2 : vector<4x3xi1>
    %4 = vector.create_mask %arg0 : vector<4xi1>
    return %0, %1, %2, %3, %4 : vector<4xi1>, vector<2xi1>, vector<2x2xi1>, vector<4x3xi1>, vector<4xi1>
  }
  func.func @masking(%arg0: vector<2xi32>, %arg1: vector<2xi32>, %arg2: vector<2xi1>) -> (i32, vector<2xi32>) {
    %0 = vector.reduction <add>, %arg0 : vector<2xi32> into i32
    %1 = arith.select %arg2, %arg0, %arg1 : vector<2xi1>, vector<2xi32>
    return %0, %1 : i32, vector<2xi32>
  }
  func.func @accesses(%arg0: memref<4xi32>, %arg1: vector<2xi32>, %arg2: vector<2xi1>) -> (vector<2xi32>, vector<2xi32>) {
    %c1 = arith.constant 1 : index
    %0 = vector.load %arg0[%c1] : memref<4xi32>, vector<2xi32>
    %1 = vector.maskedload %arg0[%c1], %arg2, %arg1 : memref<4xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
    return %0, %1 : vector<2xi32>, vector<2xi32>
  }
  func.func @lane_that_is_off(%arg0: vector<2x1xi32>, %arg1: vector<2xi32>, %arg2: vector<2x1xi1>) -> vector<2xi32> {
    %0 = vector.shape_cast %arg2 : vector<2x1xi1> to vector<2xi1>
    %1 = vector.shape_cast %arg0 : vector<2x1xi32> to vector<2xi32>
    %2 = arith.addi %arg1, %1 : vector<2xi32>
    %3 = arith.select %0, %2, %arg1 : vector<2xi1>, vector<2xi32>
    return %3 : vector<2xi32>
  }
  func.func @sums(%arg0: vector<1xi32>, %arg1: vector<3xi32>, %arg2: i32) -> (i32, i32) {
    %0 = vector.extract %arg0[0] : i32 from vector<1xi32>
    %1 = arith.muli %0, %arg2 : i32
    %2 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg1, %arg1, %arg2 : vector<3xi32>, vector<3xi32> into i32
    return %1, %2 : i32, i32
  }
  func.func @transfers(%arg0: tensor<4x4xi32>, %arg1: vector<2x3xi32>, %arg2: vector<2x3xi32>) -> (vector<3x2xi32>, tensor<4x4xi32>) {
    %c0 = arith.constant 0 : index
    %0 = vector.transpose %arg1, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
    %1 = vector.transfer_write %arg2, %arg0[%c0, %c0] {in_bounds = [true, true]} : vector<2x3xi32>, tensor<4x4xi32>
    return %0, %1 : vector<3x2xi32>, tensor<4x4xi32>
  }
  func.func @write_then_insert(%arg0: vector<4xi32>, %arg1: tensor<4xi32>, %arg2: tensor<8xi32>) -> tensor<8xi32> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg2[2] [3] [1] : tensor<8xi32> to tensor<3xi32>
    %0 = vector.transfer_write %arg0, %extracted_slice[%c0] : vector<4xi32>, tensor<3xi32>
    %inserted_slice = tensor.insert_slice %0 into %arg2[2] [3] [1] : tensor<3xi32> into tensor<8xi32>
    return %inserted_slice : tensor<8xi32>
  }
  func.func @padding_is_written(%arg0: tensor<3xi32>, %arg1: tensor<3xi32>) -> tensor<3xi32> {
    %c0 = arith.constant 0 : index
    %c-1_i32 = arith.constant -1 : i32
    %0 = vector.constant_mask [2] : vector<3xi1>
    %1 = vector.transfer_read %arg0[%c0], %c-1_i32, %0 {in_bounds = [true]} : tensor<3xi32>, vector<3xi32>
    %2 = vector.transfer_write %1, %arg1[%c0] {in_bounds = [true]} : vector<3xi32>, tensor<3xi32>
    return %2 : tensor<3xi32>
  }
}

