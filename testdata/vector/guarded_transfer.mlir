// RUN: pyopt %s --loop-invariant-code-motion
// EVAL: @sum([1.0, 2.0], 0) == [0.0, 0.0, 0.0, 0.0]
func.func @sum(%t: tensor<?xf32>, %n: index) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 0.0 : f32
  %zero = arith.constant dense<0.0> : vector<4xf32>
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%acc = %zero) -> vector<4xf32> {
    %checked = vector.transfer_read %t[%c0], %pad : tensor<?xf32>, vector<4xf32>
    %promised = vector.transfer_read %t[%c0], %pad {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
    %next = vector.fma %checked, %promised, %acc : vector<4xf32>
    scf.yield %next : vector<4xf32>
  }
  return %0 : vector<4xf32>
}
