// RUN: pyopt %s --resolve-ranked-shaped-type-result-dims
func.func @shared_output(%t: tensor<?xindex>) -> tensor<?xindex> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %t, %c0 : tensor<?xindex>
  %0 = scf.forall (%i) in (%n) shared_outs(%out = %t) -> (tensor<?xindex>) {
    %size = tensor.dim %out, %c0 : tensor<?xindex>
    %part = tensor.from_elements %size : tensor<1xindex>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %out[%i] [1] [1] : tensor<1xindex> into tensor<?xindex>
    }
  }
  return %0 : tensor<?xindex>
}
