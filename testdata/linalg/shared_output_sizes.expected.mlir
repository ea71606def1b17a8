module {
  func.func @shared_output(%arg0: tensor<?xindex>) -> tensor<?xindex> {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?xindex>
    %0 = scf.forall (%arg1) in (%dim) shared_outs(%arg2 = %arg0) -> (tensor<?xindex>) {
      %dim_0 = tensor.dim %arg0, %c0 : tensor<?xindex>
      %from_elements = tensor.from_elements %dim_0 : tensor<1xindex>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %from_elements into %arg2[%arg1] [1] [1] : tensor<1xindex> into tensor<?xindex>
      }
    }
    return %0 : tensor<?xindex>
  }
}

