module {
  func.func @cast_after_an_assertion(%arg0: tensor<?xi32>, %arg1: tensor<?xi32>, %arg2: i1) -> tensor<2xi32> {
    %0 = linalg.add ins(%arg0, %arg0 : tensor<?xi32>, tensor<?xi32>) outs(%arg1 : tensor<?xi32>) -> tensor<?xi32>
    cf.assert %arg2, "needs a pair"
    %cast = tensor.cast %0 : tensor<?xi32> to tensor<2xi32>
    return %cast : tensor<2xi32>
  }
  func.func @expansion_in_a_branch(%arg0: tensor<?xi32>, %arg1: index, %arg2: i1) -> i32 {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = linalg.add ins(%arg0, %arg0 : tensor<?xi32>, tensor<?xi32>) outs(%arg0 : tensor<?xi32>) -> tensor<?xi32>
    %1 = scf.if %arg2 -> (i32) {
      %expanded = tensor.expand_shape %0 [[0, 1]] output_shape [%arg1, 2] : tensor<?xi32> into tensor<?x2xi32>
      %extracted = tensor.extract %expanded[%c0, %c0] : tensor<?x2xi32>
      scf.yield %extracted : i32
    } else {
      scf.yield %c0_i32 : i32
    }
    return %1 : i32
  }
  func.func @size_in_a_branch(%arg0: memref<?xi32>, %arg1: memref<?xindex>, %arg2: index, %arg3: i1) -> index {
    %reshape = memref.reshape %arg0(%arg1) : (memref<?xi32>, memref<?xindex>) -> memref<*xi32>
    %0 = scf.if %arg3 -> (index) {
      %dim = memref.dim %reshape, %arg2 : memref<*xi32>
      scf.yield %dim : index
    } else {
      scf.yield %arg2 : index
    }
    return %0 : index
  }
  func.func @round_trip_of_nothing(%arg0: tensor<?x0xi32>, %arg1: index) -> tensor<?x0xi32> {
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<?x0xi32> into tensor<?xi32>
    %expanded = tensor.expand_shape %collapsed [[0, 1]] output_shape [%arg1, 0] : tensor<?xi32> into tensor<?x0xi32>
    return %expanded : tensor<?x0xi32>
  }
  func.func @unpack_to_the_same_size(%arg0: tensor<?xi32>, %arg1: tensor<?x2xi32>) -> tensor<?xi32> {
    return %arg0 : tensor<?xi32>
  }
}

