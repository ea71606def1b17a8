// RUN: pyopt %s --loop-invariant-code-motion
// The square leaves the loop. The extraction stays: if the loop never runs, its index may be out of bounds.
// EVAL: @guarded([2, 3], 0, 7) == 0
// EVAL: @guarded([2, 3], 2, 1) == 8
func.func @guarded(%values: tensor<2xindex>, %n: index, %at: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %c0) -> index {
    %square = arith.muli %at, %at : index
    %value = tensor.extract %values[%at] : tensor<2xindex>
    %term = arith.addi %square, %value : index
    %sum = arith.addi %a, %term : index
    scf.yield %sum : index
  }
  return %0 : index
}
