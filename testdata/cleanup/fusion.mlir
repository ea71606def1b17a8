// RUN: pyopt %s --linalg-fuse-elementwise-ops
#id1 = affine_map<(d0) -> (d0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>

func.func @fills_and_splats(%a: tensor<8xf32>, %x: f32) -> tensor<8xf32> {
  %splat = arith.constant dense<2.0> : tensor<8xf32>
  %full = linalg.fill ins(%x : f32) outs(%a : tensor<8xf32>) -> tensor<8xf32>
  %r = linalg.generic {indexing_maps = [#id1, #id1, #id1, #id1], iterator_types = ["parallel"]}
      ins(%a, %splat, %full : tensor<8xf32>, tensor<8xf32>, tensor<8xf32>) outs(%a : tensor<8xf32>) {
  ^bb0(%in0: f32, %in1: f32, %in2: f32, %out: f32):
    %v = math.fma %in0, %in1, %in2 : f32
    linalg.yield %v : f32
  } -> tensor<8xf32>
  return %r : tensor<8xf32>
}

func.func @transposed_constant() -> tensor<2x2xf32> {
  %c = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %empty = tensor.empty() : tensor<2x2xf32>
  %r = linalg.transpose ins(%c : tensor<2x2xf32>) outs(%empty : tensor<2x2xf32>) permutation = [1, 0]
  return %r : tensor<2x2xf32>
}

func.func @collapse_moves_down(%a: tensor<2x4xf32>) -> tensor<8xf32> {
  %empty = tensor.empty() : tensor<8xf32>
  %0 = tensor.collapse_shape %a [[0, 1]] : tensor<2x4xf32> into tensor<8xf32>
  %r = linalg.generic {indexing_maps = [#id1, #id1], iterator_types = ["parallel"]}
      ins(%0 : tensor<8xf32>) outs(%empty : tensor<8xf32>) {
  ^bb0(%in0: f32, %out: f32):
    %v = arith.negf %in0 : f32
    linalg.yield %v : f32
  } -> tensor<8xf32>
  return %r : tensor<8xf32>
}

func.func @expansion_moves_up(%a: tensor<8xf32>) -> tensor<2x4xf32> {
  %empty = tensor.empty() : tensor<8xf32>
  %0 = linalg.generic {indexing_maps = [#id1, #id1], iterator_types = ["parallel"]}
      ins(%a : tensor<8xf32>) outs(%empty : tensor<8xf32>) {
  ^bb0(%in0: f32, %out: f32):
    %v = arith.negf %in0 : f32
    linalg.yield %v : f32
  } -> tensor<8xf32>
  %r = tensor.expand_shape %0 [[0, 1]] output_shape [2, 4] : tensor<8xf32> into tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

func.func @reshapes_commute(%a: tensor<2x3x4xf32>) -> tensor<6x2x2xf32> {
  %0 = tensor.collapse_shape %a [[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
  %r = tensor.expand_shape %0 [[0], [1, 2]] output_shape [6, 2, 2] : tensor<6x4xf32> into tensor<6x2x2xf32>
  return %r : tensor<6x2x2xf32>
}

func.func @pad_of_collapse(%a: tensor<2x2x3xf32>, %zero: f32) -> tensor<4x5xf32> {
  %0 = tensor.collapse_shape %a [[0, 1], [2]] : tensor<2x2x3xf32> into tensor<4x3xf32>
  %r = tensor.pad %0 low[0, 1] high[0, 1] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %zero : f32
  } : tensor<4x3xf32> to tensor<4x5xf32>
  return %r : tensor<4x5xf32>
}

func.func @expansion_of_pad(%a: tensor<4x3xf32>, %zero: f32) -> tensor<2x2x5xf32> {
  %0 = tensor.pad %a low[0, 1] high[0, 1] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %zero : f32
  } : tensor<4x3xf32> to tensor<4x5xf32>
  %r = tensor.expand_shape %0 [[0, 1], [2]] output_shape [2, 2, 5] : tensor<4x5xf32> into tensor<2x2x5xf32>
  return %r : tensor<2x2x5xf32>
}

func.func @unused_sum(%a: tensor<8xf32>, %sum: tensor<f32>) -> tensor<8xf32> {
  %r, %unused = linalg.generic {indexing_maps = [#id1, #id1, affine_map<(d0) -> ()>], iterator_types = ["reduction"]}
      ins(%a : tensor<8xf32>) outs(%a, %sum : tensor<8xf32>, tensor<f32>) {
  ^bb0(%in: f32, %out: f32, %total: f32):
    %0 = arith.negf %in : f32
    %1 = arith.addf %in, %total : f32
    linalg.yield %0, %1 : f32, f32
  } -> (tensor<8xf32>, tensor<f32>)
  return %r : tensor<8xf32>
}
