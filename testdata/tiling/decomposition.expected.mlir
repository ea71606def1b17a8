#map = affine_map<(d0, d1, d2) -> (d0, (d1 floordiv 3) * 2 + d2 floordiv 4, d1 mod 3 + ((d2 mod 4) floordiv 2) * 2, d2 mod 2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d3, d2)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @img2col(%arg0: tensor<2x5x5x2xi32>, %arg1: tensor<3x2x2x3xi32>, %arg2: tensor<2x2x3x3xi32>) -> tensor<2x2x3x3xi32> {
    %collapsed = tensor.collapse_shape %arg1 [[0, 1, 2], [3]] : tensor<3x2x2x3xi32> into tensor<12x3xi32>
    %collapsed_0 = tensor.collapse_shape %arg2 [[0], [1, 2], [3]] : tensor<2x2x3x3xi32> into tensor<2x6x3xi32>
    %0 = tensor.empty() : tensor<2x6x12xi32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x5x5x2xi32>) outs(%0 : tensor<2x6x12xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2x6x12xi32>
    %2 = linalg.generic {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%1, %collapsed : tensor<2x6x12xi32>, tensor<12x3xi32>) outs(%collapsed_0 : tensor<2x6x3xi32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      %3 = arith.muli %in, %in_1 : i32
      %4 = arith.addi %3, %out : i32
      linalg.yield %4 : i32
    } -> tensor<2x6x3xi32>
    %expanded = tensor.expand_shape %2 [[0], [1, 2], [3]] output_shape [2, 2, 3, 3] : tensor<2x6x3xi32> into tensor<2x2x3x3xi32>
    return %expanded : tensor<2x2x3x3xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nhwc_hwcf"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %img2col_tensor, %transformed = transform.structured.convert_conv2d_to_img2col %0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
#map = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d2, d3, d1)>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 * 2 + d4, d3 + d5 * 2)>
#map4 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3, d4, d5)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1, d2)>
module {
  func.func @depthwise(%arg0: tensor<2x5x5x2xi32>, %arg1: tensor<3x2x2xi32>, %arg2: tensor<2x2x3x2xi32>) -> tensor<2x2x3x2xi32> {
    %0 = tensor.empty() : tensor<2x2x5x5xi32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x5x5x2xi32>) outs(%0 : tensor<2x2x5x5xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2x2x5x5xi32>
    %2 = tensor.empty() : tensor<2x2x3x2xi32>
    %3 = linalg.generic {indexing_maps = [#map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg1 : tensor<3x2x2xi32>) outs(%2 : tensor<2x2x3x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2x2x3x2xi32>
    %4 = tensor.empty() : tensor<2x2x2x3xi32>
    %5 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg2 : tensor<2x2x3x2xi32>) outs(%4 : tensor<2x2x2x3xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2x2x2x3xi32>
    %6 = tensor.empty() : tensor<2x2x2x3x3x2xi32>
    %7 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%1 : tensor<2x2x5x5xi32>) outs(%6 : tensor<2x2x2x3x3x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2x2x2x3x3x2xi32>
    %collapsed = tensor.collapse_shape %7 [[0, 1], [2, 3], [4, 5]] : tensor<2x2x2x3x3x2xi32> into tensor<4x6x6xi32>
    %collapsed_0 = tensor.collapse_shape %3 [[0, 1], [2, 3]] : tensor<2x2x3x2xi32> into tensor<4x6xi32>
    %collapsed_1 = tensor.collapse_shape %5 [[0, 1], [2, 3]] : tensor<2x2x2x3xi32> into tensor<4x6xi32>
    %8 = linalg.batch_matvec ins(%collapsed, %collapsed_0 : tensor<4x6x6xi32>, tensor<4x6xi32>) outs(%collapsed_1 : tensor<4x6xi32>) -> tensor<4x6xi32>
    %expanded = tensor.expand_shape %8 [[0, 1], [2, 3]] output_shape [2, 2, 2, 3] : tensor<4x6xi32> into tensor<2x2x2x3xi32>
    %9 = linalg.generic {indexing_maps = [#map5, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded : tensor<2x2x2x3xi32>) outs(%2 : tensor<2x2x3x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2x2x3x2xi32>
    return %9 : tensor<2x2x3x2xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.depthwise_conv_2d_nhwc_hwc"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %img2col_tensor, %transformed = transform.structured.convert_conv2d_to_img2col %0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
module {
  func.func @one_row(%arg0: tensor<1x2x5x2xi32>, %arg1: tensor<1x2xi32>, %arg2: tensor<1x1x3x2xi32>) -> tensor<1x1x3x2xi32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0] [1, 1, 5, 2] [1, 1, 1, 1] : tensor<1x2x5x2xi32> to tensor<1x5x2xi32>
    %extracted_slice_0 = tensor.extract_slice %arg1[0, 0] [1, 2] [1, 1] : tensor<1x2xi32> to tensor<2xi32>
    %extracted_slice_1 = tensor.extract_slice %arg2[0, 0, 0, 0] [1, 1, 3, 2] [1, 1, 1, 1] : tensor<1x1x3x2xi32> to tensor<1x3x2xi32>
    %0 = linalg.pooling_nwc_max {dilations = dense<2> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%extracted_slice, %extracted_slice_0 : tensor<1x5x2xi32>, tensor<2xi32>) outs(%extracted_slice_1 : tensor<1x3x2xi32>) -> tensor<1x3x2xi32>
    %inserted_slice = tensor.insert_slice %0 into %arg2[0, 0, 0, 0] [1, 1, 3, 2] [1, 1, 1, 1] : tensor<1x3x2xi32> into tensor<1x1x3x2xi32>
    return %inserted_slice : tensor<1x1x3x2xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_nhwc_max"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.decompose %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

// -----
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @softmax(%arg0: tensor<4x6xf32>) -> tensor<4x6xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0xFFC00000 : f32
    %0 = tensor.empty() : tensor<4xf32>
    %1 = linalg.fill ins(%cst_0 : f32) outs(%0 : tensor<4xf32>) -> tensor<4xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg0 : tensor<4x6xf32>) outs(%1 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %7 = arith.maxnumf %in, %out : f32
      linalg.yield %7 : f32
    } -> tensor<4xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %2 : tensor<4x6xf32>, tensor<4xf32>) outs(%arg0 : tensor<4x6xf32>) {
    ^bb0(%in: f32, %in_1: f32, %out: f32):
      %7 = arith.subf %in, %in_1 : f32
      %8 = math.exp %7 : f32
      linalg.yield %8 : f32
    } -> tensor<4x6xf32>
    %4 = linalg.fill ins(%cst : f32) outs(%0 : tensor<4xf32>) -> tensor<4xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%3 : tensor<4x6xf32>) outs(%4 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %7 = arith.addf %in, %out : f32
      linalg.yield %7 : f32
    } -> tensor<4xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%3, %5 : tensor<4x6xf32>, tensor<4xf32>) outs(%arg0 : tensor<4x6xf32>) {
    ^bb0(%in: f32, %in_1: f32, %out: f32):
      %7 = arith.divf %in, %in_1 : f32
      linalg.yield %7 : f32
    } -> tensor<4x6xf32>
    return %6 : tensor<4x6xf32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.softmax"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.decompose_interface %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

// -----
#map = affine_map<()[s0] -> (s0 + 5)>
module {
  func.func @pad(%arg0: tensor<?x3xi32>, %arg1: i32) -> tensor<?x4xi32> {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?x3xi32>
    %0 = affine.apply #map()[%dim]
    %1 = tensor.empty(%0) : tensor<?x4xi32>
    %2 = linalg.fill ins(%arg1 : i32) outs(%1 : tensor<?x4xi32>) -> tensor<?x4xi32>
    %inserted_slice = tensor.insert_slice %arg0 into %2[3, 0] [%dim, 3] [1, 1] : tensor<?x3xi32> into tensor<?x4xi32>
    return %inserted_slice : tensor<?x4xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

// -----
module {
  func.func @elements(%arg0: i32, %arg1: i32) -> tensor<1x2xi32> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = tensor.empty() : tensor<1x2xi32>
    %inserted = tensor.insert %arg0 into %0[%c0, %c0] : tensor<1x2xi32>
    %inserted_0 = tensor.insert %arg1 into %inserted[%c0, %c1] : tensor<1x2xi32>
    return %inserted_0 : tensor<1x2xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.from_elements"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

// -----
#map = affine_map<(d0) -> (d0)>
module {
  func.func @generate() -> tensor<3xindex> {
    %0 = tensor.empty() : tensor<3xindex>
    %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%0 : tensor<3xindex>) {
    ^bb0(%out: index):
      %2 = linalg.index 0 : index
      linalg.yield %2 : index
    } -> tensor<3xindex>
    return %1 : tensor<3xindex>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.generate"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

