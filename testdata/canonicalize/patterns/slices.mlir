// RUN: pyopt %s --canonicalize
// EVAL: @strided_pad_into_fill([1, 2], [9]) == [9, 7, 7, 1, 7, 2, 7, 7]
func.func @strided_pad_into_fill(%x: tensor<2xi32>, %y: tensor<1xi32>) -> tensor<8xi32> {
  %c7 = arith.constant 7 : i32
  %empty = tensor.empty() : tensor<8xi32>
  %fill = linalg.fill ins(%c7 : i32) outs(%empty : tensor<8xi32>) -> tensor<8xi32>
  %pad = tensor.pad %x low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %c7 : i32
  } : tensor<2xi32> to tensor<4xi32>
  %0 = tensor.insert_slice %y into %fill[0] [1] [1] : tensor<1xi32> into tensor<8xi32>
  %1 = tensor.insert_slice %pad into %0[1] [4] [2] : tensor<4xi32> into tensor<8xi32>
  return %1 : tensor<8xi32>
}

// EVAL: @padding_covers_an_insertion([1, 2], [9]) == [7, 1, 2, 7, 7]
func.func @padding_covers_an_insertion(%x: tensor<2xi32>, %y: tensor<1xi32>) -> tensor<5xi32> {
  %c7 = arith.constant 7 : i32
  %empty = tensor.empty() : tensor<5xi32>
  %fill = linalg.fill ins(%c7 : i32) outs(%empty : tensor<5xi32>) -> tensor<5xi32>
  %pad = tensor.pad %x low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %c7 : i32
  } : tensor<2xi32> to tensor<4xi32>
  %0 = tensor.insert_slice %y into %fill[3] [1] [1] : tensor<1xi32> into tensor<5xi32>
  %1 = tensor.insert_slice %pad into %0[0] [4] [1] : tensor<4xi32> into tensor<5xi32>
  return %1 : tensor<5xi32>
}

// Only the first slice stays within the last tile and keeps the other dimension whole.
func.func @slices_of_unpack(%x: tensor<2x3x4xi32>, %d: tensor<3x8xi32>) -> (tensor<3x5xi32>, tensor<3x4xi32>, tensor<2x5xi32>) {
  %a = linalg.unpack %x outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [4] into %d : tensor<2x3x4xi32> -> tensor<3x8xi32>
  %0 = tensor.extract_slice %a[0, 0] [3, 5] [1, 1] : tensor<3x8xi32> to tensor<3x5xi32>
  %b = linalg.unpack %x outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [4] into %d : tensor<2x3x4xi32> -> tensor<3x8xi32>
  %1 = tensor.extract_slice %b[0, 0] [3, 4] [1, 1] : tensor<3x8xi32> to tensor<3x4xi32>
  %c = linalg.unpack %x outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [4] into %d : tensor<2x3x4xi32> -> tensor<3x8xi32>
  %2 = tensor.extract_slice %c[0, 0] [2, 5] [1, 1] : tensor<3x8xi32> to tensor<2x5xi32>
  return %0, %1, %2 : tensor<3x5xi32>, tensor<3x4xi32>, tensor<2x5xi32>
}

// EVAL: @dynamic_rows([[[1, 2]], [[3, 4]]], [[0, 0], [0, 0]], 1) == [[1], [3]], [[1]]
func.func @dynamic_rows(%x: tensor<?x1x2xi32>, %d: tensor<?x2xi32>, %n: index) -> (tensor<?x1xi32>, tensor<?x1xi32>) {
  %c0 = arith.constant 0 : index
  %a = linalg.unpack %x inner_dims_pos = [1] inner_tiles = [2] into %d : tensor<?x1x2xi32> -> tensor<?x2xi32>
  %rows = tensor.dim %d, %c0 : tensor<?x2xi32>
  %0 = tensor.extract_slice %a[0, 0] [%rows, 1] [1, 1] : tensor<?x2xi32> to tensor<?x1xi32>
  %b = linalg.unpack %x inner_dims_pos = [1] inner_tiles = [2] into %d : tensor<?x1x2xi32> -> tensor<?x2xi32>
  %1 = tensor.extract_slice %b[0, 0] [%n, 1] [1, 1] : tensor<?x2xi32> to tensor<?x1xi32>
  return %0, %1 : tensor<?x1xi32>, tensor<?x1xi32>
}

// EVAL: @one_window([1], [2], [8, 9]) == [8, 1], [8, 1]
func.func @one_window(%x: tensor<1xi32>, %y: tensor<1xi32>, %d: tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>) {
  %0 = tensor.insert_slice %x into %d[1] [1] [1] : tensor<1xi32> into tensor<2xi32>
  %1 = tensor.insert_slice %y into %0[1] [1] [1] : tensor<1xi32> into tensor<2xi32>
  %2 = tensor.insert_slice %x into %1[1] [1] [1] : tensor<1xi32> into tensor<2xi32>
  return %0, %2 : tensor<2xi32>, tensor<2xi32>
}
