#map = affine_map<(d0) -> (4, -d0 + 10)>
#map1 = affine_map<(d0)[s0] -> (4, -d0 + s0)>
module {
  func.func @whole_tiles() -> index {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c12 = arith.constant 12 : index
    %0 = scf.for %arg0 = %c0 to %c12 step %c4 iter_args(%arg1 = %c0) -> (index) {
      %1 = arith.addi %arg1, %c4 : index
      scf.yield %1 : index
    }
    return %0 : index
  }
  func.func @ragged_tiles() -> index {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c10 = arith.constant 10 : index
    %0 = scf.for %arg0 = %c0 to %c10 step %c4 iter_args(%arg1 = %c0) -> (index) {
      %1 = affine.min #map(%arg0)
      %2 = arith.addi %arg1, %1 : index
      scf.yield %2 : index
    }
    return %0 : index
  }
  func.func @sizes_from_before(%arg0: tensor<?xf32>) -> tensor<?xf32> {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?xf32>
    %0 = scf.for %arg1 = %c0 to %dim step %c4 iter_args(%arg2 = %arg0) -> (tensor<?xf32>) {
      %dim_0 = tensor.dim %arg0, %c0 : tensor<?xf32>
      %1 = affine.min #map1(%arg1)[%dim_0]
      %extracted_slice = tensor.extract_slice %arg2[%arg1] [%1] [1] : tensor<?xf32> to tensor<?xf32>
      %2 = arith.negf %extracted_slice : tensor<?xf32>
      %inserted_slice = tensor.insert_slice %2 into %arg2[%arg1] [%1] [1] : tensor<?xf32> into tensor<?xf32>
      scf.yield %inserted_slice : tensor<?xf32>
    }
    return %0 : tensor<?xf32>
  }
}

