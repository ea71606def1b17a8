// RUN: pyopt %s --split-input-file --transform-interpreter --test-transform-dialect-erase-schedule
func.func @product(%a: tensor<2x3xf32>, %b: tensor<3x4xf32>, %out: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %0 = linalg.generic {
    indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } ins(%a, %b : tensor<2x3xf32>, tensor<3x4xf32>) outs(%out : tensor<2x4xf32>) {
  ^bb0(%x: f32, %y: f32, %z: f32):
    %p = arith.mulf %x, %y : f32
    %s = arith.addf %z, %p : f32
    linalg.yield %s : f32
  } -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %0 = transform.structured.specialize %target : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

func.func @sum_of_one(%a: tensor<1x?x1xf32>, %out: tensor<1x?xf32>) -> tensor<1x?xf32> {
  %0 = linalg.generic {
    indexing_maps = [affine_map<(i, j, k) -> (i, j, k)>, affine_map<(i, j, k) -> (i, j)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } ins(%a : tensor<1x?x1xf32>) outs(%out : tensor<1x?xf32>) {
  ^bb0(%x: f32, %z: f32):
    %s = arith.addf %x, %z : f32
    linalg.yield %s : f32
  } -> tensor<1x?xf32>
  return %0 : tensor<1x?xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %target {
      transform.apply_patterns.linalg.fold_unit_extent_dims_via_reshapes
    } : !transform.any_op
    transform.yield
  }
}

// -----

func.func @by_slices(%a: tensor<1x?x1xf32>, %out: tensor<1x?xf32>) -> tensor<1x?xf32> {
  %0 = linalg.generic {
    indexing_maps = [affine_map<(i, j, k) -> (i, j, k)>, affine_map<(i, j, k) -> (i, j)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } ins(%a : tensor<1x?x1xf32>) outs(%out : tensor<1x?xf32>) {
  ^bb0(%x: f32, %z: f32):
    %s = arith.addf %x, %z : f32
    linalg.yield %s : f32
  } -> tensor<1x?xf32>
  return %0 : tensor<1x?xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %target {
      transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices
    } : !transform.any_op
    transform.yield
  }
}

// -----

// EVAL: @whole_tiles() == 12
func.func @whole_tiles() -> index {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c12 = arith.constant 12 : index
  %0 = scf.for %i = %c0 to %c12 step %c4 iter_args(%sum = %c0) -> (index) {
    %n = affine.min affine_map<(i) -> (4, 12 - i)>(%i)
    %next = arith.addi %sum, %n : index
    scf.yield %next : index
  }
  return %0 : index
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %target = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %target {
      transform.apply_patterns.scf.for_loop_canonicalization
    } : !transform.any_op
    transform.yield
  }
}

// -----

// Both operands have one producer, so the handle holds it twice.
func.func @repeated_producer(%x: f32, %t: tensor<4xf32>) -> tensor<4xf32> {
  %filled = linalg.fill ins(%x : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %0 = linalg.add ins(%filled, %filled : tensor<4xf32>, tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %add = transform.structured.match ops{["linalg.add"]} in %root : (!op) -> !op
    %operands = transform.get_operand %add[0, 1] : (!op) -> !transform.any_value
    %producers = transform.get_defining_op %operands : (!transform.any_value) -> !op
    %tile, %loop = transform.structured.tile_using_forall %add tile_sizes [2] : (!op) -> (!op, !op)
    %fused, %same = transform.structured.fuse_into_containing_op %producers into %loop : (!op, !op) -> (!op, !op)
    transform.yield
  }
}
