// RUN: pyopt %s --decompose-aggregates
// EVAL: @softmax([[1000.0, 1000.0]]) == [[0.5, 0.5]]
// EVAL: @pack([[1, 2, 3]], 9) == [[[1, 2]], [[3, 9]]]
func.func @softmax(%x: tensor<?x2xf16>) -> tensor<?x2xf16> {
  %0 = linalg.softmax dimension(1) ins(%x : tensor<?x2xf16>) outs(%x : tensor<?x2xf16>) -> tensor<?x2xf16>
  return %0 : tensor<?x2xf16>
}

func.func @softmax_of_buffer(%x: memref<3xf32>) {
  linalg.softmax dimension(0) ins(%x : memref<3xf32>) outs(%x : memref<3xf32>)
  return
}

func.func @pack(%x: tensor<1x3xi32>, %pad: i32) -> tensor<2x1x2xi32> {
  %init = tensor.empty() : tensor<2x1x2xi32>
  %0 = linalg.pack %x padding_value(%pad : i32) outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2]
    into %init : tensor<1x3xi32> -> tensor<2x1x2xi32>
  return %0 : tensor<2x1x2xi32>
}

func.func @unpack(%x: tensor<2x1x2x3xi32>, %init: tensor<2x3xi32>) -> tensor<2x3xf32> {
  %0 = linalg.unpack %x outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [2, 3]
    into %init : tensor<2x1x2x3xi32> -> tensor<2x3xi32>
  %1 = tensor.bitcast %0 : tensor<2x3xi32> to tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

func.func @moves_rows(%x: tensor<3x2xf32>) -> tensor<3x2xf32> {
  %from = arith.constant dense<[[2], [0]]> : tensor<2x1xi32>
  %to = arith.constant dense<[[0], [1]]> : tensor<2x1xindex>
  %rows = tensor.gather %x[%from] gather_dims([0]) : (tensor<3x2xf32>, tensor<2x1xi32>) -> tensor<2x2xf32>
  %0 = tensor.scatter %rows into %x[%to] scatter_dims([0]) unique
    : (tensor<2x2xf32>, tensor<3x2xf32>, tensor<2x1xindex>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

func.func @bits(%bits: i64) -> (complex<f32>, i64) {
  %z = complex.bitcast %bits : i64 to complex<f32>
  %conjugate = complex.conj %z : complex<f32>
  %0 = complex.bitcast %conjugate : complex<f32> to i64
  return %z, %0 : complex<f32>, i64
}
