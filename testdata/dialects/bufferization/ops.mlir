// RUN: pyopt %s
func.func @tensors(%t: tensor<?xf32>, %m: memref<?xf32>, %n: index) {
  %0 = bufferization.alloc_tensor(%n) {memory_space = 1} : tensor<?xf32>
  %1 = bufferization.alloc_tensor() copy(%t) size_hint=%n : tensor<?xf32>
  %2 = bufferization.materialize_in_destination %0 in %1 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  bufferization.materialize_in_destination %2 in restrict writable %m : (tensor<?xf32>, memref<?xf32>) -> ()
  %3 = bufferization.to_tensor %m restrict writable : memref<?xf32> to tensor<?xf32>
  %4 = bufferization.to_buffer %3 read_only : tensor<?xf32> to memref<?xf32, strided<[?], offset: ?>>
  bufferization.dealloc_tensor %0 : tensor<?xf32>
  return
}

func.func @buffers(%m: memref<4xf32>, %owned: i1) {
  %0 = bufferization.clone %m : memref<4xf32> to memref<4xf32>
  %1 = bufferization.dealloc (%0 : memref<4xf32>) if (%owned) retain (%m : memref<4xf32>)
  %2 = bufferization.dealloc retain (%m : memref<4xf32>)
  bufferization.dealloc
  return
}
