// RUN: pyopt %s --scf-parallel-loop-specialization
// EVAL: @with_a_reduction(3) == 3
// EVAL: @with_a_reduction(9) == 6
func.func @with_a_reduction(%n: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %size = affine.min affine_map<()[n] -> (8, n, 4)>()[%n]
  %sum = scf.parallel (%i) = (%c0) to (%size) step (%c1) init (%c0) -> index {
    scf.reduce(%i : index) {
    ^bb0(%x: index, %y: index):
      %z = arith.addi %x, %y : index
      scf.reduce.return %z : index
    }
  }
  return %sum : index
}
