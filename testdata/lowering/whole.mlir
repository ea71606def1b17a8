// RUN: pyopt %s --lower-to-llvm
// NO-RESULTS: tests/conversions/test_lower_to_llvm.py runs what this pipeline makes
func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %y = tosa.abs %x : (tensor<2xf32>) -> tensor<2xf32>
  return %y : tensor<2xf32>
}
