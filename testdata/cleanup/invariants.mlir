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

// Each op goes as far as its operands, an scf.if or a loop that may not run allows. The inner loop moves whole.
func.func @levels(%values: tensor<2xindex>, %n: index, %at: index, %c: i1, %out: memref<index>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  scf.for %i = %c0 to %n step %c1 {
    scf.for %j = %c0 to %c3 step %c1 {
      %free = arith.addi %n, %c1 : index
      %of_i = arith.addi %free, %i : index
      %read = tensor.extract %values[%at] : tensor<2xindex>
      %quotient = arith.divui %free, %n : index
      %sum = scf.for %k = %c0 to %c3 step %c1 iter_args(%a = %c0) -> index {
        %twice = arith.addi %free, %free : index
        %next = arith.addi %a, %twice : index
        scf.yield %next : index
      }
      scf.if %c {
        scf.for %k = %c0 to %c3 step %c1 {
          %guarded = arith.addi %sum, %of_i : index
          memref.store %guarded, %out[] : memref<index>
        }
      }
    }
  }
  return
}
