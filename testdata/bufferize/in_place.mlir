// RUN: pyopt %s --one-shot-bufferize="bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map"
// EVAL: @read_later([1, 2], 9) == [10, 4]
#same = affine_map<(i, j) -> (i, j)>
#transposed = affine_map<(i, j) -> (j, i)>

func.func @read_earlier(%t: tensor<2xi32>) -> tensor<2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %old = tensor.extract %t[%c0] : tensor<2xi32>
  %new = tensor.insert %old into %t[%c1] : tensor<2xi32>
  return %new : tensor<2xi32>
}

func.func @read_later(%t: tensor<2xi32>, %x: i32) -> tensor<2xi32> {
  %c0 = arith.constant 0 : index
  %new = tensor.insert %x into %t[%c0] : tensor<2xi32>
  %sum = linalg.add ins(%t, %new : tensor<2xi32>, tensor<2xi32>) outs(%new : tensor<2xi32>) -> tensor<2xi32>
  return %sum : tensor<2xi32>
}

// The old contents are not needed, so there is a new buffer but no copy.
func.func @overwritten(%t: tensor<?xi32>, %x: i32) -> (tensor<?xi32>, tensor<?xi32>) {
  %new = linalg.fill ins(%x : i32) outs(%t : tensor<?xi32>) -> tensor<?xi32>
  return %t, %new : tensor<?xi32>, tensor<?xi32>
}

func.func @transposed_into_itself(%t: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %r = linalg.generic {indexing_maps = [#transposed, #same], iterator_types = ["parallel", "parallel"]}
      ins(%t : tensor<2x2xi32>) outs(%t : tensor<2x2xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

func.func @slice_goes_back(%t: tensor<8xi32>, %x: i32) -> tensor<8xi32> {
  %part = tensor.extract_slice %t[2] [4] [1] : tensor<8xi32> to tensor<4xi32>
  %filled = linalg.fill ins(%x : i32) outs(%part : tensor<4xi32>) -> tensor<4xi32>
  %r = tensor.insert_slice %filled into %t[2] [4] [1] : tensor<4xi32> into tensor<8xi32>
  return %r : tensor<8xi32>
}

func.func @slice_moves(%t: tensor<8xi32>) -> tensor<8xi32> {
  %part = tensor.extract_slice %t[2] [4] [1] : tensor<8xi32> to tensor<4xi32>
  %r = tensor.insert_slice %part into %t[3] [4] [1] : tensor<4xi32> into tensor<8xi32>
  return %r : tensor<8xi32>
}

func.func @read_only(%t: tensor<2xi32> {bufferization.writable = false}, %x: i32, %c: i1) -> tensor<2xi32> {
  %c0 = arith.constant 0 : index
  %weights = arith.constant dense<[1, 2]> : tensor<2xi32>
  %either = arith.select %c, %t, %weights : tensor<2xi32>
  %r = tensor.insert %x into %either[%c0] : tensor<2xi32>
  return %r : tensor<2xi32>
}

func.func @materialized(%t: tensor<2xi32>, %dest: tensor<2xi32>) -> tensor<2xi32> {
  %r = bufferization.materialize_in_destination %t in %dest : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
