// RUN: pyopt %s --split-input-file --transform-interpreter --canonicalize --cse

// The last thread has nothing to do.
!op = !transform.any_op
func.func @threads(%a: tensor<5x4xi32>, %b: tensor<4x6xi32>, %c: tensor<5x6xi32>) -> tensor<5x6xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<5x4xi32>, tensor<4x6xi32>) outs(%c : tensor<5x6xi32>) -> tensor<5x6xi32>
  return %r : tensor<5x6xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %1:2 = transform.structured.tile_using_forall %0 num_threads [4, 2] : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

// Tile sizes give a loop that counts tiles.
!op = !transform.any_op
func.func @sizes(%a: tensor<?x4xi32>, %b: tensor<4x6xi32>, %c: tensor<?x6xi32>) -> tensor<?x6xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<?x4xi32>, tensor<4x6xi32>) outs(%c : tensor<?x6xi32>) -> tensor<?x6xi32>
  return %r : tensor<?x6xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %1:2 = transform.structured.tile_using_forall %0 tile_sizes [2, 4] : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

// Threads would race for a sum, so one takes all of it.
!op = !transform.any_op
func.func @race(%a: tensor<4x4xi32>, %b: tensor<4x6xi32>, %c: tensor<4x6xi32>) -> tensor<4x6xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<4x4xi32>, tensor<4x6xi32>) outs(%c : tensor<4x6xi32>) -> tensor<4x6xi32>
  return %r : tensor<4x6xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %1:2 = transform.structured.tile_using_forall %0 num_threads [2, 0, 2] : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

// A thread without rows would take a window past the end of the image.
!op = !transform.any_op
func.func @idle_window(%a: tensor<7x4xi32>, %b: tensor<3x2xi32>, %c: tensor<5x3xi32>) -> tensor<5x3xi32> {
  %r = linalg.conv_2d ins(%a, %b : tensor<7x4xi32>, tensor<3x2xi32>) outs(%c : tensor<5x3xi32>) -> tensor<5x3xi32>
  return %r : tensor<5x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.conv_2d"]} in %root : (!op) -> !op
    %1:2 = transform.structured.tile_using_forall %0 num_threads [4] : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

// An index counts from the start of the whole reduction.
!op = !transform.any_op
func.func @partial_sums(%a: tensor<3x7xi32>, %o: tensor<3xi32>) -> tensor<3xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>],
                       iterator_types = ["parallel", "reduction"]} ins(%a : tensor<3x7xi32>) outs(%o : tensor<3xi32>) {
  ^bb0(%x: i32, %total: i32):
    %j = linalg.index 1 : index
    %at = arith.index_cast %j : index to i32
    %term = arith.muli %x, %at : i32
    %new = arith.addi %term, %total : i32
    linalg.yield %new : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %root : (!op) -> !op
    %1:4 = transform.structured.tile_reduction_using_for %0 by tile_sizes = [0, 4] : (!op) -> (!op, !op, !op, !op)
    transform.yield
  }
}

// -----

// A static loop is split in two.
!op = !transform.any_op
func.func @split(%a: tensor<5x4xi32>, %b: tensor<4x6xi32>, %c: tensor<5x6xi32>) -> tensor<5x6xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<5x4xi32>, tensor<4x6xi32>) outs(%c : tensor<5x6xi32>) -> tensor<5x6xi32>
  return %r : tensor<5x6xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %1 = transform.structured.split %0 after 3 {dimension = 0} : !op
    transform.yield
  }
}

// -----

// Either part of a dynamic loop may be empty.
!op = !transform.any_op
func.func @split_dynamic(%a: tensor<3x?xi32>, %o: tensor<3xi32>) -> tensor<3xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>],
                       iterator_types = ["parallel", "reduction"]} ins(%a : tensor<3x?xi32>) outs(%o : tensor<3xi32>) {
  ^bb0(%x: i32, %total: i32):
    %new = arith.maxsi %x, %total : i32
    linalg.yield %new : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %root : (!op) -> !op
    %1 = transform.structured.split %0 after 3 {dimension = 1} : !op
    transform.yield
  }
}

// -----

// A tile may lie wholly in the padding.
!op = !transform.any_op
func.func @pad(%a: tensor<4x3xi32>, %v: i32) -> tensor<9x4xi32> {
  %r = tensor.pad %a low[3, 0] high[2, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : i32
  } : tensor<4x3xi32> to tensor<9x4xi32>
  return %r : tensor<9x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["tensor.pad"]} in %root : (!op) -> !op
    %1:3 = transform.structured.tile_using_for %0 tile_sizes [2, 3] : (!op) -> (!op, !op, !op)
    transform.yield
  }
}

// -----

// Padding that depends on its place keeps it.
!op = !transform.any_op
func.func @pad_by_place(%a: tensor<4x3xi32>) -> tensor<9x4xi32> {
  %r = tensor.pad %a low[3, 0] high[2, 1] {
  ^bb0(%i: index, %j: index):
    %v = arith.index_cast %i : index to i32
    tensor.yield %v : i32
  } : tensor<4x3xi32> to tensor<9x4xi32>
  return %r : tensor<9x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["tensor.pad"]} in %root : (!op) -> !op
    %1:2 = transform.structured.tile_using_for %0 tile_sizes [2] : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

// The loops of a pack count inner tiles.
!op = !transform.any_op
func.func @pack(%a: tensor<7x5xi32>, %p: tensor<3x2x4x2xi32>, %v: i32) -> tensor<3x2x4x2xi32> {
  %r = linalg.pack %a padding_value(%v : i32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %p
    : tensor<7x5xi32> -> tensor<3x2x4x2xi32>
  return %r : tensor<3x2x4x2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.pack"]} in %root : (!op) -> !op
    %1:3 = transform.structured.tile_using_for %0 tile_sizes [2, 1] : (!op) -> (!op, !op, !op)
    transform.yield
  }
}

// -----

// Tiles of 3 rows begin inside inner tiles of 4.
!op = !transform.any_op
func.func @unpack(%a: tensor<7x5xi32>, %p: tensor<3x2x4x2xi32>) -> tensor<7x5xi32> {
  %r = linalg.unpack %p outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %a
    : tensor<3x2x4x2xi32> -> tensor<7x5xi32>
  return %r : tensor<7x5xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.unpack"]} in %root : (!op) -> !op
    %1:3 = transform.structured.tile_using_for %0 tile_sizes [3, 2] : (!op) -> (!op, !op, !op)
    transform.yield
  }
}

// -----

// No slice runs backwards, so the body looks the elements up.
!op = !transform.any_op
func.func @reversed(%a: tensor<7xi32>) -> tensor<7xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (6 - i)>, affine_map<(i) -> (i)>],
                       iterator_types = ["parallel"]} ins(%a : tensor<7xi32>) outs(%a : tensor<7xi32>) {
  ^bb0(%x: i32, %old: i32):
    linalg.yield %x : i32
  } -> tensor<7xi32>
  return %r : tensor<7xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %root : (!op) -> !op
    %1:2 = transform.structured.tile_using_for %0 tile_sizes [3] : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

// Each tile keeps whole rows.
!op = !transform.any_op
func.func @softmax(%a: tensor<4x6xf32>) -> tensor<4x6xf32> {
  %r = linalg.softmax dimension(1) ins(%a : tensor<4x6xf32>) outs(%a : tensor<4x6xf32>) -> tensor<4x6xf32>
  return %r : tensor<4x6xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.softmax"]} in %root : (!op) -> !op
    %1:3 = transform.structured.tile_using_for %0 tile_sizes [2, 3] : (!op) -> (!op, !op, !op)
    transform.yield
  }
}
