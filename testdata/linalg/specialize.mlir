// RUN: pyopt %s --linalg-specialize-generic-ops
func.func @fill(%a: f32, %out: tensor<3xf32>) -> tensor<3xf32> {
  %0 = linalg.generic {
    indexing_maps = [affine_map<(i) -> ()>, affine_map<(i) -> (i)>],
    iterator_types = ["parallel"]
  } ins(%a : f32) outs(%out : tensor<3xf32>) {
  ^bb0(%x: f32, %z: f32):
    linalg.yield %x : f32
  } -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

func.func @copy(%a: tensor<3xf32>, %out: tensor<3xf32>) -> tensor<3xf32> {
  %0 = linalg.generic {
    indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
    iterator_types = ["parallel"]
  } ins(%a : tensor<3xf32>) outs(%out : tensor<3xf32>) {
  ^bb0(%x: f32, %z: f32):
    linalg.yield %x : f32
  } -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

func.func @not_a_copy(%a: tensor<3xf32>, %out: tensor<3xf32>) -> tensor<3xf32> {
  %0 = linalg.generic {
    indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
    iterator_types = ["parallel"]
  } ins(%a : tensor<3xf32>) outs(%out : tensor<3xf32>) {
  ^bb0(%x: f32, %z: f32):
    linalg.yield %z : f32
  } -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

func.func @transpose(%a: tensor<3x4x2xf32>, %out: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %0 = linalg.generic {
    indexing_maps = [affine_map<(i, j, k) -> (j, k, i)>, affine_map<(i, j, k) -> (i, j, k)>],
    iterator_types = ["parallel", "parallel", "parallel"]
  } ins(%a : tensor<3x4x2xf32>) outs(%out : tensor<2x3x4xf32>) {
  ^bb0(%x: f32, %z: f32):
    linalg.yield %x : f32
  } -> tensor<2x3x4xf32>
  return %0 : tensor<2x3x4xf32>
}

func.func @swapped_difference(%a: tensor<3x2xf32>, %b: tensor<3xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.generic {
    indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>],
    iterator_types = ["parallel", "parallel"]
  } ins(%a, %b : tensor<3x2xf32>, tensor<3xf32>) outs(%out : tensor<2x3xf32>) {
  ^bb0(%x: f32, %y: f32, %z: f32):
    %s = arith.subf %y, %x : f32
    linalg.yield %s : f32
  } -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

func.func @not_a_sum(%a: tensor<3xf32>, %b: tensor<3xf32>, %out: tensor<3xf32>) -> tensor<3xf32> {
  %0 = linalg.generic {
    indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
    iterator_types = ["parallel"]
  } ins(%a, %b : tensor<3xf32>, tensor<3xf32>) outs(%out : tensor<3xf32>) {
  ^bb0(%x: f32, %y: f32, %z: f32):
    %s = arith.addf %x, %x : f32
    linalg.yield %s : f32
  } -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

func.func @product(%a: tensor<2x3xf32>, %b: tensor<3x4xf32>, %out: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %0 = linalg.generic {
    indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } ins(%a, %b : tensor<2x3xf32>, tensor<3x4xf32>) outs(%out : tensor<2x4xf32>) {
  ^bb0(%x: f32, %y: f32, %z: f32):
    %p = arith.mulf %x, %y : f32
    %s = arith.addf %z, %p : f32
    linalg.yield %s : f32
  } -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

func.func @transposed_unsigned_product(%a: tensor<3x2xi8>, %b: tensor<3x4xi8>, %out: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %0 = linalg.generic {
    indexing_maps = [affine_map<(k, m, n) -> (k, m)>, affine_map<(k, m, n) -> (k, n)>, affine_map<(k, m, n) -> (m, n)>],
    iterator_types = ["reduction", "parallel", "parallel"]
  } ins(%a, %b : tensor<3x2xi8>, tensor<3x4xi8>) outs(%out : tensor<2x4xi32>) {
  ^bb0(%x: i8, %y: i8, %z: i32):
    %l = arith.extui %x : i8 to i32
    %r = arith.extui %y : i8 to i32
    %p = arith.muli %l, %r : i32
    %s = arith.addi %p, %z : i32
    linalg.yield %s : i32
  } -> tensor<2x4xi32>
  return %0 : tensor<2x4xi32>
}

func.func @strided_convolution(%a: tensor<1x8x2xf32>, %b: tensor<2x2x3xf32>, %out: tensor<1x3x3xf32>) -> tensor<1x3x3xf32> {
  %0 = linalg.generic {
    indexing_maps = [affine_map<(n, w, f, k, c) -> (n, w * 2 + k * 3, c)>, affine_map<(n, w, f, k, c) -> (k, c, f)>, affine_map<(n, w, f, k, c) -> (n, w, f)>],
    iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]
  } ins(%a, %b : tensor<1x8x2xf32>, tensor<2x2x3xf32>) outs(%out : tensor<1x3x3xf32>) {
  ^bb0(%x: f32, %y: f32, %z: f32):
    %p = arith.mulf %x, %y : f32
    %s = arith.addf %z, %p : f32
    linalg.yield %s : f32
  } -> tensor<1x3x3xf32>
  return %0 : tensor<1x3x3xf32>
}

func.func @pooling(%a: tensor<1x4x2xf32>, %b: tensor<2xf32>, %out: tensor<1x3x2xf32>) -> tensor<1x3x2xf32> {
  %0 = linalg.generic {
    indexing_maps = [affine_map<(n, w, c, k) -> (n, w + k, c)>, affine_map<(n, w, c, k) -> (k)>, affine_map<(n, w, c, k) -> (n, w, c)>],
    iterator_types = ["parallel", "parallel", "parallel", "reduction"]
  } ins(%a, %b : tensor<1x4x2xf32>, tensor<2xf32>) outs(%out : tensor<1x3x2xf32>) {
  ^bb0(%x: f32, %y: f32, %z: f32):
    %s = arith.maximumf %z, %x : f32
    linalg.yield %s : f32
  } -> tensor<1x3x2xf32>
  return %0 : tensor<1x3x2xf32>
}
