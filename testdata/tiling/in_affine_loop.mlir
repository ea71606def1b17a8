// RUN: pyopt %s --transform-interpreter --test-transform-dialect-erase-schedule --cse

// The number of threads is a dimension of an affine loop, which no affine map may divide by.
!op = !transform.any_op
func.func @f(%a: tensor<5x2xi32>, %b: tensor<2x2xi32>, %c: tensor<5x2xi32>) -> tensor<5x2xi32> {
  %r = affine.for %i = 1 to 3 iter_args(%x = %c) -> tensor<5x2xi32> {
    %n = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    %m = linalg.matmul ins(%a, %b : tensor<5x2xi32>, tensor<2x2xi32>) outs(%x : tensor<5x2xi32>) -> tensor<5x2xi32>
    affine.yield %m : tensor<5x2xi32>
  }
  return %r : tensor<5x2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %n = transform.structured.match ops{["affine.apply"]} in %root : (!op) -> !op
    %1:2 = transform.structured.tile_using_forall %0 num_threads [%n] : (!op, !op) -> (!op, !op)
    transform.yield
  }
}
