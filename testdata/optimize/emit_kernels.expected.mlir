module {
  func.func private @fill(%arg0: memref<16xf32>) attributes {llvm.linkage = #llvm.linkage<internal>, no_inline} {
    %cst = arith.constant 0.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c8 = arith.constant 8 : index
    %c12 = arith.constant 12 : index
    %c3 = arith.constant 3 : index
    %c7 = arith.constant 7 : index
    %c11 = arith.constant 11 : index
    %c15 = arith.constant 15 : index
    memref.store %cst, %arg0[%c0] : memref<16xf32>
    memref.store %cst, %arg0[%c4] : memref<16xf32>
    memref.store %cst, %arg0[%c8] : memref<16xf32>
    memref.store %cst, %arg0[%c12] : memref<16xf32>
    memref.store %cst, %arg0[%c3] : memref<16xf32>
    memref.store %cst, %arg0[%c7] : memref<16xf32>
    memref.store %cst, %arg0[%c11] : memref<16xf32>
    memref.store %cst, %arg0[%c15] : memref<16xf32>
    return
  }
  func.func private @elementwise(%arg0: memref<8xf32>, %arg1: memref<16xf32>) attributes {llvm.linkage = #llvm.linkage<internal>, no_inline} {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    scf.for %arg2 = %c0 to %c4 step %c1 {
      %0 = arith.muli %arg2, %c2 : index
      %1 = vector.load %arg0[%0] : memref<8xf32>, vector<2xf32>
      %2 = arith.mulf %1, %1 : vector<2xf32>
      %3 = arith.muli %arg2, %c4 : index
      %4 = arith.addi %3, %c1 : index
      vector.store %2, %arg1[%4] : memref<16xf32>, vector<2xf32>
    }
    return
  }
  func.func private @pool(%arg0: memref<16xf32>, %arg1: memref<12xf32>) attributes {llvm.linkage = #llvm.linkage<internal>, no_inline} {
    %cst = arith.constant dense<0.000000e+00> : vector<3xf32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c5 = arith.constant 5 : index
    %c8 = arith.constant 8 : index
    %c9 = arith.constant 9 : index
    %c12 = arith.constant 12 : index
    %c13 = arith.constant 13 : index
    %c2 = arith.constant 2 : index
    %c6 = arith.constant 6 : index
    %c10 = arith.constant 10 : index
    %c3 = arith.constant 3 : index
    %c7 = arith.constant 7 : index
    %c11 = arith.constant 11 : index
    %0 = vector.load %arg0[%c0] : memref<16xf32>, vector<3xf32>
    %1 = arith.addf %cst, %0 : vector<3xf32>
    %2 = vector.load %arg0[%c1] : memref<16xf32>, vector<3xf32>
    %3 = arith.addf %1, %2 : vector<3xf32>
    %4 = vector.load %arg0[%c4] : memref<16xf32>, vector<3xf32>
    %5 = arith.addf %cst, %4 : vector<3xf32>
    %6 = vector.load %arg0[%c5] : memref<16xf32>, vector<3xf32>
    %7 = arith.addf %5, %6 : vector<3xf32>
    %8 = vector.load %arg0[%c8] : memref<16xf32>, vector<3xf32>
    %9 = arith.addf %cst, %8 : vector<3xf32>
    %10 = vector.load %arg0[%c9] : memref<16xf32>, vector<3xf32>
    %11 = arith.addf %9, %10 : vector<3xf32>
    %12 = vector.load %arg0[%c12] : memref<16xf32>, vector<3xf32>
    %13 = arith.addf %cst, %12 : vector<3xf32>
    %14 = vector.load %arg0[%c13] : memref<16xf32>, vector<3xf32>
    %15 = arith.addf %13, %14 : vector<3xf32>
    %16 = vector.extract %3[0] : f32 from vector<3xf32>
    memref.store %16, %arg1[%c0] : memref<12xf32>
    %17 = vector.extract %3[1] : f32 from vector<3xf32>
    memref.store %17, %arg1[%c4] : memref<12xf32>
    %18 = vector.extract %3[2] : f32 from vector<3xf32>
    memref.store %18, %arg1[%c8] : memref<12xf32>
    %19 = vector.extract %7[0] : f32 from vector<3xf32>
    memref.store %19, %arg1[%c1] : memref<12xf32>
    %20 = vector.extract %7[1] : f32 from vector<3xf32>
    memref.store %20, %arg1[%c5] : memref<12xf32>
    %21 = vector.extract %7[2] : f32 from vector<3xf32>
    memref.store %21, %arg1[%c9] : memref<12xf32>
    %22 = vector.extract %11[0] : f32 from vector<3xf32>
    memref.store %22, %arg1[%c2] : memref<12xf32>
    %23 = vector.extract %11[1] : f32 from vector<3xf32>
    memref.store %23, %arg1[%c6] : memref<12xf32>
    %24 = vector.extract %11[2] : f32 from vector<3xf32>
    memref.store %24, %arg1[%c10] : memref<12xf32>
    %25 = vector.extract %15[0] : f32 from vector<3xf32>
    memref.store %25, %arg1[%c3] : memref<12xf32>
    %26 = vector.extract %15[1] : f32 from vector<3xf32>
    memref.store %26, %arg1[%c7] : memref<12xf32>
    %27 = vector.extract %15[2] : f32 from vector<3xf32>
    memref.store %27, %arg1[%c11] : memref<12xf32>
    return
  }
  func.func @padded(%arg0: tensor<4x2xf32>) -> tensor<3x4xf32> {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    call @fill(%alloc) : (memref<16xf32>) -> ()
    %0 = bufferization.to_buffer %arg0 read_only : tensor<4x2xf32> to memref<4x2xf32>
    %collapse_shape = memref.collapse_shape %0 [[0, 1]] : memref<4x2xf32> into memref<8xf32>
    call @elementwise(%collapse_shape, %alloc) : (memref<8xf32>, memref<16xf32>) -> ()
    %1 = bufferization.alloc_tensor() : tensor<3x4xf32>
    %2 = bufferization.to_buffer %1 : tensor<3x4xf32> to memref<3x4xf32>
    %collapse_shape_0 = memref.collapse_shape %2 [[0, 1]] : memref<3x4xf32> into memref<12xf32>
    call @pool(%alloc, %collapse_shape_0) : (memref<16xf32>, memref<12xf32>) -> ()
    memref.dealloc %alloc : memref<16xf32>
    %3 = bufferization.to_tensor %2 restrict : memref<3x4xf32> to tensor<3x4xf32>
    return %3 : tensor<3x4xf32>
  }
}

