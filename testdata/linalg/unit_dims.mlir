// RUN: pyopt %s --linalg-fold-unit-extent-dims
func.func @sum_of_one(%a: tensor<1x?x1xf32>, %out: tensor<1x?xf32>) -> tensor<1x?xf32> {
  %0 = linalg.generic {
    indexing_maps = [affine_map<(i, j, k) -> (i, j, k)>, affine_map<(i, j, k) -> (i, j)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } ins(%a : tensor<1x?x1xf32>) outs(%out : tensor<1x?xf32>) {
  ^bb0(%x: f32, %z: f32):
    %s = arith.addf %x, %z : f32
    linalg.yield %s : f32
  } -> tensor<1x?xf32>
  return %0 : tensor<1x?xf32>
}

func.func @indices(%a: tensor<1x3xindex>, %out: tensor<1x3xindex>) -> tensor<1x3xindex> {
  %0 = linalg.generic {
    indexing_maps = [affine_map<(i, j) -> (0, j)>, affine_map<(i, j) -> (i, j)>],
    iterator_types = ["parallel", "parallel"]
  } ins(%a : tensor<1x3xindex>) outs(%out : tensor<1x3xindex>) {
  ^bb0(%x: index, %z: index):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %s = arith.addi %i, %j : index
    linalg.yield %s : index
  } -> tensor<1x3xindex>
  return %0 : tensor<1x3xindex>
}

func.func @buffers(%a: memref<3x1xf32>, %out: memref<1x3xf32>) {
  linalg.generic {
    indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>],
    iterator_types = ["parallel", "parallel"]
  } ins(%a : memref<3x1xf32>) outs(%out : memref<1x3xf32>) {
  ^bb0(%x: f32, %z: f32):
    linalg.yield %x : f32
  }
  return
}

func.func @pad(%t: tensor<1x3x1xf32>) -> tensor<1x5x1xf32> {
  %0 = tensor.pad %t low[0, 2, 0] high[0, 0, 0] {
  ^bb0(%i: index, %j: index, %k: index):
    %zero = arith.constant 0.0 : f32
    tensor.yield %zero : f32
  } : tensor<1x3x1xf32> to tensor<1x5x1xf32>
  return %0 : tensor<1x5x1xf32>
}

func.func @slices(%t: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %row = tensor.extract_slice %t[1, 0] [1, 4] [1, 1] : tensor<4x4xf32> to tensor<1x4xf32>
  %0 = tensor.insert_slice %row into %t[2, 0] [1, 4] [1, 1] : tensor<1x4xf32> into tensor<4x4xf32>
  return %0 : tensor<4x4xf32>
}

func.func @empty(%x: f32) -> tensor<4xf32> {
  %empty = tensor.empty() : tensor<1x4xf32>
  %filled = linalg.fill ins(%x : f32) outs(%empty : tensor<1x4xf32>) -> tensor<1x4xf32>
  %0 = tensor.collapse_shape %filled [[0, 1]] : tensor<1x4xf32> into tensor<4xf32>
  return %0 : tensor<4xf32>
}
