// RUN: pyopt %s --canonicalize --cse
// EVAL: @load_sees_store([5]) == 7
// EVAL: @buffers_are_apart(5) == 5
func.func @load_sees_store(%t: tensor<1xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %seven = arith.constant 7 : i32
  %m = bufferization.to_buffer %t : tensor<1xi32> to memref<1xi32>
  memref.store %seven, %m[%c0] : memref<1xi32>
  %r = memref.load %m[%c0] : memref<1xi32>
  return %r : i32
}

func.func @buffers_are_apart(%k: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %seven = arith.constant 7 : i32
  %t = tensor.from_elements %k : tensor<1xi32>
  %first = bufferization.to_buffer %t : tensor<1xi32> to memref<1xi32>
  memref.store %seven, %first[%c0] : memref<1xi32>
  %second = bufferization.to_buffer %t : tensor<1xi32> to memref<1xi32>
  %r = memref.load %second[%c0] : memref<1xi32>
  return %r : i32
}

func.func @round_trips(%m: memref<4xf32, strided<[?], offset: ?>>, %t: tensor<4xf32>) -> (memref<4xf32>, tensor<4xf32>) {
  %0 = bufferization.to_tensor %m : memref<4xf32, strided<[?], offset: ?>> to tensor<4xf32>
  %1 = bufferization.to_buffer %0 : tensor<4xf32> to memref<4xf32>
  %2 = bufferization.to_buffer %t : tensor<4xf32> to memref<4xf32>
  %3 = bufferization.to_tensor %2 : memref<4xf32> to tensor<4xf32>
  return %1, %3 : memref<4xf32>, tensor<4xf32>
}

func.func @cast(%t: tensor<4xf32>) -> memref<?xf32> {
  %0 = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %1 = bufferization.to_buffer %0 read_only : tensor<?xf32> to memref<?xf32>
  return %1 : memref<?xf32>
}

func.func @sizes(%t: tensor<?xf32>, %m: memref<?xf32>) -> (index, index, index, tensor<?x?xf32>) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %0 = bufferization.to_buffer %t : tensor<?xf32> to memref<?xf32>
  %1 = memref.dim %0, %c0 : memref<?xf32>
  %2 = bufferization.to_tensor %m : memref<?xf32> to tensor<?xf32>
  %3 = tensor.dim %2, %c0 : tensor<?xf32>
  %4 = bufferization.alloc_tensor(%1, %c3) : tensor<?x?xf32>
  %5 = tensor.dim %4, %c0 : tensor<?x?xf32>
  %zero = arith.constant 0.0 : f32
  %6 = linalg.fill ins(%zero : f32) outs(%4 : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %1, %3, %5, %6 : index, index, index, tensor<?x?xf32>
}
