// RUN: pyopt %s --transform-interpreter --test-transform-dialect-erase-schedule
// Packs, pads and insertions move a box of elements through a vector.
// EVAL: @insert_masked([1, 2, 3], [9, 9, 9, 9, 9, 9]) == [9, 1, 2, 3, 9, 9]
// EVAL: @insert_column([1, 2], [[0, 0], [0, 0]]) == [[0, 1], [0, 2]]

func.func @pack(%a: tensor<3x4xi32>, %out: tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32> {
  %seven = arith.constant 7 : i32
  %0 = linalg.pack %a padding_value(%seven : i32) outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [2, 2]
      into %out {whole} : tensor<3x4xi32> -> tensor<2x2x2x2xi32>
  return %0 : tensor<2x2x2x2xi32>
}

// A vector that is asked to be larger than a tile holds just the tile.
func.func @unpack(%a: tensor<2x3xi32>, %out: tensor<5xi32>) -> tensor<5xi32> {
  %0 = linalg.unpack %a inner_dims_pos = [0] inner_tiles = [3] into %out {square} : tensor<2x3xi32> -> tensor<5xi32>
  return %0 : tensor<5xi32>
}

func.func @pad(%a: tensor<2x3xi32>, %n: index) -> tensor<?x4xi32> {
  %high = affine.apply affine_map<(n) -> (n mod 3)>(%n)
  %0 = tensor.pad %a low[0, 0] high[%high, 1] {
  ^bb0(%i: index, %j: index):
    %seven = arith.constant 7 : i32
    tensor.yield %seven : i32
  } {square} : tensor<2x3xi32> to tensor<?x4xi32>
  return %0 : tensor<?x4xi32>
}

// The spare lane must not overwrite what follows the slice.
func.func @insert_masked(%a: tensor<3xi32>, %out: tensor<6xi32>) -> tensor<6xi32> {
  %0 = tensor.insert_slice %a into %out[1] [3] [1] {row} : tensor<3xi32> into tensor<6xi32>
  return %0 : tensor<6xi32>
}

func.func @insert_column(%a: tensor<2xi32>, %out: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %0 = tensor.insert_slice %a into %out[0, 1] [2, 1] [1, 1] {whole} : tensor<2xi32> into tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {whole} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %0 : !transform.any_op
    %1 = transform.structured.match attributes {square} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %1 vector_sizes [4, 4] : !transform.any_op
    %2 = transform.structured.match attributes {row} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %2 vector_sizes [4] : !transform.any_op
    transform.yield
  }
}
