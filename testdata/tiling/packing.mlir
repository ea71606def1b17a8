// RUN: pyopt %s --split-input-file --transform-interpreter --canonicalize --cse

// Zeros pad a sum of products. The right operand is then transposed.
!op = !transform.any_op
func.func @matmul(%a: tensor<5x6xi32>, %b: tensor<6x4xi32>, %c: tensor<5x4xi32>) -> tensor<5x4xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<5x6xi32>, tensor<6x4xi32>) outs(%c : tensor<5x4xi32>) -> tensor<5x4xi32>
  return %r : tensor<5x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %1 = transform.structured.pack %0 packed_sizes = [2, 4, 4] : (!op) -> !op
    %2 = transform.structured.match ops{["linalg.pack"]} in %root : (!op) -> !op
    %3:3 = transform.split_handle %2 : (!op) -> (!op, !op, !op)
    %4:3 = transform.structured.pack_transpose %3#1 with_compute_op(%1) outer_perm = [1, 0] inner_perm = [1, 0]
      : (!op, !op) -> (!op, !op, !op)
    transform.yield
  }
}

// -----

// The result is stored transposed.
!op = !transform.any_op
func.func @result(%a: tensor<4x6xi32>, %b: tensor<6x4xi32>, %c: tensor<4x4xi32>) -> tensor<4x4xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<4x6xi32>, tensor<6x4xi32>) outs(%c : tensor<4x4xi32>) -> tensor<4x4xi32>
  return %r : tensor<4x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %1 = transform.structured.pack %0 packed_sizes = [2, 4, 0] : (!op) -> !op
    %2 = transform.structured.match ops{["linalg.unpack"]} in %root : (!op) -> !op
    %3:3 = transform.structured.pack_transpose %2 with_compute_op(%1) inner_perm = [1, 0]
      : (!op, !op) -> (!op, !op, !op)
    transform.yield
  }
}

// -----

// A maximum is padded with the least number.
!op = !transform.any_op
func.func @maximum(%a: tensor<3x7xi32>, %o: tensor<3xi32>) -> tensor<3xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>],
                       iterator_types = ["parallel", "reduction"]} ins(%a : tensor<3x7xi32>) outs(%o : tensor<3xi32>) {
  ^bb0(%x: i32, %total: i32):
    %new = arith.maxsi %x, %total : i32
    linalg.yield %new : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %root : (!op) -> !op
    %1 = transform.structured.pack %0 packed_sizes = [0, 4] : (!op) -> !op
    transform.yield
  }
}

// -----

// No padding is harmless here, so the body skips it.
!op = !transform.any_op
func.func @guarded(%a: tensor<3x7xi32>, %o: tensor<3xi32>) -> tensor<3xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>],
                       iterator_types = ["parallel", "reduction"]} ins(%a : tensor<3x7xi32>) outs(%o : tensor<3xi32>) {
  ^bb0(%x: i32, %total: i32):
    %j = linalg.index 1 : index
    %at = arith.index_cast %j : index to i32
    %term = arith.muli %x, %at : i32
    %new = arith.maxsi %term, %total : i32
    linalg.yield %new : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %root : (!op) -> !op
    %1 = transform.structured.pack %0 packed_sizes = [0, 4] : (!op) -> !op
    transform.yield
  }
}

// -----

// A pad, an expansion and a transpose.
!op = !transform.any_op
func.func @lower_pack(%a: tensor<7x5xi32>, %p: tensor<3x2x4x2xi32>, %v: i32) -> tensor<3x2x4x2xi32> {
  %r = linalg.pack %a padding_value(%v : i32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %p
    : tensor<7x5xi32> -> tensor<3x2x4x2xi32>
  return %r : tensor<3x2x4x2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.pack"]} in %root : (!op) -> !transform.op<"linalg.pack">
    %1:3 = transform.structured.lower_pack %0 : (!transform.op<"linalg.pack">)
      -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
    transform.yield
  }
}

// -----

// A transpose, a collapse, a slice and a copy.
!op = !transform.any_op
func.func @lower_unpack(%a: tensor<7x5xi32>, %p: tensor<3x2x4x2xi32>) -> tensor<7x5xi32> {
  %r = linalg.unpack %p outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %a
    : tensor<3x2x4x2xi32> -> tensor<7x5xi32>
  return %r : tensor<7x5xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.unpack"]} in %root : (!op) -> !transform.op<"linalg.unpack">
    %1:4 = transform.structured.lower_unpack %0 : (!transform.op<"linalg.unpack">)
      -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">,
          !transform.op<"tensor.extract_slice">)
    transform.yield
  }
}

// -----

// One tile is only a slice.
!op = !transform.any_op
func.func @unpad(%p: tensor<1x1x4x8xi32>, %a: tensor<3x5xi32>) -> tensor<3x5xi32> {
  %r = linalg.unpack %p inner_dims_pos = [0, 1] inner_tiles = [4, 8] into %a : tensor<1x1x4x8xi32> -> tensor<3x5xi32>
  return %r : tensor<3x5xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.unpack"]} in %root : (!op) -> !transform.op<"linalg.unpack">
    %1:4 = transform.structured.lower_unpack %0 : (!transform.op<"linalg.unpack">)
      -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">,
          !transform.op<"tensor.extract_slice">)
    transform.yield
  }
}

// -----

// A script that names no padding value gets the one that changes nothing.
!op = !transform.any_op
func.func @padded_maximum(%a: tensor<3x7xi32>, %o: tensor<3xi32>) -> tensor<3xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>],
                       iterator_types = ["parallel", "reduction"]} ins(%a : tensor<3x7xi32>) outs(%o : tensor<3xi32>) {
  ^bb0(%x: i32, %total: i32):
    %new = arith.maxsi %x, %total : i32
    linalg.yield %new : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %root : (!op) -> !op
    %1:3 = transform.structured.pad %0 pad_to_multiple_of [4] {padding_dimensions = [1], copy_back_op = "none"}
      : (!op) -> (!op, !op, !op)
    transform.yield
  }
}
