#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d2, d3, d5)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d1, d2, d5, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d3, d4)>
module {
  func.func @matmul(%arg0: tensor<5x6xi32>, %arg1: tensor<6x4xi32>, %arg2: tensor<5x4xi32>) -> tensor<5x4xi32> {
    %c0_i32 = arith.constant 0 : i32
    %0 = tensor.empty() : tensor<3x2x2x4xi32>
    %pack = linalg.pack %arg0 padding_value(%c0_i32 : i32) inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %0 : tensor<5x6xi32> -> tensor<3x2x2x4xi32>
    %1 = tensor.empty() : tensor<1x2x4x4xi32>
    %pack_0 = linalg.pack %arg1 padding_value(%c0_i32 : i32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, 4] into %1 : tensor<6x4xi32> -> tensor<1x2x4x4xi32>
    %2 = tensor.empty() : tensor<3x1x2x4xi32>
    %pack_1 = linalg.pack %arg2 padding_value(%c0_i32 : i32) inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %2 : tensor<5x4xi32> -> tensor<3x1x2x4xi32>
    %3 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction", "parallel", "parallel", "reduction"]} ins(%pack, %pack_0 : tensor<3x2x2x4xi32>, tensor<1x2x4x4xi32>) outs(%pack_1 : tensor<3x1x2x4xi32>) {
    ^bb0(%in: i32, %in_2: i32, %out: i32):
      %4 = arith.muli %in, %in_2 : i32
      %5 = arith.addi %out, %4 : i32
      linalg.yield %5 : i32
    } -> tensor<3x1x2x4xi32>
    %unpack = linalg.unpack %3 inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %arg2 : tensor<3x1x2x4xi32> -> tensor<5x4xi32>
    return %unpack : tensor<5x4xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [2, 4, 4] : (!transform.any_op) -> !transform.any_op
      %2 = transform.structured.match ops{["linalg.pack"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %3:3 = transform.split_handle %2 : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %3#1 with_compute_op(%1) outer_perm = [1, 0] inner_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d2, d1, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d4, d3)>
module {
  func.func @result(%arg0: tensor<4x6xi32>, %arg1: tensor<6x4xi32>, %arg2: tensor<4x4xi32>) -> tensor<4x4xi32> {
    %0 = tensor.empty() : tensor<2x6x2xi32>
    %pack = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [2] into %0 : tensor<4x6xi32> -> tensor<2x6x2xi32>
    %1 = tensor.empty() : tensor<6x1x4xi32>
    %pack_0 = linalg.pack %arg1 inner_dims_pos = [1] inner_tiles = [4] into %1 : tensor<6x4xi32> -> tensor<6x1x4xi32>
    %2 = tensor.empty() : tensor<2x1x4x2xi32>
    %pack_1 = linalg.pack %arg2 outer_dims_perm = [0, 1] inner_dims_pos = [1, 0] inner_tiles = [4, 2] into %2 : tensor<4x4xi32> -> tensor<2x1x4x2xi32>
    %3 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction", "parallel", "parallel"]} ins(%pack, %pack_0 : tensor<2x6x2xi32>, tensor<6x1x4xi32>) outs(%pack_1 : tensor<2x1x4x2xi32>) {
    ^bb0(%in: i32, %in_2: i32, %out: i32):
      %4 = arith.muli %in, %in_2 : i32
      %5 = arith.addi %out, %4 : i32
      linalg.yield %5 : i32
    } -> tensor<2x1x4x2xi32>
    %unpack = linalg.unpack %3 outer_dims_perm = [0, 1] inner_dims_pos = [1, 0] inner_tiles = [4, 2] into %arg2 : tensor<2x1x4x2xi32> -> tensor<4x4xi32>
    return %unpack : tensor<4x4xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [2, 4, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.structured.match ops{["linalg.unpack"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) inner_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0)>
module {
  func.func @maximum(%arg0: tensor<3x7xi32>, %arg1: tensor<3xi32>) -> tensor<3xi32> {
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %0 = tensor.empty() : tensor<3x2x4xi32>
    %pack = linalg.pack %arg0 padding_value(%c-2147483648_i32 : i32) inner_dims_pos = [1] inner_tiles = [4] into %0 : tensor<3x7xi32> -> tensor<3x2x4xi32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction", "reduction"]} ins(%pack : tensor<3x2x4xi32>) outs(%arg1 : tensor<3xi32>) {
    ^bb0(%in: i32, %out: i32):
      %2 = arith.maxsi %in, %out : i32
      linalg.yield %2 : i32
    } -> tensor<3xi32>
    return %1 : tensor<3xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 4] : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

// -----
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0)>
#map2 = affine_map<()[s0, s1] -> (s0 * 4 + s1)>
module {
  func.func @guarded(%arg0: tensor<3x7xi32>, %arg1: tensor<3xi32>) -> tensor<3xi32> {
    %c7 = arith.constant 7 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = tensor.empty() : tensor<3x2x4xi32>
    %pack = linalg.pack %arg0 padding_value(%c0_i32 : i32) inner_dims_pos = [1] inner_tiles = [4] into %0 : tensor<3x7xi32> -> tensor<3x2x4xi32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction", "reduction"]} ins(%pack : tensor<3x2x4xi32>) outs(%arg1 : tensor<3xi32>) {
    ^bb0(%in: i32, %out: i32):
      %2 = linalg.index 1 : index
      %3 = linalg.index 2 : index
      %4 = affine.apply #map2()[%2, %3]
      %5 = arith.cmpi ult, %4, %c7 : index
      %6 = scf.if %5 -> (i32) {
        %7 = arith.index_cast %4 : index to i32
        %8 = arith.muli %in, %7 : i32
        %9 = arith.maxsi %8, %out : i32
        scf.yield %9 : i32
      } else {
        scf.yield %out : i32
      }
      linalg.yield %6 : i32
    } -> tensor<3xi32>
    return %1 : tensor<3xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 4] : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

// -----
module {
  func.func @lower_pack(%arg0: tensor<7x5xi32>, %arg1: tensor<3x2x4x2xi32>, %arg2: i32) -> tensor<3x2x4x2xi32> {
    %padded = tensor.pad %arg0 low[0, 0] high[1, 1] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg2 : i32
    } : tensor<7x5xi32> to tensor<8x6xi32>
    %expanded = tensor.expand_shape %padded [[0, 1], [2, 3]] output_shape [2, 4, 3, 2] : tensor<8x6xi32> into tensor<2x4x3x2xi32>
    %transposed = linalg.transpose ins(%expanded : tensor<2x4x3x2xi32>) outs(%arg1 : tensor<3x2x4x2xi32>) permutation = [2, 0, 1, 3] 
    return %transposed : tensor<3x2x4x2xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.pack">
      %pad_op, %expand_shape_op, %transpose_op = transform.structured.lower_pack %0 : (!transform.op<"linalg.pack">) -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
      transform.yield 
    }
  }
}

// -----
module {
  func.func @lower_unpack(%arg0: tensor<7x5xi32>, %arg1: tensor<3x2x4x2xi32>) -> tensor<7x5xi32> {
    %0 = tensor.empty() : tensor<2x4x3x2xi32>
    %transposed = linalg.transpose ins(%arg1 : tensor<3x2x4x2xi32>) outs(%0 : tensor<2x4x3x2xi32>) permutation = [1, 2, 0, 3] 
    %collapsed = tensor.collapse_shape %transposed [[0, 1], [2, 3]] : tensor<2x4x3x2xi32> into tensor<8x6xi32>
    %extracted_slice = tensor.extract_slice %collapsed[0, 0] [7, 5] [1, 1] : tensor<8x6xi32> to tensor<7x5xi32>
    %1 = linalg.copy ins(%extracted_slice : tensor<7x5xi32>) outs(%arg0 : tensor<7x5xi32>) -> tensor<7x5xi32>
    return %1 : tensor<7x5xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.unpack">
      %empty_op, %transpose_op, %collapse_shape_op, %extract_slice_op = transform.structured.lower_unpack %0 : (!transform.op<"linalg.unpack">) -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
      transform.yield 
    }
  }
}

// -----
module {
  func.func @unpad(%arg0: tensor<1x1x4x8xi32>, %arg1: tensor<3x5xi32>) -> tensor<3x5xi32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0] [1, 1, 3, 5] [1, 1, 1, 1] : tensor<1x1x4x8xi32> to tensor<3x5xi32>
    return %extracted_slice : tensor<3x5xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.unpack">
      %empty_op, %transpose_op, %collapse_shape_op, %extract_slice_op = transform.structured.lower_unpack %0 : (!transform.op<"linalg.unpack">) -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
      transform.yield 
    }
  }
}

// -----
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @padded_maximum(%arg0: tensor<3x7xi32>, %arg1: tensor<3xi32>) -> tensor<3xi32> {
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %padded = tensor.pad %arg0 low[0, 0] high[0, 1] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %c-2147483648_i32 : i32
    } : tensor<3x7xi32> to tensor<3x8xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%padded : tensor<3x8xi32>) outs(%arg1 : tensor<3xi32>) {
    ^bb0(%in: i32, %out: i32):
      %1 = arith.maxsi %in, %out : i32
      linalg.yield %1 : i32
    } -> tensor<3xi32>
    return %0 : tensor<3xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [4] {copy_back_op = "none", padding_dimensions = [1]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

