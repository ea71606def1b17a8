// RUN: pyopt %s --tosa-infer-shapes --tosa-layerwise-constant-fold --tosa-reduce-transposes
func.func @main(%x: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %weights = "tosa.const"() <{values = dense<[[[1.0], [2.0], [4.0]]]> : tensor<1x3x1xf32>}> : () -> tensor<1x3x1xf32>
  %turned = tosa.transpose %weights {perms = array<i32: 0, 2, 1>} : (tensor<1x3x1xf32>) -> tensor<1x1x3xf32>
  %inverse = tosa.reciprocal %turned : (tensor<1x1x3xf32>) -> tensor<1x1x3xf32>
  %0 = tosa.transpose %x {perms = array<i32: 0, 2, 1>} : (tensor<2x3x4xf32>) -> tensor<?x?x?xf32>
  %1 = tosa.add %0, %inverse : (tensor<?x?x?xf32>, tensor<1x1x3xf32>) -> tensor<?x?x?xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1>} : (tensor<?x?x?xf32>) -> tensor<2x3x4xf32>
  return %2 : tensor<2x3x4xf32>
}
