module {
  func.func @fused_multiply_adds(%arg0: vector<2x1xf32>, %arg1: vector<1x3xf32>, %arg2: vector<2x3xf32>) -> vector<2x3xf32> {
    %cst = arith.constant dense<0.000000e+00> : vector<2x3xf32>
    %0 = vector.extract %arg1[0] : vector<3xf32> from vector<1x3xf32>
    %1 = vector.extract %arg0[0, 0] : f32 from vector<2x1xf32>
    %2 = vector.broadcast %1 : f32 to vector<3xf32>
    %3 = vector.extract %arg2[0] : vector<3xf32> from vector<2x3xf32>
    %4 = vector.fma %2, %0, %3 : vector<3xf32>
    %5 = vector.insert %4, %cst [0] : vector<3xf32> into vector<2x3xf32>
    %6 = vector.extract %arg0[1, 0] : f32 from vector<2x1xf32>
    %7 = vector.broadcast %6 : f32 to vector<3xf32>
    %8 = vector.extract %arg2[1] : vector<3xf32> from vector<2x3xf32>
    %9 = vector.fma %7, %0, %8 : vector<3xf32>
    %10 = vector.insert %9, %5 [1] : vector<3xf32> into vector<2x3xf32>
    return %10 : vector<2x3xf32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
module {
  func.func @elementwise(%arg0: vector<2x1xi32>, %arg1: vector<1xi32>, %arg2: vector<2xi32>) -> vector<2xi32> {
    %0 = vector.broadcast %arg1 : vector<1xi32> to vector<2x1xi32>
    %1 = vector.transpose %arg0, [1, 0] : vector<2x1xi32> to vector<1x2xi32>
    %2 = vector.transpose %0, [1, 0] : vector<2x1xi32> to vector<1x2xi32>
    %3 = vector.extract %1[0] : vector<2xi32> from vector<1x2xi32>
    %4 = vector.extract %2[0] : vector<2xi32> from vector<1x2xi32>
    %5 = arith.muli %3, %4 : vector<2xi32>
    %6 = arith.addi %5, %arg2 : vector<2xi32>
    return %6 : vector<2xi32>
  }
  func.func @peeled(%arg0: vector<2x3xi32>, %arg1: vector<3xi32>, %arg2: vector<2xi32>) -> vector<2xi32> {
    %cst = arith.constant dense<0> : vector<2xi32>
    %0 = vector.extract %arg0[0] : vector<3xi32> from vector<2x3xi32>
    %1 = vector.extract %arg2[0] : i32 from vector<2xi32>
    %2 = arith.muli %0, %arg1 : vector<3xi32>
    %3 = vector.reduction <add>, %2, %1 : vector<3xi32> into i32
    %4 = vector.insert %3, %cst [0] : i32 into vector<2xi32>
    %5 = vector.extract %arg0[1] : vector<3xi32> from vector<2x3xi32>
    %6 = vector.extract %arg2[1] : i32 from vector<2xi32>
    %7 = arith.muli %5, %arg1 : vector<3xi32>
    %8 = vector.reduction <add>, %7, %6 : vector<3xi32> into i32
    %9 = vector.insert %8, %4 [1] : i32 into vector<2xi32>
    return %9 : vector<2xi32>
  }
  func.func @each_row(%arg0: vector<2x3xi32>, %arg1: vector<2xi32>) -> vector<2xi32> {
    %cst = arith.constant dense<0> : vector<2xi32>
    %0 = vector.extract %arg0[0] : vector<3xi32> from vector<2x3xi32>
    %1 = vector.extract %arg1[0] : i32 from vector<2xi32>
    %2 = vector.reduction <xor>, %0, %1 : vector<3xi32> into i32
    %3 = vector.insert %2, %cst [0] : i32 into vector<2xi32>
    %4 = vector.extract %arg0[1] : vector<3xi32> from vector<2x3xi32>
    %5 = vector.extract %arg1[1] : i32 from vector<2xi32>
    %6 = vector.reduction <xor>, %4, %5 : vector<3xi32> into i32
    %7 = vector.insert %6, %3 [1] : i32 into vector<2xi32>
    return %7 : vector<2xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
module {
  func.func @matmul(%arg0: vector<2x4xi16>, %arg1: vector<4x3xi16>, %arg2: vector<3x2xi32>) -> vector<3x2xi32> {
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 : vector<2x4xi16>, vector<4x3xi16> into vector<3x2xi32>
    return %0 : vector<3x2xi32>
  }
  func.func @sinking(%arg0: i32, %arg1: vector<2x3xi32>) -> (vector<4xi32>, vector<3x2xi32>, i32) {
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.muli %arg0, %c2_i32 : i32
    %1 = vector.broadcast %0 : i32 to vector<4xi32>
    %2 = arith.addi %arg1, %arg1 : vector<2x3xi32>
    %3 = vector.transpose %2, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
    %4 = vector.extract %arg1[1, 2] : i32 from vector<2x3xi32>
    %5 = vector.extract %arg1[1, 2] : i32 from vector<2x3xi32>
    %6 = arith.muli %4, %5 : i32
    return %1, %3, %6 : vector<4xi32>, vector<3x2xi32>, i32
  }
  module attributes {transform.with_named_sequence} {
  }
}

