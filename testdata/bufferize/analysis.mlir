// RUN: pyopt %s --one-shot-bufferize="bufferize-function-boundaries test-analysis-only print-conflicts dump-alias-sets"
func.func @f(%t: tensor<2xi32>, %u: tensor<2xi32>, %x: i32, %i: index) -> (tensor<2xi32>, tensor<2xi32>, i32) {
  %copied = tensor.insert %x into %t[%i] : tensor<2xi32>
  %old = tensor.extract %t[%i] : tensor<2xi32>
  %kept = tensor.insert %x into %u[%i] : tensor<2xi32>
  %weights = arith.constant dense<1> : tensor<2xi32>
  %unused = tensor.insert %x into %weights[%i] : tensor<2xi32>
  return %copied, %kept, %old : tensor<2xi32>, tensor<2xi32>, i32
}
// NO-RESULTS: nothing but attributes changes
