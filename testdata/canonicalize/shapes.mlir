// RUN: pyopt %s --canonicalize
func.func @fill_and_pad() -> tensor<6x3xf32> {
  %one = arith.constant 1.0 : f32
  %empty = tensor.empty() : tensor<4x3xf32>
  %filled = linalg.fill ins(%one : f32) outs(%empty : tensor<4x3xf32>) -> tensor<4x3xf32>
  %padded = tensor.pad %filled low[1, 0] high[1, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %one : f32
  } : tensor<4x3xf32> to tensor<6x3xf32>
  return %padded : tensor<6x3xf32>
}

func.func @broadcast_then_transpose(%x: tensor<2x3xi32>) -> tensor<3x4x2xi32> {
  %0 = tensor.empty() : tensor<4x2x3xi32>
  %wide = linalg.broadcast ins(%x : tensor<2x3xi32>) outs(%0 : tensor<4x2x3xi32>) dimensions = [0]
  %1 = tensor.empty() : tensor<3x4x2xi32>
  %turned = linalg.transpose ins(%wide : tensor<4x2x3xi32>) outs(%1 : tensor<3x4x2xi32>) permutation = [2, 0, 1]
  return %turned : tensor<3x4x2xi32>
}

func.func @size_of_reduced_view(%buffer: memref<?x8x?xf32, strided<[?, ?, ?]>>, %n: index) -> index {
  %c1 = arith.constant 1 : index
  %view = memref.subview %buffer[0, 0, 0] [1, %n, 1] [1, 1, 1]
    : memref<?x8x?xf32, strided<[?, ?, ?]>> to memref<1x?xf32, strided<[?, ?]>>
  %size = memref.dim %view, %c1 : memref<1x?xf32, strided<[?, ?]>>
  return %size : index
}

func.func @clamps(%x: tensor<8xi8>) -> tensor<8xi8> {
  %0 = tosa.clamp %x {min_val = -128 : i8, max_val = 127 : i8} : (tensor<8xi8>) -> tensor<8xi8>
  %1 = tosa.clamp %0 {min_val = -9 : i8, max_val = 50 : i8} : (tensor<8xi8>) -> tensor<8xi8>
  %2 = tosa.clamp %1 {min_val = 0 : i8, max_val = 99 : i8} : (tensor<8xi8>) -> tensor<8xi8>
  return %2 : tensor<8xi8>
}

func.func @vector_parts(%row: vector<4xbf16>, %rows: vector<3x4xbf16>) -> (bf16, bf16) {
  %0 = vector.insert %row, %rows[1] : vector<4xbf16> into vector<3x4xbf16>
  %new = vector.extract %0[1, 2] : bf16 from vector<3x4xbf16>
  %old = vector.extract %0[2, 2] : bf16 from vector<3x4xbf16>
  return %new, %old : bf16, bf16
}
