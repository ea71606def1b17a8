module {
  func.func @product(%arg0: vector<2x2xi32>, %arg1: vector<2x2xi32>) -> vector<2x2xi32> {
    %0 = vector.shape_cast %arg0 : vector<2x2xi32> to vector<4xi32>
    %1 = vector.shape_cast %arg0 : vector<2x2xi32> to vector<4xi32>
    %2 = llvm.shufflevector %0, %0 [0, 1, 0, 1] : vector<4xi32> 
    %3 = llvm.shufflevector %1, %1 [0, 0, 2, 2] : vector<4xi32> 
    %4 = llvm.mul %2, %3 : vector<4xi32>
    %5 = llvm.shufflevector %0, %0 [2, 3, 2, 3] : vector<4xi32> 
    %6 = llvm.shufflevector %1, %1 [1, 1, 3, 3] : vector<4xi32> 
    %7 = llvm.mul %5, %6 : vector<4xi32>
    %8 = llvm.add %4, %7 : vector<4xi32>
    %9 = vector.shape_cast %8 : vector<4xi32> to vector<2x2xi32>
    %10 = arith.addi %arg1, %9 : vector<2x2xi32>
    %11 = vector.shape_cast %10 : vector<2x2xi32> to vector<4xi32>
    %12 = llvm.shufflevector %11, %11 [0, 2, 1, 3] : vector<4xi32> 
    %13 = vector.shape_cast %12 : vector<4xi32> to vector<2x2xi32>
    return %13 : vector<2x2xi32>
  }
  func.func @through_memory(%arg0: vector<4xi32>) -> vector<4xi32> {
    %0 = llvm.mlir.constant(4 : i64) : i64
    %1 = llvm.mlir.constant(2 : i64) : i64
    %2 = llvm.alloca %0 x i32 : (i64) -> !llvm.ptr
    %3 = llvm.shufflevector %arg0, %arg0 [0, 1] : vector<4xi32> 
    llvm.store %3, %2 {alignment = 4 : i64} : vector<2xi32>, !llvm.ptr
    %4 = llvm.getelementptr %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %5 = llvm.shufflevector %arg0, %arg0 [2, 3] : vector<4xi32> 
    llvm.store %5, %4 {alignment = 4 : i64} : vector<2xi32>, !llvm.ptr
    %6 = llvm.load %2 {alignment = 4 : i64} : !llvm.ptr -> vector<2xi32>
    %7 = llvm.getelementptr %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %8 = llvm.load %7 {alignment = 4 : i64} : !llvm.ptr -> vector<2xi32>
    %9 = llvm.shufflevector %6, %8 [0, 1, 2, 3] : vector<2xi32> 
    return %9 : vector<4xi32>
  }
}

