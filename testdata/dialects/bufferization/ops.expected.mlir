module {
  func.func @tensors(%arg0: tensor<?xf32>, %arg1: memref<?xf32>, %arg2: index) {
    %0 = bufferization.alloc_tensor(%arg2) {memory_space = 1 : i64} : tensor<?xf32>
    %1 = bufferization.alloc_tensor() copy(%arg0) size_hint=%arg2 : tensor<?xf32>
    %2 = bufferization.materialize_in_destination %0 in %1 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    bufferization.materialize_in_destination %2 in restrict writable %arg1 : (tensor<?xf32>, memref<?xf32>) -> ()
    %3 = bufferization.to_tensor %arg1 restrict writable : memref<?xf32> to tensor<?xf32>
    %4 = bufferization.to_buffer %3 read_only : tensor<?xf32> to memref<?xf32, strided<[?], offset: ?>>
    bufferization.dealloc_tensor %0 : tensor<?xf32>
    return
  }
  func.func @buffers(%arg0: memref<4xf32>, %arg1: i1) {
    %0 = bufferization.clone %arg0 : memref<4xf32> to memref<4xf32>
    %1 = bufferization.dealloc (%0 : memref<4xf32>) if (%arg1) retain (%arg0 : memref<4xf32>)
    %2 = bufferization.dealloc retain (%arg0 : memref<4xf32>)
    bufferization.dealloc
    return
  }
}

