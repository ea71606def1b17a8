// RUN: pyopt %s
!row = tensor<4xf32>
!square = tensor<2x2xf32>

func.func @pointwise(%a: !row, %n: tensor<4xi32>, %c: tensor<4xi1>) {
  %0 = linalg.abs ins(%a : !row) outs(%a : !row) -> !row
  %1 = linalg.ceil ins(%a : !row) outs(%a : !row) -> !row
  %2 = linalg.copy ins(%a : !row) outs(%a : !row) -> !row
  %3 = linalg.erf ins(%a : !row) outs(%a : !row) -> !row
  %4 = linalg.exp ins(%a : !row) outs(%a : !row) -> !row
  %5 = linalg.floor ins(%a : !row) outs(%a : !row) -> !row
  %6 = linalg.log ins(%a : !row) outs(%a : !row) -> !row
  %7 = linalg.negf ins(%a : !row) outs(%a : !row) -> !row
  %8 = linalg.reciprocal ins(%a : !row) outs(%a : !row) -> !row
  %9 = linalg.round ins(%a : !row) outs(%a : !row) -> !row
  %10 = linalg.rsqrt ins(%a : !row) outs(%a : !row) -> !row
  %11 = linalg.sqrt ins(%a : !row) outs(%a : !row) -> !row
  %12 = linalg.square ins(%a : !row) outs(%a : !row) -> !row
  %13 = linalg.tanh ins(%a : !row) outs(%a : !row) -> !row
  %14 = linalg.add ins(%a, %a : !row, !row) outs(%a : !row) -> !row
  %15 = linalg.sub ins(%a, %a : !row, !row) outs(%a : !row) -> !row
  %16 = linalg.mul ins(%a, %a : !row, !row) outs(%a : !row) -> !row
  %17 = linalg.div ins(%a, %a : !row, !row) outs(%a : !row) -> !row
  %18 = linalg.max ins(%a, %a : !row, !row) outs(%a : !row) -> !row
  %19 = linalg.min ins(%a, %a : !row, !row) outs(%a : !row) -> !row
  %20 = linalg.powf ins(%a, %a : !row, !row) outs(%a : !row) -> !row
  %21 = linalg.div_unsigned ins(%n, %n : tensor<4xi32>, tensor<4xi32>) outs(%n : tensor<4xi32>) -> tensor<4xi32>
  %22 = linalg.select ins(%c, %a, %a : tensor<4xi1>, !row, !row) outs(%a : !row) -> !row
  %23 = linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%a : !row) outs(%a : !row) -> !row
  %24 = linalg.map { arith.addf } ins(%a, %a : !row, !row) outs(%a : !row)
  return
}

func.func @others(%a: !row, %m: !square, %cube: tensor<2x2x2xf32>, %x: f64, %seed: i32) {
  %0 = linalg.batch_reduce_matmul ins(%cube, %cube : tensor<2x2x2xf32>, tensor<2x2x2xf32>) outs(%m : !square) -> !square
  %1 = linalg.contract indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
    ins(%m, %m : !square, !square) outs(%m : !square) -> !square
  %2 = linalg.fill_rng_2d ins(%x, %x, %seed : f64, f64, i32) outs(%m : !square) -> !square
  %3 = linalg.softmax dimension(1) ins(%m : !square) outs(%m : !square) -> !square
  %4 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %m : !row -> !square
  %5 = linalg.unpack %m inner_dims_pos = [0] inner_tiles = [2] into %a : !square -> !row
  return
}

func.func @positions(%a: tensor<4xindex>) -> tensor<4xindex> {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%a : tensor<4xindex>) {
  ^bb0(%out: index):
    %i = linalg.index 0 : index
    linalg.yield %i : index
  } -> tensor<4xindex>
  return %0 : tensor<4xindex>
}
