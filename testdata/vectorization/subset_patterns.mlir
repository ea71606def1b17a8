// RUN: pyopt %s --transform-interpreter --test-transform-dialect-erase-schedule
// The same patterns from a script, where they also see through vector.mask.

func.func @masked_read(%a: tensor<8xi32>) -> vector<4xi32> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %mask = vector.constant_mask [3] : vector<4xi1>
  %part = tensor.extract_slice %a[5] [3] [1] : tensor<8xi32> to tensor<3xi32>
  %0 = vector.mask %mask {
    vector.transfer_read %part[%c0], %zero {in_bounds = [true]} : tensor<3xi32>, vector<4xi32>
  } : vector<4xi1> -> vector<4xi32>
  return %0 : vector<4xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.fold_tensor_subset_ops_into_vector_transfers
      transform.apply_patterns.tensor.fold_tensor_subset_ops
    } : !transform.any_op
    transform.yield
  }
}
