// RUN: pyopt %s --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @last(%m: memref<8xi32>) -> i32 {
    %c1 = arith.constant 1 : index
    %end = memref.subview %m[6] [2] [1] : memref<8xi32> to memref<2xi32, strided<[1], offset: 6>>
    %x = memref.load %end[%c1] : memref<2xi32, strided<[1], offset: 6>>
    return %x : i32
  }

  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.memref.fold_memref_alias_ops
    } : !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.memref.expand_ops
      transform.apply_patterns.memref.expand_strided_metadata
    } : !transform.any_op
    transform.yield
  }
}
