module {
  func.func @chains(%arg0: vector<2xi32>, %arg1: vector<2x3x4xi32>) -> (vector<3x2x2xi32>, vector<4x2x3xi32>, vector<2x1xi32>, vector<3x4x2xi32>, vector<12x2xi32>) {
    %0 = vector.broadcast %arg0 : vector<2xi32> to vector<3x2x2xi32>
    %1 = vector.transpose %arg1, [2, 0, 1] : vector<2x3x4xi32> to vector<4x2x3xi32>
    %2 = vector.shape_cast %arg0 : vector<2xi32> to vector<2x1xi32>
    %3 = vector.broadcast %arg0 : vector<2xi32> to vector<3x4x2xi32>
    %4 = vector.broadcast %arg0 : vector<2xi32> to vector<12x2xi32>
    return %0, %1, %2, %3, %4 : vector<3x2x2xi32>, vector<4x2x3xi32>, vector<2x1xi32>, vector<3x4x2xi32>, vector<12x2xi32>
  }
  func.func @cast_of_broadcast(%arg0: vector<3x1xi32>) -> vector<3x4xi32> {
    %0 = vector.broadcast %arg0 : vector<3x1xi32> to vector<2x3x2xi32>
    %1 = vector.shape_cast %0 : vector<2x3x2xi32> to vector<3x4xi32>
    return %1 : vector<3x4xi32>
  }
  func.func @shuffles(%arg0: i32, %arg1: vector<2xi32>, %arg2: vector<2xi32>, %arg3: vector<i32>) -> (vector<3xi32>, vector<4xi32>, vector<1xi32>) {
    %0 = vector.broadcast %arg0 : i32 to vector<3xi32>
    %1 = vector.interleave %arg1, %arg2 : vector<2xi32> -> vector<4xi32>
    %2 = vector.broadcast %arg3 : vector<i32> to vector<1xi32>
    return %0, %1, %2 : vector<3xi32>, vector<4xi32>, vector<1xi32>
  }
  func.func @positions(%arg0: i32, %arg1: i32, %arg2: vector<2xi32>, %arg3: vector<1x2xi32>, %arg4: vector<2x2xi32>, %arg5: vector<4xi32>) -> (vector<3x2xi32>, vector<2x2xi32>, vector<2xi32>, vector<1x2xi32>, vector<2x2xi32>, i32) {
    %0 = vector.broadcast %arg2 : vector<2xi32> to vector<3x2xi32>
    %1 = vector.shape_cast %arg5 : vector<4xi32> to vector<2x2xi32>
    %2 = vector.from_elements %arg1, %arg0 : vector<2xi32>
    %3 = vector.broadcast %arg2 : vector<2xi32> to vector<1x2xi32>
    %4:2 = vector.to_elements %arg2 : vector<2xi32>
    %5 = vector.from_elements %4#0, %4#1, %arg0, %arg1 : vector<2x2xi32>
    return %0, %1, %2, %3, %5, %arg0 : vector<3x2xi32>, vector<2x2xi32>, vector<2xi32>, vector<1x2xi32>, vector<2x2xi32>, i32
  }
  func.func @elements(%arg0: i32, %arg1: i32, %arg2: vector<2x2xi32>, %arg3: vector<2xi32>) -> (vector<2xi32>, vector<2x1xi32>, vector<2x2xi32>, i32, vector<3xi1>) {
    %cst = arith.constant dense<true> : vector<3xi1>
    %0 = vector.broadcast %arg0 : i32 to vector<2xi32>
    %1 = vector.extract %arg2[1] : vector<2xi32> from vector<2x2xi32>
    %2 = vector.shape_cast %1 : vector<2xi32> to vector<2x1xi32>
    %3 = vector.from_elements %arg0, %arg0, %arg1, %arg0 : vector<2x2xi32>
    %4:2 = vector.to_elements %arg3 : vector<2xi32>
    return %0, %2, %3, %4#1, %cst : vector<2xi32>, vector<2x1xi32>, vector<2x2xi32>, i32, vector<3xi1>
  }
  func.func @slices(%arg0: vector<4xi32>, %arg1: vector<3x4xi32>) -> (vector<2x2xi32>, vector<1x4xi32>, vector<3x4xi32>, vector<4xi32>) {
    %cst = arith.constant dense<[1, 7, 8, 1]> : vector<4xi32>
    %0 = vector.extract_strided_slice %arg0 {offsets = [1], sizes = [2], strides = [1]} : vector<4xi32> to vector<2xi32>
    %1 = vector.broadcast %0 : vector<2xi32> to vector<2x2xi32>
    %2 = vector.extract %arg1[2] : vector<4xi32> from vector<3x4xi32>
    %3 = vector.shape_cast %2 : vector<4xi32> to vector<1x4xi32>
    return %1, %3, %arg1, %cst : vector<2x2xi32>, vector<1x4xi32>, vector<3x4xi32>, vector<4xi32>
  }
  func.func @slice_across_insertion(%arg0: vector<2xi32>, %arg1: vector<4xi32>) -> vector<2xi32> {
    %cst = arith.constant dense<0> : vector<4xi32>
    %0 = vector.extract_strided_slice %arg1 {offsets = [0], sizes = [3], strides = [1]} : vector<4xi32> to vector<3xi32>
    %1 = vector.insert_strided_slice %0, %cst {offsets = [0], strides = [1]} : vector<3xi32> into vector<4xi32>
    %2 = vector.insert_strided_slice %arg0, %1 {offsets = [2], strides = [1]} : vector<2xi32> into vector<4xi32>
    %3 = vector.extract_strided_slice %2 {offsets = [1], sizes = [2], strides = [1]} : vector<4xi32> to vector<2xi32>
    return %3 : vector<2xi32>
  }
}

