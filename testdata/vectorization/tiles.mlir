// RUN: pyopt %s --linalg-tile=sizes=4,8,1 --linalg-vectorize
// The last tiles are smaller, so the vectors take the largest size and a mask.

func.func @matmul(%a: tensor<6x3xf32>, %b: tensor<3x10xf32>, %out: tensor<6x10xf32>) -> tensor<6x10xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<6x3xf32>, tensor<3x10xf32>)
      outs(%out : tensor<6x10xf32>) -> tensor<6x10xf32>
  return %0 : tensor<6x10xf32>
}
