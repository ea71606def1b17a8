module attributes {transform.with_named_sequence} {
  func.func @last(%arg0: memref<8xi32>) -> i32 {
    %c7 = arith.constant 7 : index
    %0 = memref.load %arg0[%c7] : memref<8xi32>
    return %0 : i32
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.memref.fold_memref_alias_ops
    } : !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.memref.expand_ops
      transform.apply_patterns.memref.expand_strided_metadata
    } : !transform.any_op
    transform.yield 
  }
}

