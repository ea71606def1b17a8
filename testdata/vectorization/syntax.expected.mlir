module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match interface{LinalgOp} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.param.constant 4 : i64 -> !transform.param<i64>
    transform.structured.vectorize %0 vector_sizes [2, [8], %1] {vectorize_nd_extract} : !transform.any_op, !transform.param<i64>
    %2 = transform.structured.match interface{LinalgOp} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %2 : !transform.any_op
    %3 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %4 = transform.structured.vectorize_children_and_apply_patterns %3 {vectorize_padding} : (!transform.any_op) -> !transform.any_op
    %5 = transform.structured.hoist_redundant_vector_transfers %4 {verify_non_zero_trip} : (!transform.any_op) -> !transform.any_op
    transform.memref.erase_dead_alloc_and_stores %5 : (!transform.any_op) -> ()
    transform.apply_patterns to %5 {
      transform.apply_patterns.tensor.fold_tensor_subset_ops
      transform.apply_patterns.tensor.fold_tensor_subset_ops_into_vector_transfers
    } : !transform.any_op
    transform.yield 
  }
}

