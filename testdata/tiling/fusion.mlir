// RUN: pyopt %s --split-input-file --transform-interpreter --canonicalize --cse

// The fill runs once for each tile, outside the loop over the sum.
!op = !transform.any_op
func.func @fill_once(%a: tensor<4x6xi32>, %b: tensor<6x4xi32>, %c: tensor<4x4xi32>) -> tensor<4x4xi32> {
  %three = arith.constant 3 : i32
  %filled = linalg.fill ins(%three : i32) outs(%c : tensor<4x4xi32>) -> tensor<4x4xi32>
  %r = linalg.matmul ins(%a, %b : tensor<4x6xi32>, tensor<6x4xi32>) outs(%filled : tensor<4x4xi32>) -> tensor<4x4xi32>
  return %r : tensor<4x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %1:3 = transform.structured.fuse %0 tile_sizes [2, 0, 3] : (!op) -> (!op, !op, !op)
    transform.yield
  }
}

// -----

// With the sum outermost, the fill stays before the loops.
!op = !transform.any_op
func.func @sum_outermost(%a: tensor<4x6xi32>, %b: tensor<6x4xi32>, %c: tensor<4x4xi32>) -> tensor<4x4xi32> {
  %three = arith.constant 3 : i32
  %filled = linalg.fill ins(%three : i32) outs(%c : tensor<4x4xi32>) -> tensor<4x4xi32>
  %r = linalg.matmul ins(%a, %b : tensor<4x6xi32>, tensor<6x4xi32>) outs(%filled : tensor<4x4xi32>) -> tensor<4x4xi32>
  return %r : tensor<4x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %1:3 = transform.structured.fuse %0 interchange [2, 0, 1] tile_sizes [2, 0, 3] : (!op) -> (!op, !op, !op)
    transform.yield
  }
}

// -----

// A chain in one scf.forall.
!op = !transform.any_op
func.func @chain(%a: tensor<5x6xi32>, %b: tensor<6x4xi32>, %c: tensor<5x4xi32>) -> tensor<5x4xi32> {
  %three = arith.constant 3 : i32
  %filled = linalg.fill ins(%three : i32) outs(%c : tensor<5x4xi32>) -> tensor<5x4xi32>
  %m = linalg.matmul ins(%a, %b : tensor<5x6xi32>, tensor<6x4xi32>) outs(%filled : tensor<5x4xi32>) -> tensor<5x4xi32>
  %r = linalg.add ins(%m, %m : tensor<5x4xi32>, tensor<5x4xi32>) outs(%c : tensor<5x4xi32>) -> tensor<5x4xi32>
  return %r : tensor<5x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.add"]} in %root : (!op) -> !op
    %1:2 = transform.structured.fuse %0 tile_sizes [2, 2] {use_forall} : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

// A pad as the producer.
!op = !transform.any_op
func.func @pad(%a: tensor<4x3xi32>, %v: i32) -> tensor<9x4xi32> {
  %p = tensor.pad %a low[3, 0] high[2, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : i32
  } : tensor<4x3xi32> to tensor<9x4xi32>
  %e = tensor.empty() : tensor<9x4xi32>
  %r = linalg.copy ins(%p : tensor<9x4xi32>) outs(%e : tensor<9x4xi32>) -> tensor<9x4xi32>
  return %r : tensor<9x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.copy"]} in %root : (!op) -> !op
    %1:3 = transform.structured.fuse %0 tile_sizes [3, 2] : (!op) -> (!op, !op, !op)
    transform.yield
  }
}

// -----

// An unpack as the producer.
!op = !transform.any_op
func.func @unpack(%a: tensor<7x5xi32>, %p: tensor<3x2x4x2xi32>) -> tensor<7x5xi32> {
  %u = linalg.unpack %p outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %a
    : tensor<3x2x4x2xi32> -> tensor<7x5xi32>
  %r = linalg.copy ins(%u : tensor<7x5xi32>) outs(%a : tensor<7x5xi32>) -> tensor<7x5xi32>
  return %r : tensor<7x5xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.copy"]} in %root : (!op) -> !op
    %1:3 = transform.structured.fuse %0 tile_sizes [4, 2] : (!op) -> (!op, !op, !op)
    transform.yield
  }
}

// -----