// -----
module {
  func.func private @elementwise(%arg0: memref<4xf32>, %arg1: memref<4xf32>, %arg2: memref<4xf32>) attributes {llvm.linkage = #llvm.linkage<internal>, no_inline} {
    %c0 = arith.constant 0 : index
    %0 = vector.load %arg0[%c0] : memref<4xf32>, vector<4xf32>
    %1 = vector.load %arg1[%c0] : memref<4xf32>, vector<4xf32>
    %2 = arith.addf %0, %1 : vector<4xf32>
    vector.store %2, %arg2[%c0] : memref<4xf32>, vector<4xf32>
    return
  }
  func.func @in_loop(%arg0: tensor<9xf32>, %arg1: tensor<4xf32>) -> tensor<4xf32> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c5 = arith.constant 5 : index
    %0 = scf.for %arg2 = %c0 to %c5 step %c2 iter_args(%arg3 = %arg1) -> (tensor<4xf32>) {
      %extracted_slice = tensor.extract_slice %arg0[%arg2] [4] [1] : tensor<9xf32> to tensor<4xf32>
      %1 = bufferization.alloc_tensor() : tensor<4xf32>
      %2 = bufferization.to_buffer %1 : tensor<4xf32> to memref<4xf32>
      %3 = bufferization.to_buffer %arg3 read_only : tensor<4xf32> to memref<4xf32>
      %4 = bufferization.to_buffer %extracted_slice read_only : tensor<4xf32> to memref<4xf32>
      func.call @elementwise(%3, %4, %2) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
      %5 = bufferization.to_tensor %2 restrict : memref<4xf32> to tensor<4xf32>
      scf.yield %5 : tensor<4xf32>
    }
    return %0 : tensor<4xf32>
  }
}

// -----
module {
  func.func private @elementwise(%arg0: memref<4xf32>, %arg1: memref<4xf32>) attributes {llvm.linkage = #llvm.linkage<internal>, no_inline} {
    %c0 = arith.constant 0 : index
    %0 = vector.load %arg0[%c0] : memref<4xf32>, vector<4xf32>
    %1 = arith.negf %0 : vector<4xf32>
    vector.store %1, %arg1[%c0] : memref<4xf32>, vector<4xf32>
    return
  }
  func.func private @elementwise_0(%arg0: memref<4xf32>, %arg1: memref<4xf32>) attributes {llvm.linkage = #llvm.linkage<internal>, no_inline} {
    %c0 = arith.constant 0 : index
    %0 = vector.load %arg0[%c0] : memref<4xf32>, vector<4xf32>
    %1 = arith.mulf %0, %0 : vector<4xf32>
    vector.store %1, %arg1[%c0] : memref<4xf32>, vector<4xf32>
    return
  }
  func.func @before_store(%arg0: memref<4xf32>, %arg1: f32) -> tensor<4xf32> {
    %c0 = arith.constant 0 : index
    %0 = bufferization.to_tensor %arg0 restrict : memref<4xf32> to tensor<4xf32>
    %1 = bufferization.alloc_tensor() : tensor<4xf32>
    %2 = bufferization.to_buffer %1 : tensor<4xf32> to memref<4xf32>
    %3 = bufferization.to_buffer %0 read_only : tensor<4xf32> to memref<4xf32>
    call @elementwise(%3, %2) : (memref<4xf32>, memref<4xf32>) -> ()
    %4 = bufferization.to_tensor %2 restrict : memref<4xf32> to tensor<4xf32>
    memref.store %arg1, %arg0[%c0] : memref<4xf32>
    %5 = bufferization.alloc_tensor() : tensor<4xf32>
    %6 = bufferization.to_buffer %5 : tensor<4xf32> to memref<4xf32>
    %7 = bufferization.to_buffer %4 read_only : tensor<4xf32> to memref<4xf32>
    call @elementwise_0(%7, %6) : (memref<4xf32>, memref<4xf32>) -> ()
    %8 = bufferization.to_tensor %6 restrict : memref<4xf32> to tensor<4xf32>
    return %8 : tensor<4xf32>
  }
}

// -----
module {
  func.func @stays(%arg0: tensor<?xf32>, %arg1: tensor<4xi32>) -> (tensor<?xf32>, tensor<4xi32>) {
    %0 = linalg.square ins(%arg0 : tensor<?xf32>) outs(%arg0 : tensor<?xf32>) -> tensor<?xf32>
    %1 = linalg.mul ins(%arg1, %arg1 : tensor<4xi32>, tensor<4xi32>) outs(%arg1 : tensor<4xi32>) -> tensor<4xi32>
    return %0, %1 : tensor<?xf32>, tensor<4xi32>
  }
}

