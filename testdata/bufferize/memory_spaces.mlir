// RUN: pyopt %s --one-shot-bufferize="use-encoding-for-memory-space buffer-alignment=16"
func.func @f(%t: tensor<2xi32, 1>, %x: i32) -> (tensor<2xi32, 1>, i32) {
  %c0 = arith.constant 0 : index
  %new = tensor.insert %x into %t[%c0] : tensor<2xi32, 1>
  %near = bufferization.alloc_tensor() copy(%t) {memory_space = 3} : tensor<2xi32, 1>
  %first = tensor.extract %near[%c0] : tensor<2xi32, 1>
  bufferization.dealloc_tensor %near : tensor<2xi32, 1>
  return %new, %first : tensor<2xi32, 1>, i32
}
