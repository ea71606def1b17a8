// RUN: pyopt %s --linalg-tile=sizes=5,0,7 --linalg-pad --hoist-padding="loops=2 operands=1" --canonicalize --cse
func.func @main(%a: tensor<24x12xf32>, %b: tensor<12x25xf32>, %c: tensor<24x25xf32>) -> tensor<24x25xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<24x12xf32>, tensor<12x25xf32>) outs(%c : tensor<24x25xf32>) -> tensor<24x25xf32>
  return %0 : tensor<24x25xf32>
}