// The clean-up looks through a slice and a cast.
!op = !transform.any_op
func.func @through_slice(%a: tensor<8x6xi32>) -> tensor<4x5xi32> {
  %s = linalg.mul ins(%a, %a : tensor<8x6xi32>, tensor<8x6xi32>) outs(%a : tensor<8x6xi32>) -> tensor<8x6xi32>
  %cast = tensor.cast %s : tensor<8x6xi32> to tensor<?x6xi32>
  %part = tensor.extract_slice %cast[1, 1] [4, 5] [1, 1] : tensor<?x6xi32> to tensor<4x5xi32>
  %e = tensor.empty() : tensor<4x5xi32>
  %r = linalg.copy ins(%part : tensor<4x5xi32>) outs(%e : tensor<4x5xi32>) -> tensor<4x5xi32>
  return %r : tensor<4x5xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.copy"]} in %root : (!op) -> !op
    %1:2 = transform.structured.fuse %0 tile_sizes [2] {apply_cleanup} : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

// It looks through an expansion if each tile is contiguous.
!op = !transform.any_op
func.func @through_expansion(%a: tensor<60xi32>) -> tensor<2x3x10xi32> {
  %s = linalg.mul ins(%a, %a : tensor<60xi32>, tensor<60xi32>) outs(%a : tensor<60xi32>) -> tensor<60xi32>
  %x = tensor.expand_shape %s [[0, 1, 2]] output_shape [2, 3, 10] : tensor<60xi32> into tensor<2x3x10xi32>
  %e = tensor.empty() : tensor<2x3x10xi32>
  %r = linalg.copy ins(%x : tensor<2x3x10xi32>) outs(%e : tensor<2x3x10xi32>) -> tensor<2x3x10xi32>
  return %r : tensor<2x3x10xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.copy"]} in %root : (!op) -> !op
    %1:4 = transform.structured.fuse %0 tile_sizes [1, 1, 5] {apply_cleanup} : (!op) -> (!op, !op, !op, !op)
    transform.yield
  }
}

// -----

// It looks through a collapse if each tile is a box.
!op = !transform.any_op
func.func @through_collapse(%a: tensor<1x8x3x2xi32>) -> tensor<8x6xi32> {
  %s = linalg.mul ins(%a, %a : tensor<1x8x3x2xi32>, tensor<1x8x3x2xi32>) outs(%a : tensor<1x8x3x2xi32>) -> tensor<1x8x3x2xi32>
  %x = tensor.collapse_shape %s [[0, 1], [2, 3]] : tensor<1x8x3x2xi32> into tensor<8x6xi32>
  %e = tensor.empty() : tensor<8x6xi32>
  %r = linalg.copy ins(%x : tensor<8x6xi32>) outs(%e : tensor<8x6xi32>) -> tensor<8x6xi32>
  return %r : tensor<8x6xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.copy"]} in %root : (!op) -> !op
    %1:2 = transform.structured.fuse %0 tile_sizes [2] {apply_cleanup} : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

// The threads share out all of the result, so the fill moves in.
!op = !transform.any_op
func.func @shared_output(%a: tensor<5x6xi32>, %b: tensor<6x4xi32>, %c: tensor<5x4xi32>) -> tensor<5x4xi32> {
  %three = arith.constant 3 : i32
  %filled = linalg.fill ins(%three : i32) outs(%c : tensor<5x4xi32>) -> tensor<5x4xi32>
  %r = linalg.matmul ins(%a, %b : tensor<5x6xi32>, tensor<6x4xi32>) outs(%filled : tensor<5x4xi32>) -> tensor<5x4xi32>
  return %r : tensor<5x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %1 = transform.structured.match ops{["linalg.fill"]} in %root : (!op) -> !op
    %2:2 = transform.structured.tile_using_forall %0 tile_sizes [2, 2] : (!op) -> (!op, !op)
    %3:2 = transform.structured.fuse_into_containing_op %1 into %2#1 : (!op, !op) -> (!op, !op)
    transform.yield
  }
}

// -----

// The threads write four of six elements, so the loop must still start from the fill.
!op = !transform.any_op
func.func @partly_written(%a: tensor<6xi32>, %v: i32) -> tensor<6xi32> {
  %filled = linalg.fill ins(%v : i32) outs(%a : tensor<6xi32>) -> tensor<6xi32>
  %r = scf.forall (%i) = (0) to (4) step (2) shared_outs(%out = %filled) -> tensor<6xi32> {
    %part = tensor.extract_slice %out[%i] [2] [1] : tensor<6xi32> to tensor<2xi32>
    %twice = linalg.add ins(%part, %part : tensor<2xi32>, tensor<2xi32>) outs(%part : tensor<2xi32>) -> tensor<2xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %twice into %out[%i] [2] [1] : tensor<2xi32> into tensor<6xi32>
    }
  }
  return %r : tensor<6xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.fill"]} in %root : (!op) -> !op
    %1 = transform.structured.match ops{["scf.forall"]} in %root : (!op) -> !op
    %2:2 = transform.structured.fuse_into_containing_op %0 into %1 : (!op, !op) -> (!op, !op)
    transform.yield
  }
}

// -----

// A later use of the producer takes a new result of the loop.
!op = !transform.any_op
func.func @later_use(%a: tensor<6xi32>, %b: tensor<6xi32>) -> (tensor<6xi32>, tensor<6xi32>) {
  %g = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : tensor<6xi32>) {
  ^bb0(%x: i32):
    %square = arith.muli %x, %x : i32
    linalg.yield %square : i32
  } -> tensor<6xi32>
  %r = linalg.copy ins(%g : tensor<6xi32>) outs(%b : tensor<6xi32>) -> tensor<6xi32>
  return %r, %g : tensor<6xi32>, tensor<6xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.copy"]} in %root : (!op) -> !op
    %1 = transform.structured.match ops{["linalg.generic"]} in %root : (!op) -> !op
    %2:2 = transform.structured.tile_using_forall %0 num_threads [4] : (!op) -> (!op, !op)
    %3:2 = transform.structured.fuse_into_containing_op %1 into %2#1 : (!op, !op) -> (!op, !op)
    transform.yield
  }
}
