module {
  func.func @load_sees_store(%arg0: tensor<1xi32>) -> i32 {
    %c0 = arith.constant 0 : index
    %c7_i32 = arith.constant 7 : i32
    %0 = bufferization.to_buffer %arg0 : tensor<1xi32> to memref<1xi32>
    memref.store %c7_i32, %0[%c0] : memref<1xi32>
    %1 = memref.load %0[%c0] : memref<1xi32>
    return %1 : i32
  }
  func.func @buffers_are_apart(%arg0: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %c7_i32 = arith.constant 7 : i32
    %from_elements = tensor.from_elements %arg0 : tensor<1xi32>
    %0 = bufferization.to_buffer %from_elements : tensor<1xi32> to memref<1xi32>
    memref.store %c7_i32, %0[%c0] : memref<1xi32>
    return %arg0 : i32
  }
  func.func @round_trips(%arg0: memref<4xf32, strided<[?], offset: ?>>, %arg1: tensor<4xf32>) -> (memref<4xf32>, tensor<4xf32>) {
    %alloc = memref.alloc() : memref<4xf32>
    memref.copy %arg0, %alloc : memref<4xf32, strided<[?], offset: ?>> to memref<4xf32>
    return %alloc, %arg1 : memref<4xf32>, tensor<4xf32>
  }
  func.func @cast(%arg0: tensor<4xf32>) -> memref<?xf32> {
    %0 = bufferization.to_buffer %arg0 read_only : tensor<4xf32> to memref<4xf32>
    %cast = memref.cast %0 : memref<4xf32> to memref<?xf32>
    return %cast : memref<?xf32>
  }
  func.func @sizes(%arg0: tensor<?xf32>, %arg1: memref<?xf32>) -> (index, index, index, tensor<?x?xf32>) {
    %cst = arith.constant 0.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?xf32>
    %dim_0 = memref.dim %arg1, %c0 : memref<?xf32>
    %0 = bufferization.alloc_tensor(%dim) : tensor<?x3xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<?x3xf32>) -> tensor<?x3xf32>
    %cast = tensor.cast %1 : tensor<?x3xf32> to tensor<?x?xf32>
    return %dim, %dim_0, %dim, %cast : index, index, index, tensor<?x?xf32>
  }
}

