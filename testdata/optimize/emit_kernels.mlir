// RUN: pyopt %s --split-input-file --emit-kernels=target=neon

// The square goes straight into the padded buffer, and the pool reads that through the transpose.
func.func @padded(%x: tensor<4x2xf32>) -> tensor<3x4xf32> {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : tensor<4x2xf32>
  %squares = linalg.square ins(%x : tensor<4x2xf32>) outs(%empty : tensor<4x2xf32>) -> tensor<4x2xf32>
  %padded = tensor.pad %squares low[0, 1] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<4x2xf32> to tensor<4x4xf32>
  %window = arith.constant dense<0.0> : tensor<2xf32>
  %zeros = arith.constant dense<0.0> : tensor<3x4xf32>
  %sums = linalg.generic {
      indexing_maps = [affine_map<(i, c, k) -> (c, i + k)>, affine_map<(i, c, k) -> (k)>, affine_map<(i, c, k) -> (i, c)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%padded, %window : tensor<4x4xf32>, tensor<2xf32>) outs(%zeros : tensor<3x4xf32>) {
  ^bb0(%value: f32, %unused: f32, %total: f32):
    %sum = arith.addf %total, %value : f32
    linalg.yield %sum : f32
  } -> tensor<3x4xf32>
  return %sums : tensor<3x4xf32>
}

// -----

func.func @in_loop(%x: tensor<9xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %total = scf.for %i = %c0 to %c5 step %c2 iter_args(%sum = %y) -> tensor<4xf32> {
    %part = tensor.extract_slice %x[%i] [4] [1] : tensor<9xf32> to tensor<4xf32>
    %next = linalg.add ins(%sum, %part : tensor<4xf32>, tensor<4xf32>) outs(%sum : tensor<4xf32>) -> tensor<4xf32>
    scf.yield %next : tensor<4xf32>
  }
  return %total : tensor<4xf32>
}

// -----

// The negation must read the buffer before the store does, though only the later op needs its result.
func.func @before_store(%buffer: memref<4xf32>, %value: f32) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %x = bufferization.to_tensor %buffer restrict : memref<4xf32> to tensor<4xf32>
  %empty = tensor.empty() : tensor<4xf32>
  %negated = linalg.negf ins(%x : tensor<4xf32>) outs(%empty : tensor<4xf32>) -> tensor<4xf32>
  memref.store %value, %buffer[%c0] : memref<4xf32>
  %y = linalg.square ins(%negated : tensor<4xf32>) outs(%empty : tensor<4xf32>) -> tensor<4xf32>
  return %y : tensor<4xf32>
}

// -----

func.func @stays(%x: tensor<?xf32>, %y: tensor<4xi32>) -> (tensor<?xf32>, tensor<4xi32>) {
  %a = linalg.square ins(%x : tensor<?xf32>) outs(%x : tensor<?xf32>) -> tensor<?xf32>
  %b = linalg.mul ins(%y, %y : tensor<4xi32>, tensor<4xi32>) outs(%y : tensor<4xi32>) -> tensor<4xi32>
  return %a, %b : tensor<?xf32>, tensor<4xi32>
}
