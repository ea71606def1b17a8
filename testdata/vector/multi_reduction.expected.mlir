module {
  func.func @outer_and_inner(%arg0: vector<2x3x1xf32>, %arg1: vector<3xf32>) -> vector<3xf32> {
    %0 = vector.transpose %arg0, [0, 2, 1] : vector<2x3x1xf32> to vector<2x1x3xf32>
    %1 = vector.extract %0[0, 0] : vector<3xf32> from vector<2x1x3xf32>
    %2 = arith.addf %1, %arg1 : vector<3xf32>
    %3 = vector.extract %0[1, 0] : vector<3xf32> from vector<2x1x3xf32>
    %4 = arith.addf %3, %2 : vector<3xf32>
    return %4 : vector<3xf32>
  }
  func.func @masked_to_scalar(%arg0: vector<2xi32>, %arg1: i32, %arg2: vector<2xi1>) -> i32 {
    %0 = vector.shape_cast %arg0 : vector<2xi32> to vector<1x2xi32>
    %1 = vector.broadcast %arg1 : i32 to vector<1xi32>
    %2 = vector.broadcast %arg2 : vector<2xi1> to vector<1x2xi1>
    %3 = vector.transpose %2, [1, 0] : vector<1x2xi1> to vector<2x1xi1>
    %4 = vector.transpose %0, [1, 0] : vector<1x2xi32> to vector<2x1xi32>
    %5 = vector.extract %4[0] : vector<1xi32> from vector<2x1xi32>
    %6 = vector.extract %3[0] : vector<1xi1> from vector<2x1xi1>
    %7 = arith.maxsi %5, %1 : vector<1xi32>
    %8 = arith.select %6, %7, %1 : vector<1xi1>, vector<1xi32>
    %9 = vector.extract %4[1] : vector<1xi32> from vector<2x1xi32>
    %10 = vector.extract %3[1] : vector<1xi1> from vector<2x1xi1>
    %11 = arith.maxsi %9, %8 : vector<1xi32>
    %12 = arith.select %10, %11, %8 : vector<1xi1>, vector<1xi32>
    %13 = vector.extract %12[0] : i32 from vector<1xi32>
    return %13 : i32
  }
  func.func @no_dimension(%arg0: vector<2xi32>, %arg1: vector<2xi32>) -> vector<2xi32> {
    %0 = arith.addi %arg0, %arg1 : vector<2xi32>
    return %0 : vector<2xi32>
  }
}

