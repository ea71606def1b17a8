module {
  func.func @only_with_contract(%arg0: f32, %arg1: f32) -> (f32, f32) {
    %0 = arith.mulf %arg0, %arg0 fastmath<nnan,contract> : f32
    %1 = math.fma %arg0, %arg0, %arg1 fastmath<contract> : f32
    %2 = arith.addf %0, %arg1 : f32
    return %1, %2 : f32, f32
  }
}

