// RUN: pyopt %s --convert-elementwise-to-linalg --linalg-generalize-named-ops --linalg-fuse-elementwise-ops --cse
// EVAL: @chooses_whole(true, [1], [2, 3]) == [1]
func.func @fuses(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %sum = arith.addf %x, %y : tensor<2x3xf32>
  %empty = tensor.empty() : tensor<2x3xf32>
  %size = linalg.abs ins(%sum : tensor<2x3xf32>) outs(%empty : tensor<2x3xf32>) -> tensor<2x3xf32>
  %product = arith.mulf %size, %y : tensor<2x3xf32>
  return %product : tensor<2x3xf32>
}

func.func @chooses_whole(%c: i1, %x: tensor<?xi32>, %y: tensor<?xi32>) -> tensor<?xi32> {
  %0 = arith.select %c, %x, %y : tensor<?xi32>
  return %0 : tensor<?xi32>
}
