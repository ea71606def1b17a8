// RUN: pyopt %s --canonicalize --linalg-fuse-elementwise-ops
// The assertion may end the run before the cast, so the sum does not take the cast's size.
func.func @cast_after_an_assertion(%x: tensor<?xi32>, %y: tensor<?xi32>, %fits: i1) -> tensor<2xi32> {
  %sum = linalg.add ins(%x, %x : tensor<?xi32>, tensor<?xi32>) outs(%y : tensor<?xi32>) -> tensor<?xi32>
  cf.assert %fits, "needs a pair"
  %pair = tensor.cast %sum : tensor<?xi32> to tensor<2xi32>
  return %pair : tensor<2xi32>
}

// EVAL: @expansion_in_a_branch([1, 2, 3], 1, false) == 0
func.func @expansion_in_a_branch(%x: tensor<?xi32>, %n: index, %is_even: i1) -> i32 {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %sum = linalg.add ins(%x, %x : tensor<?xi32>, tensor<?xi32>) outs(%x : tensor<?xi32>) -> tensor<?xi32>
  %0 = scf.if %is_even -> i32 {
    %pairs = tensor.expand_shape %sum [[0, 1]] output_shape [%n, 2] : tensor<?xi32> into tensor<?x2xi32>
    %first = tensor.extract %pairs[%c0, %c0] : tensor<?x2xi32>
    scf.yield %first : i32
  } else {
    scf.yield %zero : i32
  }
  return %0 : i32
}

// The dimension may exist only if the branch is taken, so its size is not loaded beside the reshape.
func.func @size_in_a_branch(%x: memref<?xi32>, %sizes: memref<?xindex>, %dim: index, %exists: i1) -> index {
  %view = memref.reshape %x(%sizes) : (memref<?xi32>, memref<?xindex>) -> memref<*xi32>
  %0 = scf.if %exists -> index {
    %size = memref.dim %view, %dim : memref<*xi32>
    scf.yield %size : index
  } else {
    scf.yield %dim : index
  }
  return %0 : index
}

// With no elements, their number says nothing of the dynamic size.
func.func @round_trip_of_nothing(%x: tensor<?x0xi32>, %n: index) -> tensor<?x0xi32> {
  %flat = tensor.collapse_shape %x [[0, 1]] : tensor<?x0xi32> into tensor<?xi32>
  %0 = tensor.expand_shape %flat [[0, 1]] output_shape [%n, 0] : tensor<?xi32> into tensor<?x0xi32>
  return %0 : tensor<?x0xi32>
}

// This destination is known to be as long as what was packed.
// EVAL: @unpack_to_the_same_size([1, 2], [[0, 0]]) == [1, 2]
func.func @unpack_to_the_same_size(%x: tensor<?xi32>, %tiles: tensor<?x2xi32>) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %size = tensor.dim %x, %c0 : tensor<?xi32>
  %empty = tensor.empty(%size) : tensor<?xi32>
  %packed = linalg.pack %x inner_dims_pos = [0] inner_tiles = [2] into %tiles : tensor<?xi32> -> tensor<?x2xi32>
  %0 = linalg.unpack %packed inner_dims_pos = [0] inner_tiles = [2] into %empty : tensor<?x2xi32> -> tensor<?xi32>
  return %0 : tensor<?xi32>
}
