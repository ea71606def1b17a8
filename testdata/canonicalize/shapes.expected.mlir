module {
  func.func @fill_and_pad() -> tensor<6x3xf32> {
    %cst = arith.constant 1.000000e+00 : f32
    %0 = tensor.empty() : tensor<6x3xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<6x3xf32>) -> tensor<6x3xf32>
    return %1 : tensor<6x3xf32>
  }
  func.func @broadcast_then_transpose(%arg0: tensor<2x3xi32>) -> tensor<3x4x2xi32> {
    %0 = tensor.empty() : tensor<3x4x2xi32>
    %1 = tensor.empty() : tensor<3x2xi32>
    %transposed = linalg.transpose ins(%arg0 : tensor<2x3xi32>) outs(%1 : tensor<3x2xi32>) permutation = [1, 0] 
    %broadcasted = linalg.broadcast ins(%transposed : tensor<3x2xi32>) outs(%0 : tensor<3x4x2xi32>) dimensions = [1] 
    return %broadcasted : tensor<3x4x2xi32>
  }
  func.func @size_of_reduced_view(%arg0: memref<?x8x?xf32, strided<[?, ?, ?]>>, %arg1: index) -> index {
    return %arg1 : index
  }
  func.func @clamps(%arg0: tensor<8xi8>) -> tensor<8xi8> {
    %0 = tosa.clamp %arg0 {max_val = 50 : i8, min_val = 0 : i8} : (tensor<8xi8>) -> tensor<8xi8>
    return %0 : tensor<8xi8>
  }
  func.func @vector_parts(%arg0: vector<4xbf16>, %arg1: vector<3x4xbf16>) -> (bf16, bf16) {
    %0 = vector.extract %arg0[2] : bf16 from vector<4xbf16>
    %1 = vector.extract %arg1[2, 2] : bf16 from vector<3x4xbf16>
    return %0, %1 : bf16, bf16
  }
}

