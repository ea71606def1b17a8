module {
  func.func @fill_once(%arg0: tensor<4x6xi32>, %arg1: tensor<6x4xi32>, %arg2: tensor<4x4xi32>) -> tensor<4x4xi32> {
    %c3_i32 = arith.constant 3 : i32
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c6 = arith.constant 6 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %0 = scf.for %arg3 = %c0 to %c4 step %c2 iter_args(%arg4 = %arg2) -> (tensor<4x4xi32>) {
      %extracted_slice = tensor.extract_slice %arg4[%arg3, 0] [2, 4] [1, 1] : tensor<4x4xi32> to tensor<2x4xi32>
      %1 = linalg.fill ins(%c3_i32 : i32) outs(%extracted_slice : tensor<2x4xi32>) -> tensor<2x4xi32>
      %inserted_slice = tensor.insert_slice %1 into %arg4[%arg3, 0] [2, 4] [1, 1] : tensor<2x4xi32> into tensor<4x4xi32>
      %2 = scf.for %arg5 = %c0 to %c6 step %c3 iter_args(%arg6 = %inserted_slice) -> (tensor<4x4xi32>) {
        %extracted_slice_0 = tensor.extract_slice %arg0[%arg3, %arg5] [2, 3] [1, 1] : tensor<4x6xi32> to tensor<2x3xi32>
        %extracted_slice_1 = tensor.extract_slice %arg1[%arg5, 0] [3, 4] [1, 1] : tensor<6x4xi32> to tensor<3x4xi32>
        %extracted_slice_2 = tensor.extract_slice %arg6[%arg3, 0] [2, 4] [1, 1] : tensor<4x4xi32> to tensor<2x4xi32>
        %3 = linalg.matmul ins(%extracted_slice_0, %extracted_slice_1 : tensor<2x3xi32>, tensor<3x4xi32>) outs(%extracted_slice_2 : tensor<2x4xi32>) -> tensor<2x4xi32>
        %inserted_slice_3 = tensor.insert_slice %3 into %arg6[%arg3, 0] [2, 4] [1, 1] : tensor<2x4xi32> into tensor<4x4xi32>
        scf.yield %inserted_slice_3 : tensor<4x4xi32>
      }
      scf.yield %2 : tensor<4x4xi32>
    }
    return %0 : tensor<4x4xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops:2 = transform.structured.fuse %0 tile_sizes [2, 0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
module {
  func.func @sum_outermost(%arg0: tensor<4x6xi32>, %arg1: tensor<6x4xi32>, %arg2: tensor<4x4xi32>) -> tensor<4x4xi32> {
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c6 = arith.constant 6 : index
    %c0 = arith.constant 0 : index
    %c3_i32 = arith.constant 3 : i32
    %0 = linalg.fill ins(%c3_i32 : i32) outs(%arg2 : tensor<4x4xi32>) -> tensor<4x4xi32>
    %1 = scf.for %arg3 = %c0 to %c6 step %c3 iter_args(%arg4 = %0) -> (tensor<4x4xi32>) {
      %2 = scf.for %arg5 = %c0 to %c4 step %c2 iter_args(%arg6 = %arg4) -> (tensor<4x4xi32>) {
        %extracted_slice = tensor.extract_slice %arg0[%arg5, %arg3] [2, 3] [1, 1] : tensor<4x6xi32> to tensor<2x3xi32>
        %extracted_slice_0 = tensor.extract_slice %arg1[%arg3, 0] [3, 4] [1, 1] : tensor<6x4xi32> to tensor<3x4xi32>
        %extracted_slice_1 = tensor.extract_slice %arg6[%arg5, 0] [2, 4] [1, 1] : tensor<4x4xi32> to tensor<2x4xi32>
        %3 = linalg.matmul ins(%extracted_slice, %extracted_slice_0 : tensor<2x3xi32>, tensor<3x4xi32>) outs(%extracted_slice_1 : tensor<2x4xi32>) -> tensor<2x4xi32>
        %inserted_slice = tensor.insert_slice %3 into %arg6[%arg5, 0] [2, 4] [1, 1] : tensor<2x4xi32> into tensor<4x4xi32>
        scf.yield %inserted_slice : tensor<4x4xi32>
      }
      scf.yield %2 : tensor<4x4xi32>
    }
    return %1 : tensor<4x4xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops:2 = transform.structured.fuse %0 tile_sizes [2, 0, 3] interchange [2, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
#map = affine_map<(d0) -> (-d0 + 5, 2)>
module {
  func.func @chain(%arg0: tensor<5x6xi32>, %arg1: tensor<6x4xi32>, %arg2: tensor<5x4xi32>) -> tensor<5x4xi32> {
    %c3_i32 = arith.constant 3 : i32
    %0 = scf.forall (%arg3, %arg4) = (0, 0) to (5, 4) step (2, 2) shared_outs(%arg5 = %arg2) -> (tensor<5x4xi32>) {
      %1 = affine.min #map(%arg3)
      %extracted_slice = tensor.extract_slice %arg0[%arg3, 0] [%1, 6] [1, 1] : tensor<5x6xi32> to tensor<?x6xi32>
      %extracted_slice_0 = tensor.extract_slice %arg1[0, %arg4] [6, 2] [1, 1] : tensor<6x4xi32> to tensor<6x2xi32>
      %extracted_slice_1 = tensor.extract_slice %arg2[%arg3, %arg4] [%1, 2] [1, 1] : tensor<5x4xi32> to tensor<?x2xi32>
      %2 = linalg.fill ins(%c3_i32 : i32) outs(%extracted_slice_1 : tensor<?x2xi32>) -> tensor<?x2xi32>
      %3 = linalg.matmul ins(%extracted_slice, %extracted_slice_0 : tensor<?x6xi32>, tensor<6x2xi32>) outs(%2 : tensor<?x2xi32>) -> tensor<?x2xi32>
      %extracted_slice_2 = tensor.extract_slice %arg5[%arg3, %arg4] [%1, 2] [1, 1] : tensor<5x4xi32> to tensor<?x2xi32>
      %4 = linalg.add ins(%3, %3 : tensor<?x2xi32>, tensor<?x2xi32>) outs(%extracted_slice_2 : tensor<?x2xi32>) -> tensor<?x2xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %4 into %arg5[%arg3, %arg4] [%1, 2] [1, 1] : tensor<?x2xi32> into tensor<5x4xi32>
      }
    }
    return %0 : tensor<5x4xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.add"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [2, 2] {use_forall} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
#map = affine_map<(d0) -> (-d0 + 3, 0)>
#map1 = affine_map<(d0) -> (0, d0 - 3)>
#map2 = affine_map<(d0) -> (4, d0)>
#map3 = affine_map<(d0, d1) -> (-d0 + 4, -d1 + 3)>
#map4 = affine_map<(d0) -> (0, d0)>
#map5 = affine_map<(d0, d1) -> (-d0 - d1 + 3)>
#map6 = affine_map<(d0) -> (3, d0)>
#map7 = affine_map<(d0) -> (-d0 + 3, 2)>
#map8 = affine_map<(d0) -> (-d0 + 2)>
module {
  func.func @pad(%arg0: tensor<4x3xi32>, %arg1: i32) -> tensor<9x4xi32> {
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c9 = arith.constant 9 : index
    %c0 = arith.constant 0 : index
    %0 = tensor.empty() : tensor<9x4xi32>
    %1 = scf.for %arg2 = %c0 to %c9 step %c3 iter_args(%arg3 = %0) -> (tensor<9x4xi32>) {
      %2 = scf.for %arg4 = %c0 to %c4 step %c2 iter_args(%arg5 = %arg3) -> (tensor<9x4xi32>) {
        %3 = affine.max #map(%arg2)
        %4 = affine.max #map1(%arg2)
        %5 = affine.min #map2(%4)
        %6 = affine.min #map3(%5, %3)
        %7 = affine.max #map4(%6)
        %8 = arith.cmpi eq, %7, %c0 : index
        %9 = affine.apply #map5(%3, %7)
        %10 = affine.min #map6(%arg4)
        %11 = affine.min #map7(%10)
        %12 = arith.cmpi eq, %11, %c0 : index
        %13 = arith.ori %12, %8 : i1
        %14 = affine.apply #map8(%11)
        %15 = scf.if %13 -> (tensor<3x2xi32>) {
          %generated = tensor.generate  {
          ^bb0(%arg6: index, %arg7: index):
            tensor.yield %arg1 : i32
          } : tensor<3x2xi32>
          scf.yield %generated : tensor<3x2xi32>
        } else {
          %extracted_slice_0 = tensor.extract_slice %arg0[%5, %10] [%7, %11] [1, 1] : tensor<4x3xi32> to tensor<?x?xi32>
          %padded = tensor.pad %extracted_slice_0 low[%3, 0] high[%9, %14] {
          ^bb0(%arg6: index, %arg7: index):
            tensor.yield %arg1 : i32
          } : tensor<?x?xi32> to tensor<3x2xi32>
          scf.yield %padded : tensor<3x2xi32>
        }
        %extracted_slice = tensor.extract_slice %arg5[%arg2, %arg4] [3, 2] [1, 1] : tensor<9x4xi32> to tensor<3x2xi32>
        %16 = linalg.copy ins(%15 : tensor<3x2xi32>) outs(%extracted_slice : tensor<3x2xi32>) -> tensor<3x2xi32>
        %inserted_slice = tensor.insert_slice %16 into %arg5[%arg2, %arg4] [3, 2] [1, 1] : tensor<3x2xi32> into tensor<9x4xi32>
        scf.yield %inserted_slice : tensor<9x4xi32>
      }
      scf.yield %2 : tensor<9x4xi32>
    }
    return %1 : tensor<9x4xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.copy"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops:2 = transform.structured.fuse %0 tile_sizes [3, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
#map = affine_map<(d0) -> (-d0 + 7, 4)>
#map1 = affine_map<(d0) -> (-d0 + 5, 2)>
#map2 = affine_map<(d0) -> (d0 floordiv 4)>
#map3 = affine_map<(d0) -> (d0 floordiv 2)>
module {
  func.func @unpack(%arg0: tensor<7x5xi32>, %arg1: tensor<3x2x4x2xi32>) -> tensor<7x5xi32> {
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c5 = arith.constant 5 : index
    %c7 = arith.constant 7 : index
    %c0 = arith.constant 0 : index
    %0 = scf.for %arg2 = %c0 to %c7 step %c4 iter_args(%arg3 = %arg0) -> (tensor<7x5xi32>) {
      %1 = scf.for %arg4 = %c0 to %c5 step %c2 iter_args(%arg5 = %arg3) -> (tensor<7x5xi32>) {
        %2 = affine.min #map(%arg2)
        %3 = affine.min #map1(%arg4)
        %4 = affine.apply #map2(%arg2)
        %5 = affine.apply #map3(%arg4)
        %extracted_slice = tensor.extract_slice %arg1[%5, %4, 0, 0] [1, 1, 4, 2] [1, 1, 1, 1] : tensor<3x2x4x2xi32> to tensor<1x1x4x2xi32>
        %extracted_slice_0 = tensor.extract_slice %arg0[%arg2, %arg4] [%2, %3] [1, 1] : tensor<7x5xi32> to tensor<?x?xi32>
        %unpack = linalg.unpack %extracted_slice outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %extracted_slice_0 : tensor<1x1x4x2xi32> -> tensor<?x?xi32>
        %extracted_slice_1 = tensor.extract_slice %arg5[%arg2, %arg4] [%2, %3] [1, 1] : tensor<7x5xi32> to tensor<?x?xi32>
        %6 = linalg.copy ins(%unpack : tensor<?x?xi32>) outs(%extracted_slice_1 : tensor<?x?xi32>) -> tensor<?x?xi32>
        %inserted_slice = tensor.insert_slice %6 into %arg5[%arg2, %arg4] [%2, %3] [1, 1] : tensor<?x?xi32> into tensor<7x5xi32>
        scf.yield %inserted_slice : tensor<7x5xi32>
      }
      scf.yield %1 : tensor<7x5xi32>
    }
    return %0 : tensor<7x5xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.copy"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops:2 = transform.structured.fuse %0 tile_sizes [4, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
#map = affine_map<()[s0] -> (s0 + 1)>
module {
  func.func @through_slice(%arg0: tensor<8x6xi32>) -> tensor<4x5xi32> {
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %0 = tensor.empty() : tensor<4x5xi32>
    %1 = scf.for %arg1 = %c0 to %c4 step %c2 iter_args(%arg2 = %0) -> (tensor<4x5xi32>) {
      %2 = affine.apply #map()[%arg1]
      %extracted_slice = tensor.extract_slice %arg0[%2, 1] [2, 5] [1, 1] : tensor<8x6xi32> to tensor<2x5xi32>
      %3 = linalg.mul ins(%extracted_slice, %extracted_slice : tensor<2x5xi32>, tensor<2x5xi32>) outs(%extracted_slice : tensor<2x5xi32>) -> tensor<2x5xi32>
      %extracted_slice_0 = tensor.extract_slice %arg2[%arg1, 0] [2, 5] [1, 1] : tensor<4x5xi32> to tensor<2x5xi32>
      %4 = linalg.copy ins(%3 : tensor<2x5xi32>) outs(%extracted_slice_0 : tensor<2x5xi32>) -> tensor<2x5xi32>
      %inserted_slice = tensor.insert_slice %4 into %arg2[%arg1, 0] [2, 5] [1, 1] : tensor<2x5xi32> into tensor<4x5xi32>
      scf.yield %inserted_slice : tensor<4x5xi32>
    }
    return %1 : tensor<4x5xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.copy"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [2] {apply_cleanup} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
module {
  func.func @through_expansion(%arg0: tensor<60xi32>) -> tensor<2x3x10xi32> {
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    %c10 = arith.constant 10 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %0 = tensor.empty() : tensor<2x3x10xi32>
    %1 = scf.for %arg1 = %c0 to %c2 step %c1 iter_args(%arg2 = %0) -> (tensor<2x3x10xi32>) {
      %2 = scf.for %arg3 = %c0 to %c3 step %c1 iter_args(%arg4 = %arg2) -> (tensor<2x3x10xi32>) {
        %3 = scf.for %arg5 = %c0 to %c10 step %c5 iter_args(%arg6 = %arg4) -> (tensor<2x3x10xi32>) {
          %4 = affine.linearize_index disjoint [%arg1, %arg3, %arg5] by (2, 3, 10) : index
          %extracted_slice = tensor.extract_slice %arg0[%4] [5] [1] : tensor<60xi32> to tensor<5xi32>
          %5 = linalg.mul ins(%extracted_slice, %extracted_slice : tensor<5xi32>, tensor<5xi32>) outs(%extracted_slice : tensor<5xi32>) -> tensor<5xi32>
          %expanded = tensor.expand_shape %5 [[0, 1, 2]] output_shape [1, 1, 5] : tensor<5xi32> into tensor<1x1x5xi32>
          %extracted_slice_0 = tensor.extract_slice %arg6[%arg1, %arg3, %arg5] [1, 1, 5] [1, 1, 1] : tensor<2x3x10xi32> to tensor<1x1x5xi32>
          %6 = linalg.copy ins(%expanded : tensor<1x1x5xi32>) outs(%extracted_slice_0 : tensor<1x1x5xi32>) -> tensor<1x1x5xi32>
          %inserted_slice = tensor.insert_slice %6 into %arg6[%arg1, %arg3, %arg5] [1, 1, 5] [1, 1, 1] : tensor<1x1x5xi32> into tensor<2x3x10xi32>
          scf.yield %inserted_slice : tensor<2x3x10xi32>
        }
        scf.yield %3 : tensor<2x3x10xi32>
      }
      scf.yield %2 : tensor<2x3x10xi32>
    }
    return %1 : tensor<2x3x10xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.copy"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops:3 = transform.structured.fuse %0 tile_sizes [1, 1, 5] {apply_cleanup} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
module {
  func.func @through_collapse(%arg0: tensor<1x8x3x2xi32>) -> tensor<8x6xi32> {
    %c2 = arith.constant 2 : index
    %c8 = arith.constant 8 : index
    %c0 = arith.constant 0 : index
    %0 = tensor.empty() : tensor<8x6xi32>
    %1 = scf.for %arg1 = %c0 to %c8 step %c2 iter_args(%arg2 = %0) -> (tensor<8x6xi32>) {
      %extracted_slice = tensor.extract_slice %arg0[0, %arg1, 0, 0] [1, 2, 3, 2] [1, 1, 1, 1] : tensor<1x8x3x2xi32> to tensor<1x2x3x2xi32>
      %2 = linalg.mul ins(%extracted_slice, %extracted_slice : tensor<1x2x3x2xi32>, tensor<1x2x3x2xi32>) outs(%extracted_slice : tensor<1x2x3x2xi32>) -> tensor<1x2x3x2xi32>
      %collapsed = tensor.collapse_shape %2 [[0, 1], [2, 3]] : tensor<1x2x3x2xi32> into tensor<2x6xi32>
      %extracted_slice_0 = tensor.extract_slice %arg2[%arg1, 0] [2, 6] [1, 1] : tensor<8x6xi32> to tensor<2x6xi32>
      %3 = linalg.copy ins(%collapsed : tensor<2x6xi32>) outs(%extracted_slice_0 : tensor<2x6xi32>) -> tensor<2x6xi32>
      %inserted_slice = tensor.insert_slice %3 into %arg2[%arg1, 0] [2, 6] [1, 1] : tensor<2x6xi32> into tensor<8x6xi32>
      scf.yield %inserted_slice : tensor<8x6xi32>
    }
    return %1 : tensor<8x6xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.copy"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [2] {apply_cleanup} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
#map = affine_map<(d0) -> (d0 * 2)>
#map1 = affine_map<(d0) -> (d0 * -2 + 5, 2)>
module {
  func.func @shared_output(%arg0: tensor<5x6xi32>, %arg1: tensor<6x4xi32>, %arg2: tensor<5x4xi32>) -> tensor<5x4xi32> {
    %c3_i32 = arith.constant 3 : i32
    %0 = scf.forall (%arg3, %arg4) in (3, 2) shared_outs(%arg5 = %arg2) -> (tensor<5x4xi32>) {
      %1 = affine.apply #map(%arg3)
      %2 = affine.apply #map(%arg4)
      %3 = affine.min #map1(%arg3)
      %extracted_slice = tensor.extract_slice %arg0[%1, 0] [%3, 6] [1, 1] : tensor<5x6xi32> to tensor<?x6xi32>
      %extracted_slice_0 = tensor.extract_slice %arg1[0, %2] [6, 2] [1, 1] : tensor<6x4xi32> to tensor<6x2xi32>
      %extracted_slice_1 = tensor.extract_slice %arg5[%1, %2] [%3, 2] [1, 1] : tensor<5x4xi32> to tensor<?x2xi32>
      %4 = linalg.fill ins(%c3_i32 : i32) outs(%extracted_slice_1 : tensor<?x2xi32>) -> tensor<?x2xi32>
      %5 = linalg.matmul ins(%extracted_slice, %extracted_slice_0 : tensor<?x6xi32>, tensor<6x2xi32>) outs(%4 : tensor<?x2xi32>) -> tensor<?x2xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %5 into %arg5[%1, %2] [%3, 2] [1, 1] : tensor<?x2xi32> into tensor<5x4xi32>
      }
    }
    return %0 : tensor<5x4xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.fill"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [2, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %forall_op : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
module {
  func.func @partly_written(%arg0: tensor<6xi32>, %arg1: i32) -> tensor<6xi32> {
    %0 = linalg.fill ins(%arg1 : i32) outs(%arg0 : tensor<6xi32>) -> tensor<6xi32>
    %1 = scf.forall (%arg2) = (0) to (4) step (2) shared_outs(%arg3 = %0) -> (tensor<6xi32>) {
      %extracted_slice = tensor.extract_slice %arg0[%arg2] [2] [1] : tensor<6xi32> to tensor<2xi32>
      %2 = linalg.fill ins(%arg1 : i32) outs(%extracted_slice : tensor<2xi32>) -> tensor<2xi32>
      %3 = linalg.add ins(%2, %2 : tensor<2xi32>, tensor<2xi32>) outs(%2 : tensor<2xi32>) -> tensor<2xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %3 into %arg3[%arg2] [2] [1] : tensor<2xi32> into tensor<6xi32>
      }
    }
    return %1 : tensor<6xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.fill"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["scf.forall"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %0 into %1 : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
#map = affine_map<(d0) -> (d0 * -2 + 6, 2)>
#map1 = affine_map<(d0) -> (0, d0)>
#map2 = affine_map<(d0) -> (d0 * 2)>
#map3 = affine_map<(d0) -> (d0)>
module {
  func.func @later_use(%arg0: tensor<6xi32>, %arg1: tensor<6xi32>) -> (tensor<6xi32>, tensor<6xi32>) {
    %0:2 = scf.forall (%arg2) in (4) shared_outs(%arg3 = %arg1, %arg4 = %arg0) -> (tensor<6xi32>, tensor<6xi32>) {
      %1 = affine.min #map(%arg2)
      %2 = affine.max #map1(%1)
      %3 = affine.apply #map2(%arg2)
      %extracted_slice = tensor.extract_slice %arg4[%3] [%2] [1] : tensor<6xi32> to tensor<?xi32>
      %4 = linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel"]} outs(%extracted_slice : tensor<?xi32>) {
      ^bb0(%out: i32):
        %6 = arith.muli %out, %out : i32
        linalg.yield %6 : i32
      } -> tensor<?xi32>
      %extracted_slice_0 = tensor.extract_slice %arg3[%3] [%2] [1] : tensor<6xi32> to tensor<?xi32>
      %5 = linalg.copy ins(%4 : tensor<?xi32>) outs(%extracted_slice_0 : tensor<?xi32>) -> tensor<?xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %4 into %arg4[%3] [%2] [1] : tensor<?xi32> into tensor<6xi32>
        tensor.parallel_insert_slice %5 into %arg3[%3] [%2] [1] : tensor<?xi32> into tensor<6xi32>
      }
    }
    return %0#0, %0#1 : tensor<6xi32>, tensor<6xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.copy"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %forall_op : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

