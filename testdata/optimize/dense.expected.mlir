module {
  func.func private @matmul(%arg0: memref<2xf32>, %arg1: memref<16xf32>, %arg2: memref<4xf32>, %arg3: memref<4xf32>) attributes {llvm.linkage = #llvm.linkage<internal>, no_inline} {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %cst = arith.constant dense<9.900000e+01> : vector<2xf32>
    %cst_0 = arith.constant dense<0.000000e+00> : vector<2xf32>
    %0 = vector.load %arg0[%c0] : memref<2xf32>, vector<2xf32>
    %1:2 = scf.for %arg4 = %c0 to %c2 step %c1 iter_args(%arg5 = %0, %arg6 = %0) -> (vector<2xf32>, vector<2xf32>) {
      %6 = arith.muli %arg4, %c8 : index
      %7 = vector.load %arg1[%6] : memref<16xf32>, vector<2xf32>
      %8 = memref.load %arg2[%arg4] : memref<4xf32>
      %9 = vector.broadcast %8 : f32 to vector<2xf32>
      %10 = vector.fma %9, %7, %arg5 : vector<2xf32>
      %11 = arith.addi %arg4, %c2 : index
      %12 = memref.load %arg2[%11] : memref<4xf32>
      %13 = vector.broadcast %12 : f32 to vector<2xf32>
      %14 = vector.fma %13, %7, %arg6 : vector<2xf32>
      scf.yield %10, %14 : vector<2xf32>, vector<2xf32>
    }
    %2 = arith.minimumf %1#0, %cst : vector<2xf32>
    %3 = arith.maximumf %2, %cst_0 : vector<2xf32>
    vector.store %3, %arg3[%c0] : memref<4xf32>, vector<2xf32>
    %4 = arith.minimumf %1#1, %cst : vector<2xf32>
    %5 = arith.maximumf %4, %cst_0 : vector<2xf32>
    vector.store %5, %arg3[%c2] : memref<4xf32>, vector<2xf32>
    return
  }
  memref.global "private" constant @weights : memref<2xf32> = dense<[5.000000e-01, -1.000000e+00]> {alignment = 64 : i64}
  memref.global "private" constant @weights_0 : memref<16xf32> = dense<[1.000000e+00, 2.000000e+00, 0.000000e+00, 0.000000e+00, 0.000000e+00, 0.000000e+00, 0.000000e+00, 0.000000e+00, 3.000000e+00, 4.000000e+00, 0.000000e+00, 0.000000e+00, 0.000000e+00, 0.000000e+00, 0.000000e+00, 0.000000e+00]> {alignment = 64 : i64}
  func.func @dense(%arg0: tensor<1x2x2xf32>) -> tensor<1x2x2xf32> {
    %0 = bufferization.alloc_tensor() : tensor<1x2x2xf32>
    %1 = bufferization.to_buffer %0 : tensor<1x2x2xf32> to memref<1x2x2xf32>
    %collapse_shape = memref.collapse_shape %1 [[0, 1, 2]] : memref<1x2x2xf32> into memref<4xf32>
    %2 = memref.get_global @weights : memref<2xf32>
    %3 = memref.get_global @weights_0 : memref<16xf32>
    %4 = bufferization.to_buffer %arg0 read_only : tensor<1x2x2xf32> to memref<1x2x2xf32>
    %collapse_shape_0 = memref.collapse_shape %4 [[0, 1, 2]] : memref<1x2x2xf32> into memref<4xf32>
    call @matmul(%2, %3, %collapse_shape_0, %collapse_shape) : (memref<2xf32>, memref<16xf32>, memref<4xf32>, memref<4xf32>) -> ()
    %5 = bufferization.to_tensor %1 restrict : memref<1x2x2xf32> to tensor<1x2x2xf32>
    return %5 : tensor<1x2x2xf32>
  }
}

