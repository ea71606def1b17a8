module {
  func.func @strided_pad_into_fill(%arg0: tensor<2xi32>, %arg1: tensor<1xi32>) -> tensor<8xi32> {
    %c7_i32 = arith.constant 7 : i32
    %0 = tensor.empty() : tensor<8xi32>
    %1 = linalg.fill ins(%c7_i32 : i32) outs(%0 : tensor<8xi32>) -> tensor<8xi32>
    %inserted_slice = tensor.insert_slice %arg1 into %1[0] [1] [1] : tensor<1xi32> into tensor<8xi32>
    %inserted_slice_0 = tensor.insert_slice %arg0 into %inserted_slice[3] [2] [2] : tensor<2xi32> into tensor<8xi32>
    return %inserted_slice_0 : tensor<8xi32>
  }
  func.func @padding_covers_an_insertion(%arg0: tensor<2xi32>, %arg1: tensor<1xi32>) -> tensor<5xi32> {
    %c7_i32 = arith.constant 7 : i32
    %0 = tensor.empty() : tensor<5xi32>
    %1 = linalg.fill ins(%c7_i32 : i32) outs(%0 : tensor<5xi32>) -> tensor<5xi32>
    %padded = tensor.pad %arg0 low[1] high[1] {
    ^bb0(%arg2: index):
      tensor.yield %c7_i32 : i32
    } : tensor<2xi32> to tensor<4xi32>
    %inserted_slice = tensor.insert_slice %arg1 into %1[3] [1] [1] : tensor<1xi32> into tensor<5xi32>
    %inserted_slice_0 = tensor.insert_slice %padded into %inserted_slice[0] [4] [1] : tensor<4xi32> into tensor<5xi32>
    return %inserted_slice_0 : tensor<5xi32>
  }
  func.func @slices_of_unpack(%arg0: tensor<2x3x4xi32>, %arg1: tensor<3x8xi32>) -> (tensor<3x5xi32>, tensor<3x4xi32>, tensor<2x5xi32>) {
    %extracted_slice = tensor.extract_slice %arg1[0, 0] [3, 5] [1, 1] : tensor<3x8xi32> to tensor<3x5xi32>
    %unpack = linalg.unpack %arg0 outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [4] into %extracted_slice : tensor<2x3x4xi32> -> tensor<3x5xi32>
    %unpack_0 = linalg.unpack %arg0 outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [4] into %arg1 : tensor<2x3x4xi32> -> tensor<3x8xi32>
    %extracted_slice_1 = tensor.extract_slice %unpack_0[0, 0] [3, 4] [1, 1] : tensor<3x8xi32> to tensor<3x4xi32>
    %unpack_2 = linalg.unpack %arg0 outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [4] into %arg1 : tensor<2x3x4xi32> -> tensor<3x8xi32>
    %extracted_slice_3 = tensor.extract_slice %unpack_2[0, 0] [2, 5] [1, 1] : tensor<3x8xi32> to tensor<2x5xi32>
    return %unpack, %extracted_slice_1, %extracted_slice_3 : tensor<3x5xi32>, tensor<3x4xi32>, tensor<2x5xi32>
  }
  func.func @dynamic_rows(%arg0: tensor<?x1x2xi32>, %arg1: tensor<?x2xi32>, %arg2: index) -> (tensor<?x1xi32>, tensor<?x1xi32>) {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg1, %c0 : tensor<?x2xi32>
    %extracted_slice = tensor.extract_slice %arg1[0, 0] [%dim, 1] [1, 1] : tensor<?x2xi32> to tensor<?x1xi32>
    %unpack = linalg.unpack %arg0 inner_dims_pos = [1] inner_tiles = [2] into %extracted_slice : tensor<?x1x2xi32> -> tensor<?x1xi32>
    %unpack_0 = linalg.unpack %arg0 inner_dims_pos = [1] inner_tiles = [2] into %arg1 : tensor<?x1x2xi32> -> tensor<?x2xi32>
    %extracted_slice_1 = tensor.extract_slice %unpack_0[0, 0] [%arg2, 1] [1, 1] : tensor<?x2xi32> to tensor<?x1xi32>
    return %unpack, %extracted_slice_1 : tensor<?x1xi32>, tensor<?x1xi32>
  }
  func.func @one_window(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>, %arg2: tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>) {
    %inserted_slice = tensor.insert_slice %arg0 into %arg2[1] [1] [1] : tensor<1xi32> into tensor<2xi32>
    %inserted_slice_0 = tensor.insert_slice %arg0 into %arg2[1] [1] [1] : tensor<1xi32> into tensor<2xi32>
    return %inserted_slice, %inserted_slice_0 : tensor<2xi32>, tensor<2xi32>
  }
}

