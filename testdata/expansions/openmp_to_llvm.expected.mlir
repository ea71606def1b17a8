module {
  llvm.func @count(%arg0: i64) {
    %0 = llvm.mlir.constant(1 : index) : i64
    omp.parallel {
      omp.wsloop nowait {
        omp.loop_nest (%arg1) : i64 = (%0) to (%arg0) inclusive step (%0) {
          %1 = llvm.mul %arg1, %arg1 : i64
          omp.yield
        }
      }
      omp.terminator
    }
    llvm.return
  }
}

