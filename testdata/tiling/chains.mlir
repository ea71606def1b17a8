// RUN: pyopt %s --linalg-tile-and-fuse=sizes=2,3 --canonicalize --cse

#each = affine_map<(i, j) -> (i, j)>

// A layer becomes one nest, and no op of it is left outside, though the sizes are asked of its results.
func.func @layer(%a: tensor<?x4xi32>, %b: tensor<4x6xi32>, %bias: tensor<6xi32>) -> tensor<?x6xi32> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %rows = tensor.dim %a, %c0 : tensor<?x4xi32>
  %empty = tensor.empty(%rows) : tensor<?x6xi32>
  %zeros = linalg.fill ins(%zero : i32) outs(%empty : tensor<?x6xi32>) -> tensor<?x6xi32>
  %product = linalg.matmul ins(%a, %b : tensor<?x4xi32>, tensor<4x6xi32>)
                           outs(%zeros : tensor<?x6xi32>) -> tensor<?x6xi32>
  %r = linalg.generic {indexing_maps = [#each, affine_map<(i, j) -> (j)>, #each],
                       iterator_types = ["parallel", "parallel"]}
      ins(%product, %bias : tensor<?x6xi32>, tensor<6xi32>) outs(%empty : tensor<?x6xi32>) {
  ^bb0(%x: i32, %y: i32, %old: i32):
    %sum = arith.addi %x, %y : i32
    %positive = arith.maxsi %sum, %zero : i32
    linalg.yield %positive : i32
  } -> tensor<?x6xi32>
  return %r : tensor<?x6xi32>
}

// Each column of tiles would repeat the first product, so it gets loops of its own.
func.func @two_products(%a: tensor<6x6xi32>) -> tensor<6x6xi32> {
  %0 = linalg.matmul ins(%a, %a : tensor<6x6xi32>, tensor<6x6xi32>) outs(%a : tensor<6x6xi32>) -> tensor<6x6xi32>
  %1 = linalg.matmul ins(%0, %a : tensor<6x6xi32>, tensor<6x6xi32>) outs(%a : tensor<6x6xi32>) -> tensor<6x6xi32>
  return %1 : tensor<6x6xi32>
}

// All of the square is needed anyway.
func.func @shared(%a: tensor<4x6xi32>) -> (tensor<4x6xi32>, tensor<4x6xi32>) {
  %0 = linalg.mul ins(%a, %a : tensor<4x6xi32>, tensor<4x6xi32>) outs(%a : tensor<4x6xi32>) -> tensor<4x6xi32>
  %1 = linalg.add ins(%0, %a : tensor<4x6xi32>, tensor<4x6xi32>) outs(%a : tensor<4x6xi32>) -> tensor<4x6xi32>
  return %0, %1 : tensor<4x6xi32>, tensor<4x6xi32>
}

// A sum of no terms leaves its destination as it was.
func.func @empty_sum(%a: tensor<4x0xi32>, %b: tensor<0x6xi32>, %c: tensor<4x6xi32>) -> tensor<4x6xi32> {
  %0 = linalg.matmul ins(%a, %b : tensor<4x0xi32>, tensor<0x6xi32>) outs(%c : tensor<4x6xi32>) -> tensor<4x6xi32>
  return %0 : tensor<4x6xi32>
}
