// Tiling keeps a read that wraps around, or refuses.
// MAY-REFUSE: no tile of the loop reads one window
// PASSES: --transform-interpreter --test-transform-dialect-erase-schedule
func.func @f(%x: tensor<3xi32>) -> tensor<6xi32> {
  %e = tensor.empty() : tensor<6xi32>
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i mod 3)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%x : tensor<3xi32>) outs(%e : tensor<6xi32>) {
  ^bb0(%a: i32, %b: i32):
    linalg.yield %a : i32
  } -> tensor<6xi32>
  return %r : tensor<6xi32>
}
func.func @main() -> (tensor<6xi32>) {
  %a0 = arith.constant dense<[10, 11, 12]> : tensor<3xi32>
  %r0 = call @f(%a0) : (tensor<3xi32>) -> (tensor<6xi32>)
  return %r0 : tensor<6xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %g = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:2 = transform.structured.tile_using_for %g tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
