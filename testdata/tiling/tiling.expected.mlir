#map = affine_map<(d0) -> (d0 * -2 + 5, 2)>
#map1 = affine_map<(d0) -> (0, d0)>
#map2 = affine_map<(d0) -> (d0 * 2)>
#map3 = affine_map<(d0) -> (d0 * 3)>
module {
  func.func @threads(%arg0: tensor<5x4xi32>, %arg1: tensor<4x6xi32>, %arg2: tensor<5x6xi32>) -> tensor<5x6xi32> {
    %0 = scf.forall (%arg3, %arg4) in (4, 2) shared_outs(%arg5 = %arg2) -> (tensor<5x6xi32>) {
      %1 = affine.min #map(%arg3)
      %2 = affine.max #map1(%1)
      %3 = affine.apply #map2(%arg3)
      %4 = affine.apply #map3(%arg4)
      %extracted_slice = tensor.extract_slice %arg0[%3, 0] [%2, 4] [1, 1] : tensor<5x4xi32> to tensor<?x4xi32>
      %extracted_slice_0 = tensor.extract_slice %arg1[0, %4] [4, 3] [1, 1] : tensor<4x6xi32> to tensor<4x3xi32>
      %extracted_slice_1 = tensor.extract_slice %arg5[%3, %4] [%2, 3] [1, 1] : tensor<5x6xi32> to tensor<?x3xi32>
      %5 = linalg.matmul ins(%extracted_slice, %extracted_slice_0 : tensor<?x4xi32>, tensor<4x3xi32>) outs(%extracted_slice_1 : tensor<?x3xi32>) -> tensor<?x3xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %5 into %arg5[%3, %4] [%2, 3] [1, 1] : tensor<?x3xi32> into tensor<5x6xi32>
      }
    }
    return %0 : tensor<5x6xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [4, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
#map = affine_map<()[s0] -> (s0 ceildiv 2)>
#map1 = affine_map<(d0) -> (d0 * 2)>
#map2 = affine_map<(d0) -> (d0 * 4)>
#map3 = affine_map<(d0)[s0] -> (d0 * -2 + s0, 2)>
#map4 = affine_map<(d0) -> (d0 * -4 + 6, 4)>
module {
  func.func @sizes(%arg0: tensor<?x4xi32>, %arg1: tensor<4x6xi32>, %arg2: tensor<?x6xi32>) -> tensor<?x6xi32> {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?x4xi32>
    %0 = affine.apply #map()[%dim]
    %1 = scf.forall (%arg3, %arg4) in (%0, 2) shared_outs(%arg5 = %arg2) -> (tensor<?x6xi32>) {
      %2 = affine.apply #map1(%arg3)
      %3 = affine.apply #map2(%arg4)
      %4 = affine.min #map3(%arg3)[%dim]
      %5 = affine.min #map4(%arg4)
      %extracted_slice = tensor.extract_slice %arg0[%2, 0] [%4, 4] [1, 1] : tensor<?x4xi32> to tensor<?x4xi32>
      %extracted_slice_0 = tensor.extract_slice %arg1[0, %3] [4, %5] [1, 1] : tensor<4x6xi32> to tensor<4x?xi32>
      %extracted_slice_1 = tensor.extract_slice %arg5[%2, %3] [%4, %5] [1, 1] : tensor<?x6xi32> to tensor<?x?xi32>
      %6 = linalg.matmul ins(%extracted_slice, %extracted_slice_0 : tensor<?x4xi32>, tensor<4x?xi32>) outs(%extracted_slice_1 : tensor<?x?xi32>) -> tensor<?x?xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %6 into %arg5[%2, %3] [%4, %5] [1, 1] : tensor<?x?xi32> into tensor<?x6xi32>
      }
    }
    return %1 : tensor<?x6xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [2, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
#map = affine_map<(d0) -> (d0 * 2)>
module {
  func.func @race(%arg0: tensor<4x4xi32>, %arg1: tensor<4x6xi32>, %arg2: tensor<4x6xi32>) -> tensor<4x6xi32> {
    %0 = scf.forall (%arg3) in (2) shared_outs(%arg4 = %arg2) -> (tensor<4x6xi32>) {
      %1 = affine.apply #map(%arg3)
      %extracted_slice = tensor.extract_slice %arg0[%1, 0] [2, 4] [1, 1] : tensor<4x4xi32> to tensor<2x4xi32>
      %extracted_slice_0 = tensor.extract_slice %arg4[%1, 0] [2, 6] [1, 1] : tensor<4x6xi32> to tensor<2x6xi32>
      %2 = linalg.matmul ins(%extracted_slice, %arg1 : tensor<2x4xi32>, tensor<4x6xi32>) outs(%extracted_slice_0 : tensor<2x6xi32>) -> tensor<2x6xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %2 into %arg4[%1, 0] [2, 6] [1, 1] : tensor<2x6xi32> into tensor<4x6xi32>
      }
    }
    return %0 : tensor<4x6xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [2, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
#map = affine_map<(d0) -> (d0 * 2)>
#map1 = affine_map<(d0) -> (d0 * -2 + 5, 2)>
#map2 = affine_map<(d0) -> (d0 + 2)>
module {
  func.func @idle_window(%arg0: tensor<7x4xi32>, %arg1: tensor<3x2xi32>, %arg2: tensor<5x3xi32>) -> tensor<5x3xi32> {
    %0 = scf.forall (%arg3) in (3) shared_outs(%arg4 = %arg2) -> (tensor<5x3xi32>) {
      %1 = affine.apply #map(%arg3)
      %2 = affine.min #map1(%arg3)
      %3 = affine.apply #map2(%2)
      %extracted_slice = tensor.extract_slice %arg0[%1, 0] [%3, 4] [1, 1] : tensor<7x4xi32> to tensor<?x4xi32>
      %extracted_slice_0 = tensor.extract_slice %arg4[%1, 0] [%2, 3] [1, 1] : tensor<5x3xi32> to tensor<?x3xi32>
      %4 = linalg.conv_2d ins(%extracted_slice, %arg1 : tensor<?x4xi32>, tensor<3x2xi32>) outs(%extracted_slice_0 : tensor<?x3xi32>) -> tensor<?x3xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %4 into %arg4[%1, 0] [%2, 3] [1, 1] : tensor<?x3xi32> into tensor<5x3xi32>
      }
    }
    return %0 : tensor<5x3xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
#map = affine_map<(d0) -> (-d0 + 7, 4)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0)[s0] -> (d0 + s0)>
module {
  func.func @partial_sums(%arg0: tensor<3x7xi32>, %arg1: tensor<3xi32>) -> tensor<3xi32> {
    %c4 = arith.constant 4 : index
    %c7 = arith.constant 7 : index
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = tensor.empty() : tensor<3x4xi32>
    %1 = linalg.fill ins(%c0_i32 : i32) outs(%0 : tensor<3x4xi32>) -> tensor<3x4xi32>
    %2 = scf.for %arg2 = %c0 to %c7 step %c4 iter_args(%arg3 = %1) -> (tensor<3x4xi32>) {
      %3 = affine.min #map(%arg2)
      %extracted_slice = tensor.extract_slice %arg0[0, %arg2] [3, %3] [1, 1] : tensor<3x7xi32> to tensor<3x?xi32>
      %extracted_slice_0 = tensor.extract_slice %arg3[0, 0] [3, %3] [1, 1] : tensor<3x4xi32> to tensor<3x?xi32>
      %4 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<3x?xi32>) outs(%extracted_slice_0 : tensor<3x?xi32>) {
      ^bb0(%in: i32, %out: i32):
        %5 = linalg.index 1 : index
        %6 = affine.apply #map2(%arg2)[%5]
        %7 = arith.index_cast %6 : index to i32
        %8 = arith.muli %in, %7 : i32
        %9 = arith.addi %8, %out : i32
        linalg.yield %9 : i32
      } -> tensor<3x?xi32>
      %inserted_slice = tensor.insert_slice %4 into %arg3[0, 0] [3, %3] [1, 1] : tensor<3x?xi32> into tensor<3x4xi32>
      scf.yield %inserted_slice : tensor<3x4xi32>
    }
    %reduced = linalg.reduce ins(%2 : tensor<3x4xi32>) outs(%arg1 : tensor<3xi32>) dimensions = [1] 
      (%in: i32, %init: i32) {
        %3 = arith.addi %in, %init : i32
        linalg.yield %3 : i32
      }
    return %reduced : tensor<3xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [0, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
module {
  func.func @split(%arg0: tensor<5x4xi32>, %arg1: tensor<4x6xi32>, %arg2: tensor<5x6xi32>) -> tensor<5x6xi32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [3, 4] [1, 1] : tensor<5x4xi32> to tensor<3x4xi32>
    %extracted_slice_0 = tensor.extract_slice %arg2[0, 0] [3, 6] [1, 1] : tensor<5x6xi32> to tensor<3x6xi32>
    %0 = linalg.matmul ins(%extracted_slice, %arg1 : tensor<3x4xi32>, tensor<4x6xi32>) outs(%extracted_slice_0 : tensor<3x6xi32>) -> tensor<3x6xi32>
    %inserted_slice = tensor.insert_slice %0 into %arg2[0, 0] [3, 6] [1, 1] : tensor<3x6xi32> into tensor<5x6xi32>
    %extracted_slice_1 = tensor.extract_slice %arg0[3, 0] [2, 4] [1, 1] : tensor<5x4xi32> to tensor<2x4xi32>
    %extracted_slice_2 = tensor.extract_slice %inserted_slice[3, 0] [2, 6] [1, 1] : tensor<5x6xi32> to tensor<2x6xi32>
    %1 = linalg.matmul ins(%extracted_slice_1, %arg1 : tensor<2x4xi32>, tensor<4x6xi32>) outs(%extracted_slice_2 : tensor<2x6xi32>) -> tensor<2x6xi32>
    %inserted_slice_3 = tensor.insert_slice %1 into %inserted_slice[3, 0] [2, 6] [1, 1] : tensor<2x6xi32> into tensor<5x6xi32>
    return %inserted_slice_3 : tensor<5x6xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.split %0 after 3  {dimension = 0 : i64} : !transform.any_op
      transform.yield 
    }
  }
}

// -----
#map = affine_map<()[s0] -> (3, s0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<()[s0, s1] -> (s0 - s1)>
module {
  func.func @split_dynamic(%arg0: tensor<3x?xi32>, %arg1: tensor<3xi32>) -> tensor<3xi32> {
    %c1 = arith.constant 1 : index
    %dim = tensor.dim %arg0, %c1 : tensor<3x?xi32>
    %0 = affine.min #map()[%dim]
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [3, %0] [1, 1] : tensor<3x?xi32> to tensor<3x?xi32>
    %1 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%extracted_slice : tensor<3x?xi32>) outs(%arg1 : tensor<3xi32>) {
    ^bb0(%in: i32, %out: i32):
      %4 = arith.maxsi %in, %out : i32
      linalg.yield %4 : i32
    } -> tensor<3xi32>
    %2 = affine.apply #map3()[%dim, %0]
    %extracted_slice_0 = tensor.extract_slice %arg0[0, %0] [3, %2] [1, 1] : tensor<3x?xi32> to tensor<3x?xi32>
    %3 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%extracted_slice_0 : tensor<3x?xi32>) outs(%1 : tensor<3xi32>) {
    ^bb0(%in: i32, %out: i32):
      %4 = arith.maxsi %in, %out : i32
      linalg.yield %4 : i32
    } -> tensor<3xi32>
    return %3 : tensor<3xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.split %0 after 3  {dimension = 1 : i64} : !transform.any_op
      transform.yield 
    }
  }
}

// -----
#map = affine_map<(d0) -> (-d0 + 9, 2)>
#map1 = affine_map<(d0) -> (-d0 + 4, 3)>
#map2 = affine_map<(d0) -> (-d0 + 3, 0)>
#map3 = affine_map<(d0) -> (0, d0 - 3)>
#map4 = affine_map<(d0) -> (4, d0)>
#map5 = affine_map<(d0, d1, d2) -> (-d0 + 4, d1 - d2)>
#map6 = affine_map<(d0) -> (0, d0)>
#map7 = affine_map<(d0, d1, d2) -> (-d0 + d1 - d2)>
#map8 = affine_map<(d0) -> (3, d0)>
#map9 = affine_map<(d0, d1) -> (-d0 + 3, -d1 + 4, 3)>
#map10 = affine_map<(d0, d1) -> (d0 - d1)>
module {
  func.func @pad(%arg0: tensor<4x3xi32>, %arg1: i32) -> tensor<9x4xi32> {
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c9 = arith.constant 9 : index
    %c0 = arith.constant 0 : index
    %0 = tensor.empty() : tensor<9x4xi32>
    %1 = scf.for %arg2 = %c0 to %c9 step %c2 iter_args(%arg3 = %0) -> (tensor<9x4xi32>) {
      %2 = scf.for %arg4 = %c0 to %c4 step %c3 iter_args(%arg5 = %arg3) -> (tensor<9x4xi32>) {
        %3 = affine.min #map(%arg2)
        %4 = affine.min #map1(%arg4)
        %5 = affine.max #map2(%arg2)
        %6 = affine.max #map3(%arg2)
        %7 = affine.min #map4(%6)
        %8 = affine.min #map5(%7, %3, %5)
        %9 = affine.max #map6(%8)
        %10 = arith.cmpi eq, %9, %c0 : index
        %11 = affine.apply #map7(%5, %3, %9)
        %12 = affine.min #map8(%arg4)
        %13 = affine.min #map9(%12, %arg4)
        %14 = arith.cmpi eq, %13, %c0 : index
        %15 = arith.ori %14, %10 : i1
        %16 = affine.apply #map10(%4, %13)
        %17 = scf.if %15 -> (tensor<?x?xi32>) {
          %generated = tensor.generate %3, %4 {
          ^bb0(%arg6: index, %arg7: index):
            tensor.yield %arg1 : i32
          } : tensor<?x?xi32>
          scf.yield %generated : tensor<?x?xi32>
        } else {
          %extracted_slice = tensor.extract_slice %arg0[%7, %12] [%9, %13] [1, 1] : tensor<4x3xi32> to tensor<?x?xi32>
          %padded = tensor.pad %extracted_slice low[%5, 0] high[%11, %16] {
          ^bb0(%arg6: index, %arg7: index):
            tensor.yield %arg1 : i32
          } : tensor<?x?xi32> to tensor<?x?xi32>
          scf.yield %padded : tensor<?x?xi32>
        }
        %inserted_slice = tensor.insert_slice %17 into %arg5[%arg2, %arg4] [%3, %4] [1, 1] : tensor<?x?xi32> into tensor<9x4xi32>
        scf.yield %inserted_slice : tensor<9x4xi32>
      }
      scf.yield %2 : tensor<9x4xi32>
    }
    return %1 : tensor<9x4xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops:2 = transform.structured.tile_using_for %0 tile_sizes [2, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
#map = affine_map<(d0) -> (-d0 + 9, 2)>
#map1 = affine_map<(d0) -> (-d0 + 3, 0)>
#map2 = affine_map<(d0) -> (0, d0 - 3)>
#map3 = affine_map<(d0) -> (4, d0)>
#map4 = affine_map<(d0, d1, d2) -> (-d0 + 4, d1 - d2)>
#map5 = affine_map<(d0) -> (0, d0)>
#map6 = affine_map<(d0, d1, d2) -> (-d0 + d1 - d2)>
#map7 = affine_map<(d0, d1) -> (d0 + d1)>
module {
  func.func @pad_by_place(%arg0: tensor<4x3xi32>) -> tensor<9x4xi32> {
    %c2 = arith.constant 2 : index
    %c9 = arith.constant 9 : index
    %c0 = arith.constant 0 : index
    %0 = tensor.empty() : tensor<9x4xi32>
    %1 = scf.for %arg1 = %c0 to %c9 step %c2 iter_args(%arg2 = %0) -> (tensor<9x4xi32>) {
      %2 = affine.min #map(%arg1)
      %3 = affine.max #map1(%arg1)
      %4 = affine.max #map2(%arg1)
      %5 = affine.min #map3(%4)
      %6 = affine.min #map4(%5, %2, %3)
      %7 = affine.max #map5(%6)
      %8 = arith.cmpi eq, %7, %c0 : index
      %9 = affine.apply #map6(%3, %2, %7)
      %10 = scf.if %8 -> (tensor<?x4xi32>) {
        %generated = tensor.generate %2 {
        ^bb0(%arg3: index, %arg4: index):
          %11 = affine.apply #map7(%arg3, %arg1)
          %12 = arith.index_cast %11 : index to i32
          tensor.yield %12 : i32
        } : tensor<?x4xi32>
        scf.yield %generated : tensor<?x4xi32>
      } else {
        %extracted_slice = tensor.extract_slice %arg0[%5, 0] [%7, 3] [1, 1] : tensor<4x3xi32> to tensor<?x3xi32>
        %padded = tensor.pad %extracted_slice low[%3, 0] high[%9, 1] {
        ^bb0(%arg3: index, %arg4: index):
          %11 = affine.apply #map7(%arg3, %arg1)
          %12 = arith.index_cast %11 : index to i32
          tensor.yield %12 : i32
        } : tensor<?x3xi32> to tensor<?x4xi32>
        scf.yield %padded : tensor<?x4xi32>
      }
      %inserted_slice = tensor.insert_slice %10 into %arg2[%arg1, 0] [%2, 4] [1, 1] : tensor<?x4xi32> into tensor<9x4xi32>
      scf.yield %inserted_slice : tensor<9x4xi32>
    }
    return %1 : tensor<9x4xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
#map = affine_map<(d0) -> (-d0 + 3, 2)>
#map1 = affine_map<(d0) -> (d0 * 4)>
#map2 = affine_map<(d0) -> (d0 * -4 + 7, 4)>
#map3 = affine_map<(d0) -> (d0 * 2)>
#map4 = affine_map<(d0, d1) -> (d1 * -2 + 5, d0 * 2)>
module {
  func.func @pack(%arg0: tensor<7x5xi32>, %arg1: tensor<3x2x4x2xi32>, %arg2: i32) -> tensor<3x2x4x2xi32> {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg3 = %c0 to %c3 step %c2 iter_args(%arg4 = %arg1) -> (tensor<3x2x4x2xi32>) {
      %1 = scf.for %arg5 = %c0 to %c2 step %c1 iter_args(%arg6 = %arg4) -> (tensor<3x2x4x2xi32>) {
        %2 = affine.min #map(%arg3)
        %3 = affine.apply #map1(%arg5)
        %4 = affine.min #map2(%arg5)
        %5 = affine.apply #map3(%arg3)
        %6 = affine.min #map4(%2, %arg3)
        %extracted_slice = tensor.extract_slice %arg0[%3, %5] [%4, %6] [1, 1] : tensor<7x5xi32> to tensor<?x?xi32>
        %extracted_slice_0 = tensor.extract_slice %arg6[%arg3, %arg5, 0, 0] [%2, 1, 4, 2] [1, 1, 1, 1] : tensor<3x2x4x2xi32> to tensor<?x1x4x2xi32>
        %pack = linalg.pack %extracted_slice padding_value(%arg2 : i32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %extracted_slice_0 : tensor<?x?xi32> -> tensor<?x1x4x2xi32>
        %inserted_slice = tensor.insert_slice %pack into %arg6[%arg3, %arg5, 0, 0] [%2, 1, 4, 2] [1, 1, 1, 1] : tensor<?x1x4x2xi32> into tensor<3x2x4x2xi32>
        scf.yield %inserted_slice : tensor<3x2x4x2xi32>
      }
      scf.yield %1 : tensor<3x2x4x2xi32>
    }
    return %0 : tensor<3x2x4x2xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops:2 = transform.structured.tile_using_for %0 tile_sizes [2, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
#map = affine_map<(d0) -> (-d0 + 7, 3)>
#map1 = affine_map<(d0) -> (-d0 + 5, 2)>
#map2 = affine_map<(d0) -> (d0 floordiv 4)>
#map3 = affine_map<(d0) -> (d0 mod 4)>
#map4 = affine_map<(d0, d1) -> ((d0 + d1 - 1) floordiv 4 - d0 floordiv 4 + 1)>
#map5 = affine_map<(d0) -> (d0 floordiv 2)>
module {
  func.func @unpack(%arg0: tensor<7x5xi32>, %arg1: tensor<3x2x4x2xi32>) -> tensor<7x5xi32> {
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %c5 = arith.constant 5 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg2 = %c0 to %c7 step %c3 iter_args(%arg3 = %arg0) -> (tensor<7x5xi32>) {
      %1 = scf.for %arg4 = %c0 to %c5 step %c2 iter_args(%arg5 = %arg3) -> (tensor<7x5xi32>) {
        %2 = affine.min #map(%arg2)
        %3 = affine.min #map1(%arg4)
        %4 = affine.apply #map2(%arg2)
        %5 = affine.apply #map3(%arg2)
        %6 = affine.apply #map4(%arg2, %2)
        %7 = arith.muli %6, %c4 : index
        %8 = affine.apply #map5(%arg4)
        %extracted_slice = tensor.extract_slice %arg1[%8, %4, 0, 0] [1, %6, 4, 2] [1, 1, 1, 1] : tensor<3x2x4x2xi32> to tensor<1x?x4x2xi32>
        %9 = tensor.empty(%7, %3) : tensor<?x?xi32>
        %unpack = linalg.unpack %extracted_slice outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %9 : tensor<1x?x4x2xi32> -> tensor<?x?xi32>
        %extracted_slice_0 = tensor.extract_slice %unpack[%5, 0] [%2, %3] [1, 1] : tensor<?x?xi32> to tensor<?x?xi32>
        %inserted_slice = tensor.insert_slice %extracted_slice_0 into %arg5[%arg2, %arg4] [%2, %3] [1, 1] : tensor<?x?xi32> into tensor<7x5xi32>
        scf.yield %inserted_slice : tensor<7x5xi32>
      }
      scf.yield %1 : tensor<7x5xi32>
    }
    return %0 : tensor<7x5xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops:2 = transform.structured.tile_using_for %0 tile_sizes [3, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
#map = affine_map<(d0) -> (-d0 + 7, 3)>
#map1 = affine_map<(d0) -> (0)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0)[s0] -> (-d0 - s0 + 6)>
module {
  func.func @reversed(%arg0: tensor<7xi32>) -> tensor<7xi32> {
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %c3 = arith.constant 3 : index
    %0 = scf.for %arg1 = %c0 to %c7 step %c3 iter_args(%arg2 = %arg0) -> (tensor<7xi32>) {
      %1 = affine.min #map(%arg1)
      %extracted_slice = tensor.extract_slice %arg2[%arg1] [%1] [1] : tensor<7xi32> to tensor<?xi32>
      %2 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel"]} ins(%arg0 : tensor<7xi32>) outs(%extracted_slice : tensor<?xi32>) {
      ^bb0(%in: i32, %out: i32):
        %3 = linalg.index 0 : index
        %4 = affine.apply #map3(%arg1)[%3]
        %extracted = tensor.extract %arg0[%4] : tensor<7xi32>
        linalg.yield %extracted : i32
      } -> tensor<?xi32>
      %inserted_slice = tensor.insert_slice %2 into %arg2[%arg1] [%1] [1] : tensor<?xi32> into tensor<7xi32>
      scf.yield %inserted_slice : tensor<7xi32>
    }
    return %0 : tensor<7xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

// -----
module {
  func.func @softmax(%arg0: tensor<4x6xf32>) -> tensor<4x6xf32> {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg1 = %c0 to %c4 step %c2 iter_args(%arg2 = %arg0) -> (tensor<4x6xf32>) {
      %extracted_slice = tensor.extract_slice %arg0[%arg1, 0] [2, 6] [1, 1] : tensor<4x6xf32> to tensor<2x6xf32>
      %extracted_slice_0 = tensor.extract_slice %arg2[%arg1, 0] [2, 6] [1, 1] : tensor<4x6xf32> to tensor<2x6xf32>
      %1 = linalg.softmax dimension(1) ins(%extracted_slice : tensor<2x6xf32>) outs(%extracted_slice_0 : tensor<2x6xf32>) -> tensor<2x6xf32>
      %inserted_slice = tensor.insert_slice %1 into %arg2[%arg1, 0] [2, 6] [1, 1] : tensor<2x6xf32> into tensor<4x6xf32>
      scf.yield %inserted_slice : tensor<4x6xf32>
    }
    return %0 : tensor<4x6xf32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.softmax"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops:2 = transform.structured.tile_using_for %0 tile_sizes [2, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

