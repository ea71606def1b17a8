#map = affine_map<(d0) -> (d0 * 2)>
#map1 = affine_map<(d0) -> (d0 * 2 + 1)>
module {
  func.func @matmul(%arg0: memref<?x2xi32>, %arg1: memref<2x2xi32>) -> memref<?x2xi32> {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %dim = memref.dim %arg0, %c0 : memref<?x2xi32>
    %alloc = memref.alloc(%dim) : memref<?x2xi32>
    scf.parallel (%arg2, %arg3) = (%c0, %c0) to (%dim, %c2) step (%c1, %c1) {
      memref.store %c0_i32, %alloc[%arg2, %arg3] : memref<?x2xi32>
      scf.reduce 
    }
    %dim_0 = memref.dim %arg0, %c0 : memref<?x2xi32>
    scf.parallel (%arg2, %arg3) = (%c0, %c0) to (%dim_0, %c2) step (%c1, %c1) {
      scf.for %arg4 = %c0 to %c2 step %c1 {
        %0 = memref.load %arg0[%arg2, %arg4] : memref<?x2xi32>
        %1 = memref.load %arg1[%arg4, %arg3] : memref<2x2xi32>
        %2 = memref.load %alloc[%arg2, %arg3] : memref<?x2xi32>
        %3 = arith.muli %0, %1 : i32
        %4 = arith.addi %2, %3 : i32
        memref.store %4, %alloc[%arg2, %arg3] : memref<?x2xi32>
      }
      scf.reduce 
    }
    return %alloc : memref<?x2xi32>
  }
  func.func @window(%arg0: memref<5xi32>) -> memref<2xi32> {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %alloc = memref.alloc() : memref<2xi32>
    scf.parallel (%arg1) = (%c0) to (%c2) step (%c1) {
      %0 = affine.apply #map(%arg1)
      %1 = memref.load %arg0[%0] : memref<5xi32>
      %2 = affine.apply #map1(%arg1)
      %3 = memref.load %arg0[%2] : memref<5xi32>
      %4 = arith.index_cast %arg1 : index to i32
      %5 = arith.addi %1, %3 : i32
      %6 = arith.addi %5, %4 : i32
      memref.store %6, %alloc[%arg1] : memref<2xi32>
      scf.reduce 
    }
    return %alloc : memref<2xi32>
  }
  func.func @no_loops(%arg0: memref<f32>, %arg1: memref<f32>) {
    %0 = memref.load %arg0[] : memref<f32>
    memref.store %0, %arg1[] : memref<f32>
    return
  }
  func.func @size_from_a_loop(%arg0: memref<4xf32>, %arg1: f32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    scf.for %arg2 = %c1 to %c4 step %c1 {
      %subview = memref.subview %arg0[0] [%arg2] [1] : memref<4xf32> to memref<?xf32, strided<[1]>>
      scf.parallel (%arg3) = (%c0) to (%arg2) step (%c1) {
        memref.store %arg1, %subview[%arg3] : memref<?xf32, strided<[1]>>
        scf.reduce 
      }
    }
    return
  }
  func.func @tensors_stay(%arg0: tensor<2xf32>) -> tensor<2xf32> {
    %0 = linalg.abs ins(%arg0 : tensor<2xf32>) outs(%arg0 : tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}

