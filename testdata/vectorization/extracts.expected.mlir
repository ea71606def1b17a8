#map = affine_map<(d0, d1) -> (0, 0)>
module {
  func.func @row(%arg0: tensor<8x8xi32>, %arg1: tensor<1x4xi32>) -> tensor<1x4xi32> {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.transfer_read %arg1[%c0, %c0], %0 : tensor<1x4xi32>, vector<1x4xi32>
    %2 = vector.step : vector<1xindex>
    %3 = vector.broadcast %2 : vector<1xindex> to vector<4x1xindex>
    %4 = vector.transpose %3, [1, 0] : vector<4x1xindex> to vector<1x4xindex>
    %5 = vector.step : vector<4xindex>
    %cst = arith.constant dense<2> : vector<4xindex>
    %6 = arith.addi %5, %cst : vector<4xindex>
    %cst_0 = arith.constant dense<true> : vector<1x4xi1>
    %cst_1 = arith.constant dense<0> : vector<1x4xi32>
    %c0_2 = arith.constant 0 : index
    %7 = vector.shape_cast %4 : vector<1x4xindex> to vector<4xindex>
    %8 = vector.extract %7[0] : index from vector<4xindex>
    %9 = vector.shape_cast %6 : vector<4xindex> to vector<4xindex>
    %10 = vector.extract %9[0] : index from vector<4xindex>
    %11 = ub.poison : i32
    %12 = vector.transfer_read %arg0[%8, %10], %11 {in_bounds = [true, true]} : tensor<8x8xi32>, vector<1x4xi32>
    %c0_3 = arith.constant 0 : index
    %13 = vector.transfer_write %12, %arg1[%c0_3, %c0_3] : vector<1x4xi32>, tensor<1x4xi32>
    return %13 : tensor<1x4xi32>
  }
  func.func @one_element(%arg0: tensor<8x8xi32>, %arg1: tensor<4x1xi32>) -> tensor<4x1xi32> {
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.transfer_read %arg1[%c0, %c0], %0 : tensor<4x1xi32>, vector<4x1xi32>
    %2 = vector.step : vector<4xindex>
    %3 = vector.broadcast %2 : vector<4xindex> to vector<1x4xindex>
    %4 = vector.transpose %3, [1, 0] : vector<1x4xindex> to vector<4x1xindex>
    %5 = vector.step : vector<1xindex>
    %cst = arith.constant dense<true> : vector<4x1xi1>
    %cst_0 = arith.constant dense<0> : vector<4x1xi32>
    %c0_1 = arith.constant 0 : index
    %6 = vector.shape_cast %5 : vector<1xindex> to vector<1xindex>
    %7 = vector.extract %6[0] : index from vector<1xindex>
    %8 = ub.poison : i32
    %9 = vector.constant_mask [1] : vector<1xi1>
    %10 = vector.mask %9 { vector.transfer_read %arg0[%7, %c2], %8 {in_bounds = [true, true], permutation_map = #map} : tensor<8x8xi32>, vector<4x1xi32> } : vector<1xi1> -> vector<4x1xi32>
    %c0_2 = arith.constant 0 : index
    %11 = vector.transfer_write %10, %arg1[%c0_2, %c0_2] : vector<4x1xi32>, tensor<4x1xi32>
    return %11 : tensor<4x1xi32>
  }
  func.func @every_other(%arg0: tensor<8x8xi32>, %arg1: tensor<1x4xi32>) -> tensor<1x4xi32> {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.transfer_read %arg1[%c0, %c0], %0 : tensor<1x4xi32>, vector<1x4xi32>
    %2 = vector.step : vector<1xindex>
    %3 = vector.broadcast %2 : vector<1xindex> to vector<4x1xindex>
    %4 = vector.transpose %3, [1, 0] : vector<4x1xindex> to vector<1x4xindex>
    %5 = vector.step : vector<4xindex>
    %6 = arith.addi %5, %5 : vector<4xindex>
    %cst = arith.constant dense<true> : vector<1x4xi1>
    %cst_0 = arith.constant dense<0> : vector<1x4xi32>
    %c0_1 = arith.constant 0 : index
    %c1_2 = arith.constant 1 : index
    %dim = tensor.dim %arg0, %c1_2 : tensor<8x8xi32>
    %7 = vector.broadcast %dim : index to vector<1x4xindex>
    %8 = arith.muli %4, %7 : vector<1x4xindex>
    %9 = vector.broadcast %6 : vector<4xindex> to vector<1x4xindex>
    %10 = arith.addi %9, %8 : vector<1x4xindex>
    %11 = vector.gather %arg0[%c0_1, %c0_1] [%10], %cst, %cst_0 : tensor<8x8xi32>, vector<1x4xindex>, vector<1x4xi1>, vector<1x4xi32> into vector<1x4xi32>
    %c0_3 = arith.constant 0 : index
    %12 = vector.transfer_write %11, %arg1[%c0_3, %c0_3] : vector<1x4xi32>, tensor<1x4xi32>
    return %12 : tensor<1x4xi32>
  }
  func.func @ragged_column(%arg0: tensor<8x8xi32>, %arg1: tensor<1x5xi32>) -> tensor<1x5xi32> {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c5 = arith.constant 5 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.create_mask %c1, %c5 : vector<1x16xi1>
    %2 = vector.mask %1 { vector.transfer_read %arg1[%c0, %c0], %0 {in_bounds = [true, true]} : tensor<1x5xi32>, vector<1x16xi32> } : vector<1x16xi1> -> vector<1x16xi32>
    %3 = vector.step : vector<1xindex>
    %4 = vector.broadcast %3 : vector<1xindex> to vector<16x1xindex>
    %5 = vector.transpose %4, [1, 0] : vector<16x1xindex> to vector<1x16xindex>
    %6 = vector.step : vector<16xindex>
    %cst = arith.constant dense<true> : vector<1x16xi1>
    %cst_0 = arith.constant dense<0> : vector<1x16xi32>
    %c0_1 = arith.constant 0 : index
    %7 = vector.broadcast %6 : vector<16xindex> to vector<1x16xindex>
    %c1_2 = arith.constant 1 : index
    %dim = tensor.dim %arg0, %c1_2 : tensor<8x8xi32>
    %8 = vector.broadcast %dim : index to vector<1x16xindex>
    %9 = arith.muli %7, %8 : vector<1x16xindex>
    %cst_3 = arith.constant dense<2> : vector<1x16xindex>
    %10 = arith.addi %cst_3, %9 : vector<1x16xindex>
    %11 = vector.mask %1 { vector.gather %arg0[%c0_1, %c0_1] [%10], %cst, %cst_0 : tensor<8x8xi32>, vector<1x16xindex>, vector<1x16xi1>, vector<1x16xi32> into vector<1x16xi32> } : vector<1x16xi1> -> vector<1x16xi32>
    %c0_4 = arith.constant 0 : index
    %12 = vector.mask %1 { vector.transfer_write %11, %arg1[%c0_4, %c0_4] {in_bounds = [true, true]} : vector<1x16xi32>, tensor<1x5xi32> } : vector<1x16xi1> -> tensor<1x5xi32>
    return %12 : tensor<1x5xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

