// RUN: pyopt %s --convert-openmp-to-llvm
func.func @count(%n: index) {
  %c1 = arith.constant 1 : index
  omp.parallel {
    omp.wsloop nowait {
      omp.loop_nest (%i) : index = (%c1) to (%n) inclusive step (%c1) {
        %square = arith.muli %i, %i : index
        omp.yield
      }
    }
    omp.terminator
  }
  return
}
