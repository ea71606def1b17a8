#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0) -> (0, d0)>
module {
  func.func @transposed_sum(%arg0: tensor<3x2xf32>, %arg1: tensor<3xf32>, %arg2: f32, %arg3: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : f32
    %1 = vector.transfer_read %arg0[%c0, %c0], %0 {permutation_map = #map} : tensor<3x2xf32>, vector<2x3xf32>
    %2 = ub.poison : f32
    %3 = vector.transfer_read %arg1[%c0], %2 {permutation_map = #map1} : tensor<3xf32>, vector<2x3xf32>
    %4 = ub.poison : f32
    %5 = vector.transfer_read %arg3[%c0, %c0], %4 : tensor<2x3xf32>, vector<2x3xf32>
    %cst = arith.constant 2.000000e+00 : f32
    %6 = arith.mulf %arg2, %cst : f32
    %7 = arith.addf %1, %3 : vector<2x3xf32>
    %8 = vector.broadcast %6 : f32 to vector<2x3xf32>
    %9 = arith.mulf %7, %8 : vector<2x3xf32>
    %c0_0 = arith.constant 0 : index
    %10 = vector.transfer_write %9, %arg3[%c0_0, %c0_0] : vector<2x3xf32>, tensor<2x3xf32>
    return %10 : tensor<2x3xf32>
  }
  func.func @counts(%arg0: tensor<2x3xi32>, %arg1: tensor<2xi32>) -> tensor<2xi32> {
    %c1_i32 = arith.constant 1 : i32
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.transfer_read %arg0[%c0, %c0], %0 : tensor<2x3xi32>, vector<2x3xi32>
    %2 = ub.poison : i32
    %3 = vector.transfer_read %arg1[%c0], %2 : tensor<2xi32>, vector<2xi32>
    %cst = arith.constant dense<1> : vector<2x3xi32>
    %4 = vector.multi_reduction <add>, %cst, %3 [1] : vector<2x3xi32> to vector<2xi32>
    %c0_0 = arith.constant 0 : index
    %5 = vector.transfer_write %4, %arg1[%c0_0] : vector<2xi32>, tensor<2xi32>
    return %5 : tensor<2xi32>
  }
  func.func @largest_and_total(%arg0: tensor<3xi32>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.transfer_read %arg0[%c0], %0 : tensor<3xi32>, vector<3xi32>
    %2 = ub.poison : i32
    %3 = vector.transfer_read %arg1[], %2 : tensor<i32>, vector<i32>
    %4 = vector.extract %3[] : i32 from vector<i32>
    %5 = ub.poison : i32
    %6 = vector.transfer_read %arg2[], %5 : tensor<i32>, vector<i32>
    %7 = vector.extract %6[] : i32 from vector<i32>
    %8 = vector.multi_reduction <maxsi>, %1, %4 [0] : vector<3xi32> to i32
    %9 = vector.multi_reduction <add>, %1, %7 [0] : vector<3xi32> to i32
    %c0_0 = arith.constant 0 : index
    %10 = vector.broadcast %8 : i32 to vector<i32>
    %11 = vector.transfer_write %10, %arg1[] : vector<i32>, tensor<i32>
    %c0_1 = arith.constant 0 : index
    %12 = vector.broadcast %9 : i32 to vector<i32>
    %13 = vector.transfer_write %12, %arg2[] : vector<i32>, tensor<i32>
    return %11, %13 : tensor<i32>, tensor<i32>
  }
  func.func @positions(%arg0: memref<2x3xindex>) {
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : index
    %1 = vector.transfer_read %arg0[%c0, %c0], %0 {permutation_map = #map} : memref<2x3xindex>, vector<3x2xindex>
    %2 = vector.step : vector<3xindex>
    %3 = vector.broadcast %2 : vector<3xindex> to vector<2x3xindex>
    %4 = vector.transpose %3, [1, 0] : vector<2x3xindex> to vector<3x2xindex>
    %5 = vector.step : vector<2xindex>
    %c2_0 = arith.constant 2 : index
    %cst = arith.constant dense<2> : vector<3x2xindex>
    %6 = arith.muli %4, %cst overflow<nsw> : vector<3x2xindex>
    %7 = vector.broadcast %5 : vector<2xindex> to vector<3x2xindex>
    %8 = arith.addi %6, %7 : vector<3x2xindex>
    %c0_1 = arith.constant 0 : index
    vector.transfer_write %8, %arg0[%c0_1, %c0_1] {permutation_map = #map} : vector<3x2xindex>, memref<2x3xindex>
    return
  }
  module attributes {transform.with_named_sequence} {
  }
}

