module {
  func.func @sum(%arg0: tensor<?xf32>, %arg1: index) -> vector<4xf32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense<0.000000e+00> : vector<4xf32>
    %0 = vector.transfer_read %arg0[%c0], %cst : tensor<?xf32>, vector<4xf32>
    %1 = scf.for %arg2 = %c0 to %arg1 step %c1 iter_args(%arg3 = %cst_0) -> (vector<4xf32>) {
      %2 = vector.transfer_read %arg0[%c0], %cst {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
      %3 = vector.fma %0, %2, %arg3 : vector<4xf32>
      scf.yield %3 : vector<4xf32>
    }
    return %1 : vector<4xf32>
  }
}

