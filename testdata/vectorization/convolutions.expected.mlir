#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @plain(%arg0: tensor<5xf32>, %arg1: tensor<2xf32>, %arg2: tensor<4xf32>) -> tensor<4xf32> {
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %0 = vector.transfer_read %arg0[%c0], %cst : tensor<5xf32>, vector<5xf32>
    %cst_0 = arith.constant 0.000000e+00 : f32
    %1 = vector.transfer_read %arg1[%c0], %cst_0 : tensor<2xf32>, vector<2xf32>
    %cst_1 = arith.constant 0.000000e+00 : f32
    %2 = vector.transfer_read %arg2[%c0], %cst_1 : tensor<4xf32>, vector<4xf32>
    %3 = vector.extract_strided_slice %0 {offsets = [0], sizes = [4], strides = [1]} : vector<5xf32> to vector<4xf32>
    %4 = vector.extract_strided_slice %0 {offsets = [1], sizes = [4], strides = [1]} : vector<5xf32> to vector<4xf32>
    %5 = vector.extract %1[0] : f32 from vector<2xf32>
    %6 = vector.extract %1[1] : f32 from vector<2xf32>
    %7 = vector.extract_strided_slice %2 {offsets = [0], sizes = [4], strides = [1]} : vector<4xf32> to vector<4xf32>
    %8 = vector.outerproduct %3, %5, %7 {kind = #vector.kind<add>} : vector<4xf32>, f32
    %9 = vector.outerproduct %4, %6, %8 {kind = #vector.kind<add>} : vector<4xf32>, f32
    %10 = vector.insert_strided_slice %9, %2 {offsets = [0], strides = [1]} : vector<4xf32> into vector<4xf32>
    %11 = vector.transfer_write %10, %arg2[%c0] : vector<4xf32>, tensor<4xf32>
    return %11 : tensor<4xf32>
  }
  func.func @dilated(%arg0: tensor<1x5x2xi8>, %arg1: tensor<2x2x3xi8>, %arg2: tensor<1x3x3xi32>) -> tensor<1x3x3xi32> {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c3_0 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c2_1 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c0_i8 = arith.constant 0 : i8
    %0 = vector.transfer_read %arg0[%c0, %c0, %c0], %c0_i8 : tensor<1x5x2xi8>, vector<1x5x2xi8>
    %c0_i8_2 = arith.constant 0 : i8
    %1 = vector.transfer_read %arg1[%c0, %c0, %c0], %c0_i8_2 : tensor<2x2x3xi8>, vector<2x2x3xi8>
    %c0_i32 = arith.constant 0 : i32
    %2 = vector.transfer_read %arg2[%c0, %c0, %c0], %c0_i32 : tensor<1x3x3xi32>, vector<1x3x3xi32>
    %3 = vector.extract_strided_slice %0 {offsets = [0, 0, 0], sizes = [1, 3, 2], strides = [1, 1, 1]} : vector<1x5x2xi8> to vector<1x3x2xi8>
    %4 = vector.extract_strided_slice %0 {offsets = [0, 2, 0], sizes = [1, 3, 2], strides = [1, 1, 1]} : vector<1x5x2xi8> to vector<1x3x2xi8>
    %5 = vector.extract %1[0] : vector<2x3xi8> from vector<2x2x3xi8>
    %6 = vector.extract %1[1] : vector<2x3xi8> from vector<2x2x3xi8>
    %7 = vector.extract_strided_slice %2 {offsets = [0, 0, 0], sizes = [1, 3, 3], strides = [1, 1, 1]} : vector<1x3x3xi32> to vector<1x3x3xi32>
    %8 = arith.extsi %3 : vector<1x3x2xi8> to vector<1x3x2xi32>
    %9 = arith.extsi %5 : vector<2x3xi8> to vector<2x3xi32>
    %10 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %8, %9, %7 : vector<1x3x2xi32>, vector<2x3xi32> into vector<1x3x3xi32>
    %11 = arith.extsi %4 : vector<1x3x2xi8> to vector<1x3x2xi32>
    %12 = arith.extsi %6 : vector<2x3xi8> to vector<2x3xi32>
    %13 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %11, %12, %10 : vector<1x3x2xi32>, vector<2x3xi32> into vector<1x3x3xi32>
    %14 = vector.insert_strided_slice %13, %2 {offsets = [0, 0, 0], strides = [1, 1, 1]} : vector<1x3x3xi32> into vector<1x3x3xi32>
    %15 = vector.transfer_write %14, %arg2[%c0, %c0, %c0] : vector<1x3x3xi32>, tensor<1x3x3xi32>
    return %15 : tensor<1x3x3xi32>
  }
  func.func @strided(%arg0: tensor<1x2x4xf32>, %arg1: tensor<3x2x1xf32>, %arg2: tensor<1x3x2xf32>) -> tensor<1x3x2xf32> {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c2_0 = arith.constant 2 : index
    %c1_1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %0 = vector.transfer_read %arg0[%c0, %c0, %c0], %cst : tensor<1x2x4xf32>, vector<1x2x4xf32>
    %cst_2 = arith.constant 0.000000e+00 : f32
    %1 = vector.transfer_read %arg1[%c0, %c0, %c0], %cst_2 : tensor<3x2x1xf32>, vector<3x2x1xf32>
    %cst_3 = arith.constant 0.000000e+00 : f32
    %2 = vector.transfer_read %arg2[%c0, %c0, %c0], %cst_3 : tensor<1x3x2xf32>, vector<1x3x2xf32>
    %3 = vector.transpose %0, [0, 2, 1] : vector<1x2x4xf32> to vector<1x4x2xf32>
    %4 = vector.transpose %1, [2, 1, 0] : vector<3x2x1xf32> to vector<1x2x3xf32>
    %5 = vector.transpose %2, [0, 2, 1] : vector<1x3x2xf32> to vector<1x2x3xf32>
    %6 = vector.extract_strided_slice %3 {offsets = [0, 0, 0], sizes = [1, 1, 2], strides = [1, 1, 1]} : vector<1x4x2xf32> to vector<1x1x2xf32>
    %7 = vector.extract_strided_slice %3 {offsets = [0, 3, 0], sizes = [1, 1, 2], strides = [1, 1, 1]} : vector<1x4x2xf32> to vector<1x1x2xf32>
    %8 = vector.extract %4[0] : vector<2x3xf32> from vector<1x2x3xf32>
    %9 = vector.extract_strided_slice %5 {offsets = [0, 0, 0], sizes = [1, 1, 3], strides = [1, 1, 1]} : vector<1x2x3xf32> to vector<1x1x3xf32>
    %10 = vector.extract_strided_slice %5 {offsets = [0, 1, 0], sizes = [1, 1, 3], strides = [1, 1, 1]} : vector<1x2x3xf32> to vector<1x1x3xf32>
    %11 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %6, %8, %9 : vector<1x1x2xf32>, vector<2x3xf32> into vector<1x1x3xf32>
    %12 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %7, %8, %10 : vector<1x1x2xf32>, vector<2x3xf32> into vector<1x1x3xf32>
    %13 = vector.insert_strided_slice %11, %5 {offsets = [0, 0, 0], strides = [1, 1, 1]} : vector<1x1x3xf32> into vector<1x2x3xf32>
    %14 = vector.insert_strided_slice %12, %13 {offsets = [0, 1, 0], strides = [1, 1, 1]} : vector<1x1x3xf32> into vector<1x2x3xf32>
    %15 = vector.transpose %14, [0, 2, 1] : vector<1x2x3xf32> to vector<1x3x2xf32>
    %16 = vector.transfer_write %15, %arg2[%c0, %c0, %c0] : vector<1x3x2xf32>, tensor<1x3x2xf32>
    return %16 : tensor<1x3x2xf32>
  }
  func.func @pool(%arg0: tensor<1x2x4xf32>, %arg1: tensor<2xf32>, %arg2: tensor<1x2x3xf32>) -> tensor<1x2x3xf32> {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c2_0 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %0 = vector.transfer_read %arg0[%c0, %c0, %c0], %cst : tensor<1x2x4xf32>, vector<1x2x4xf32>
    %cst_1 = arith.constant 0.000000e+00 : f32
    %1 = vector.transfer_read %arg2[%c0, %c0, %c0], %cst_1 : tensor<1x2x3xf32>, vector<1x2x3xf32>
    %2 = vector.transpose %0, [0, 2, 1] : vector<1x2x4xf32> to vector<1x4x2xf32>
    %3 = vector.transpose %1, [0, 2, 1] : vector<1x2x3xf32> to vector<1x3x2xf32>
    %4 = vector.extract_strided_slice %2 {offsets = [0, 0, 0], sizes = [1, 3, 2], strides = [1, 1, 1]} : vector<1x4x2xf32> to vector<1x3x2xf32>
    %5 = vector.extract_strided_slice %2 {offsets = [0, 1, 0], sizes = [1, 3, 2], strides = [1, 1, 1]} : vector<1x4x2xf32> to vector<1x3x2xf32>
    %6 = vector.extract_strided_slice %3 {offsets = [0, 0, 0], sizes = [1, 3, 2], strides = [1, 1, 1]} : vector<1x3x2xf32> to vector<1x3x2xf32>
    %7 = arith.maximumf %4, %6 : vector<1x3x2xf32>
    %8 = arith.maximumf %5, %7 : vector<1x3x2xf32>
    %9 = vector.insert_strided_slice %8, %3 {offsets = [0, 0, 0], strides = [1, 1, 1]} : vector<1x3x2xf32> into vector<1x3x2xf32>
    %10 = vector.transpose %9, [0, 2, 1] : vector<1x3x2xf32> to vector<1x2x3xf32>
    %11 = vector.transfer_write %10, %arg2[%c0, %c0, %c0] : vector<1x2x3xf32>, tensor<1x2x3xf32>
    return %11 : tensor<1x2x3xf32>
  }
  func.func @unsigned_pool(%arg0: tensor<1x2x1xi8>, %arg1: tensor<2xi8>, %arg2: tensor<1x1x1xi32>) -> tensor<1x1x1xi32> {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c0_i8 = arith.constant 0 : i8
    %0 = vector.transfer_read %arg0[%c0, %c0, %c0], %c0_i8 : tensor<1x2x1xi8>, vector<1x2x1xi8>
    %c0_i32 = arith.constant 0 : i32
    %1 = vector.transfer_read %arg2[%c0, %c0, %c0], %c0_i32 : tensor<1x1x1xi32>, vector<1x1x1xi32>
    %2 = vector.extract_strided_slice %0 {offsets = [0, 0, 0], sizes = [1, 1, 1], strides = [1, 1, 1]} : vector<1x2x1xi8> to vector<1x1x1xi8>
    %3 = vector.extract_strided_slice %0 {offsets = [0, 1, 0], sizes = [1, 1, 1], strides = [1, 1, 1]} : vector<1x2x1xi8> to vector<1x1x1xi8>
    %4 = vector.extract_strided_slice %1 {offsets = [0, 0, 0], sizes = [1, 1, 1], strides = [1, 1, 1]} : vector<1x1x1xi32> to vector<1x1x1xi32>
    %5 = arith.extui %2 : vector<1x1x1xi8> to vector<1x1x1xi32>
    %6 = arith.maxui %5, %4 : vector<1x1x1xi32>
    %7 = arith.extui %3 : vector<1x1x1xi8> to vector<1x1x1xi32>
    %8 = arith.maxui %7, %6 : vector<1x1x1xi32>
    %9 = vector.insert_strided_slice %8, %1 {offsets = [0, 0, 0], strides = [1, 1, 1]} : vector<1x1x1xi32> into vector<1x1x1xi32>
    %10 = vector.transfer_write %9, %arg2[%c0, %c0, %c0] : vector<1x1x1xi32>, tensor<1x1x1xi32>
    return %10 : tensor<1x1x1xi32>
  }
  func.func @depthwise(%arg0: tensor<1x3x2xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<1x2x2xf32>) -> tensor<1x2x2xf32> {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c2_0 = arith.constant 2 : index
    %c2_1 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %0 = vector.transfer_read %arg0[%c0, %c0, %c0], %cst : tensor<1x3x2xf32>, vector<1x3x2xf32>
    %cst_2 = arith.constant 0.000000e+00 : f32
    %1 = vector.transfer_read %arg1[%c0, %c0], %cst_2 : tensor<2x2xf32>, vector<2x2xf32>
    %cst_3 = arith.constant 0.000000e+00 : f32
    %2 = vector.transfer_read %arg2[%c0, %c0, %c0], %cst_3 : tensor<1x2x2xf32>, vector<1x2x2xf32>
    %3 = vector.extract_strided_slice %0 {offsets = [0, 0, 0], sizes = [1, 2, 2], strides = [1, 1, 1]} : vector<1x3x2xf32> to vector<1x2x2xf32>
    %4 = vector.extract_strided_slice %0 {offsets = [0, 1, 0], sizes = [1, 2, 2], strides = [1, 1, 1]} : vector<1x3x2xf32> to vector<1x2x2xf32>
    %5 = vector.extract %1[0] : vector<2xf32> from vector<2x2xf32>
    %6 = vector.extract %1[1] : vector<2xf32> from vector<2x2xf32>
    %7 = vector.extract_strided_slice %2 {offsets = [0, 0, 0], sizes = [1, 2, 2], strides = [1, 1, 1]} : vector<1x2x2xf32> to vector<1x2x2xf32>
    %8 = vector.broadcast %5 : vector<2xf32> to vector<1x2x2xf32>
    %9 = vector.fma %3, %8, %7 : vector<1x2x2xf32>
    %10 = vector.broadcast %6 : vector<2xf32> to vector<1x2x2xf32>
    %11 = vector.fma %4, %10, %9 : vector<1x2x2xf32>
    %12 = vector.insert_strided_slice %11, %2 {offsets = [0, 0, 0], strides = [1, 1, 1]} : vector<1x2x2xf32> into vector<1x2x2xf32>
    %13 = vector.transfer_write %12, %arg2[%c0, %c0, %c0] : vector<1x2x2xf32>, tensor<1x2x2xf32>
    return %13 : tensor<1x2x2xf32>
  }
  func.func @dynamic_channels(%arg0: tensor<1x2x3xi32>, %arg1: tensor<1x3xi32>) -> tensor<1x2x?xi32> {
    %cast = tensor.cast %arg0 : tensor<1x2x3xi32> to tensor<1x2x?xi32>
    %cast_0 = tensor.cast %arg1 : tensor<1x3xi32> to tensor<1x?xi32>
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c1_1 = arith.constant 1 : index
    %dim = tensor.dim %cast_0, %c1_1 : tensor<1x?xi32>
    %c1_2 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c2_3 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c1_4 = arith.constant 1 : index
    %c2_5 = arith.constant 2 : index
    %0 = vector.create_mask %c1_4, %c2_5, %c3 : vector<1x2x4xi1>
    %1 = vector.mask %0 { vector.transfer_read %cast[%c0, %c0, %c0], %c0_i32 {in_bounds = [true, true, true]} : tensor<1x2x?xi32>, vector<1x2x4xi32> } : vector<1x2x4xi1> -> vector<1x2x4xi32>
    %c0_i32_6 = arith.constant 0 : i32
    %c1_7 = arith.constant 1 : index
    %c3_8 = arith.constant 3 : index
    %c1_9 = arith.constant 1 : index
    %2 = vector.create_mask %c1_9, %c3_8 : vector<1x4xi1>
    %3 = vector.mask %2 { vector.transfer_read %cast_0[%c0, %c0], %c0_i32_6 {in_bounds = [true, true]} : tensor<1x?xi32>, vector<1x4xi32> } : vector<1x4xi1> -> vector<1x4xi32>
    %c0_i32_10 = arith.constant 0 : i32
    %c2_11 = arith.constant 2 : index
    %c3_12 = arith.constant 3 : index
    %c1_13 = arith.constant 1 : index
    %c2_14 = arith.constant 2 : index
    %4 = vector.create_mask %c1_13, %c2_14, %c3_12 : vector<1x2x4xi1>
    %5 = vector.mask %4 { vector.transfer_read %cast[%c0, %c0, %c0], %c0_i32_10 {in_bounds = [true, true, true]} : tensor<1x2x?xi32>, vector<1x2x4xi32> } : vector<1x2x4xi1> -> vector<1x2x4xi32>
    %6 = vector.extract_strided_slice %1 {offsets = [0, 0, 0], sizes = [1, 2, 4], strides = [1, 1, 1]} : vector<1x2x4xi32> to vector<1x2x4xi32>
    %7 = vector.extract %3[0] : vector<4xi32> from vector<1x4xi32>
    %8 = vector.extract_strided_slice %5 {offsets = [0, 0, 0], sizes = [1, 2, 4], strides = [1, 1, 1]} : vector<1x2x4xi32> to vector<1x2x4xi32>
    %9 = vector.broadcast %7 : vector<4xi32> to vector<1x2x4xi32>
    %10 = arith.muli %6, %9 : vector<1x2x4xi32>
    %11 = arith.addi %10, %8 : vector<1x2x4xi32>
    %12 = vector.insert_strided_slice %11, %5 {offsets = [0, 0, 0], strides = [1, 1, 1]} : vector<1x2x4xi32> into vector<1x2x4xi32>
    %c2_15 = arith.constant 2 : index
    %c3_16 = arith.constant 3 : index
    %c1_17 = arith.constant 1 : index
    %c2_18 = arith.constant 2 : index
    %13 = vector.create_mask %c1_17, %c2_18, %c3_16 : vector<1x2x4xi1>
    %14 = vector.mask %13 { vector.transfer_write %12, %cast[%c0, %c0, %c0] {in_bounds = [true, true, true]} : vector<1x2x4xi32>, tensor<1x2x?xi32> } : vector<1x2x4xi1> -> tensor<1x2x?xi32>
    return %14 : tensor<1x2x?xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

