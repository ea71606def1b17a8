module {
  func.func @greatest_product(%arg0: vector<2xi8>, %arg1: vector<2xi8>, %arg2: i32) -> i32 {
    %0 = ub.poison : vector<2x1xi32>
    %1 = arith.extsi %arg0 : vector<2xi8> to vector<2xi32>
    %2 = arith.extsi %arg1 : vector<2xi8> to vector<2xi32>
    %3 = arith.muli %1, %2 : vector<2xi32>
    %4 = vector.broadcast %arg2 : i32 to vector<1xi32>
    %5 = vector.extract %3[0] : i32 from vector<2xi32>
    %6 = vector.insert %5, %0 [0, 0] : i32 into vector<2x1xi32>
    %7 = vector.extract %3[1] : i32 from vector<2xi32>
    %8 = vector.insert %7, %6 [1, 0] : i32 into vector<2x1xi32>
    %9 = vector.extract %8[0] : vector<1xi32> from vector<2x1xi32>
    %10 = arith.maxsi %9, %4 : vector<1xi32>
    %11 = vector.extract %8[1] : vector<1xi32> from vector<2x1xi32>
    %12 = arith.maxsi %11, %10 : vector<1xi32>
    %13 = vector.extract %12[0] : i32 from vector<1xi32>
    return %13 : i32
  }
  func.func @many_rows(%arg0: memref<3x3xi32>, %arg1: index) -> vector<2xi32> {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = vector.load %arg0[%c1, %c1] : memref<3x3xi32>, vector<2xi32>
    %1 = vector.load %arg0[%c2, %c1] : memref<3x3xi32>, vector<2xi32>
    vector.store %0, %arg0[%c0, %c0] : memref<3x3xi32>, vector<2xi32>
    vector.store %1, %arg0[%c1, %c0] : memref<3x3xi32>, vector<2xi32>
    %2 = arith.andi %arg1, %c1 : index
    %3 = arith.cmpi eq, %2, %c1 : index
    %4 = arith.select %3, %1, %0 : vector<2xi32>
    return %4 : vector<2xi32>
  }
  func.func @whole_element(%arg0: memref<2x2xi32>) -> vector<2x2xi32> {
    %0 = vector.type_cast %arg0 : memref<2x2xi32> to memref<vector<2x2xi32>>
    %1 = memref.load %0[] : memref<vector<2x2xi32>>
    return %1 : vector<2x2xi32>
  }
}

