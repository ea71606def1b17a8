#set = affine_set<()[s0] : (s0 - 1 >= 0)>
module {
  func.func @repeated(%arg0: memref<1xi32>, %arg1: index, %arg2: index) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %0 = affine.if #set()[%arg2] -> i32 {
      %1 = affine.load %arg0[symbol(%arg1)] : memref<1xi32>
      %2 = affine.for %arg3 = 0 to %arg2 iter_args(%arg4 = %c0_i32) -> (i32) {
        %3 = arith.addi %arg4, %1 : i32
        affine.yield %3 : i32
      }
      affine.yield %2 : i32
    } else {
      affine.yield %c0_i32 : i32
    }
    return %0 : i32
  }
  func.func @square(%arg0: memref<?xi32>, %arg1: memref<4xi32>) {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<?xi32>
    %cast = memref.cast %arg1 : memref<4xi32> to memref<?xi32>
    affine.for %arg2 = 0 to %dim {
      %0 = affine.load %arg0[%arg2] : memref<?xi32>
      affine.for %arg3 = 0 to %dim {
        %1 = affine.load %arg1[0] : memref<4xi32>
        %2 = arith.addi %0, %1 : i32
        affine.store %2, %cast[%arg3 mod 4] : memref<?xi32>
      }
    }
    return
  }
  func.func @of_vectors(%arg0: vector<2xi32>) -> vector<2xi32> {
    %alloca = memref.alloca() : memref<1xvector<2xi32>>
    affine.store %arg0, %alloca[0] : memref<1xvector<2xi32>>
    %0 = affine.load %alloca[0] : memref<1xvector<2xi32>>
    %1 = affine.for %arg1 = 0 to 3 iter_args(%arg2 = %arg0) -> (vector<2xi32>) {
      %2 = arith.addi %arg2, %0 : vector<2xi32>
      affine.yield %2 : vector<2xi32>
    }
    return %1 : vector<2xi32>
  }
}

