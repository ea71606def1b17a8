// RUN: pyopt %s --canonicalize
!row = tensor<4xf32>
!any = tensor<?xf32>
func.func @sizes_spread(%a: !row, %b: !any, %c: !any) -> (!any, !row) {
  %0 = linalg.add ins(%a, %b : !row, !any) outs(%b : !any) -> !any
  %1 = linalg.exp ins(%c : !any) outs(%c : !any) -> !any
  %2 = tensor.cast %1 : !any to !row
  return %0, %2 : !any, !row
}

func.func @fills(%x: f32, %a: !row) -> (tensor<2x2xf32>, f32, !row, !row, tensor<8xf32>) {
  %c1 = arith.constant 1 : index
  %empty = tensor.empty() : !row
  %full = linalg.fill ins(%x : f32) outs(%empty : !row) -> !row
  %square = tensor.expand_shape %full [[0, 1]] output_shape [2, 2] : !row into tensor<2x2xf32>
  %item = tensor.extract %full[%c1] : !row
  %from = linalg.copy ins(%full : !row) outs(%a : !row) -> !row
  %over = linalg.copy ins(%a : !row) outs(%full : !row) -> !row
  %both = tensor.concat dim(0) %full, %full : (!row, !row) -> tensor<8xf32>
  return %square, %item, %from, %over, %both : tensor<2x2xf32>, f32, !row, !row, tensor<8xf32>
}

!cube = tensor<2x2x2xf32>
func.func @layouts(%a: !cube, %b: tensor<2xf32>) -> (!cube, !cube) {
  %cube = tensor.empty() : !cube
  %square = tensor.empty() : tensor<2x2xf32>
  %0 = linalg.transpose ins(%a : !cube) outs(%cube : !cube) permutation = [1, 0, 2]
  %1 = linalg.transpose ins(%0 : !cube) outs(%cube : !cube) permutation = [0, 2, 1]
  %2 = linalg.broadcast ins(%b : tensor<2xf32>) outs(%square : tensor<2x2xf32>) dimensions = [0]
  %3 = linalg.broadcast ins(%2 : tensor<2x2xf32>) outs(%cube : !cube) dimensions = [2]
  return %1, %3 : !cube, !cube
}

!tiles = tensor<2x2xf32>
func.func @packs(%a: !row, %t: !tiles, %x: f32) -> (!row, !tiles, !row) {
  %tiles = tensor.empty() : !tiles
  %row = tensor.empty() : !row
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %tiles : !row -> !tiles
  %back = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [2] into %row : !tiles -> !row
  %padded = linalg.pack %a padding_value(%x : f32) inner_dims_pos = [0] inner_tiles = [2] into %tiles : !row -> !tiles
  %1 = linalg.exp ins(%a : !row) outs(%row : !row) -> !row
  %over = linalg.unpack %t inner_dims_pos = [0] inner_tiles = [2] into %1 : !tiles -> !row
  return %back, %padded, %over : !row, !tiles, !row
}

func.func @pack_types(%a: tensor<?x4xf32>, %b: !row) -> (tensor<3x2x2xf32>, !tiles) {
  %empty = tensor.empty() : tensor<3x2x2xf32>
  %0 = linalg.pack %a inner_dims_pos = [1] inner_tiles = [2] into %empty : tensor<?x4xf32> -> tensor<3x2x2xf32>
  %tiles = tensor.empty() : !tiles
  %vague = tensor.cast %b : !row to !any
  %1 = linalg.pack %vague inner_dims_pos = [0] inner_tiles = [2] into %tiles : !any -> !tiles
  return %0, %1 : tensor<3x2x2xf32>, !tiles
}

#same = affine_map<(d0) -> (d0)>
func.func @nothing_to_compute(%a: !row, %b: !row, %none: memref<0xf32>, %x: f32) -> !row {
  linalg.fill ins(%x : f32) outs(%none : memref<0xf32>)
  %0 = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel"]} ins(%a : !row) outs(%b : !row) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> !row
  return %0 : !row
}
