// RUN: pyopt %s --math-uplift-to-fma
func.func @only_with_contract(%x: f32, %y: f32) -> (f32, f32) {
  %product = arith.mulf %x, %x fastmath<contract, nnan> : f32
  %fused = arith.addf %y, %product fastmath<contract> : f32
  %kept = arith.addf %product, %y : f32
  return %fused, %kept : f32, f32
}
