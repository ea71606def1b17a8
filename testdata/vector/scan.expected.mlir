module {
  func.func @running_sums(%arg0: vector<3xi32>, %arg1: vector<i32>) -> (vector<3xi32>, vector<3xi32>, vector<i32>) {
    %cst = arith.constant dense<0> : vector<3xi32>
    %0 = vector.extract_strided_slice %arg0 {offsets = [0], sizes = [1], strides = [1]} : vector<3xi32> to vector<1xi32>
    %1 = vector.insert_strided_slice %0, %cst {offsets = [0], strides = [1]} : vector<1xi32> into vector<3xi32>
    %2 = vector.extract_strided_slice %arg0 {offsets = [1], sizes = [1], strides = [1]} : vector<3xi32> to vector<1xi32>
    %3 = arith.addi %0, %2 : vector<1xi32>
    %4 = vector.insert_strided_slice %3, %1 {offsets = [1], strides = [1]} : vector<1xi32> into vector<3xi32>
    %5 = vector.extract_strided_slice %arg0 {offsets = [2], sizes = [1], strides = [1]} : vector<3xi32> to vector<1xi32>
    %6 = arith.addi %3, %5 : vector<1xi32>
    %7 = vector.insert_strided_slice %6, %4 {offsets = [2], strides = [1]} : vector<1xi32> into vector<3xi32>
    %8 = vector.extract_strided_slice %arg0 {offsets = [0], sizes = [1], strides = [1]} : vector<3xi32> to vector<1xi32>
    %9 = vector.broadcast %arg1 : vector<i32> to vector<1xi32>
    %10 = vector.insert_strided_slice %9, %cst {offsets = [0], strides = [1]} : vector<1xi32> into vector<3xi32>
    %11 = vector.extract_strided_slice %arg0 {offsets = [1], sizes = [1], strides = [1]} : vector<3xi32> to vector<1xi32>
    %12 = arith.addi %9, %8 : vector<1xi32>
    %13 = vector.insert_strided_slice %12, %10 {offsets = [1], strides = [1]} : vector<1xi32> into vector<3xi32>
    %14 = arith.addi %12, %11 : vector<1xi32>
    %15 = vector.insert_strided_slice %14, %13 {offsets = [2], strides = [1]} : vector<1xi32> into vector<3xi32>
    %16 = vector.extract %14[0] : i32 from vector<1xi32>
    %17 = vector.broadcast %16 : i32 to vector<i32>
    return %7, %15, %17 : vector<3xi32>, vector<3xi32>, vector<i32>
  }
}

