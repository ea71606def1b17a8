module {
  omp.declare_reduction @__scf_reduction : i32 init {
  ^bb0(%arg0: i32):
    %0 = llvm.mlir.constant(0 : i32) : i32
    omp.yield(%0 : i32)
  } combiner {
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = arith.addi %arg0, %arg1 : i32
    omp.yield(%0 : i32)
  } atomic {
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr):
    %0 = llvm.load %arg1 : !llvm.ptr -> i32
    %1 = llvm.atomicrmw add %arg0, %0 monotonic : !llvm.ptr, i32
    omp.yield
  }
  omp.declare_reduction @__scf_reduction_0 : i32 init {
  ^bb0(%arg0: i32):
    %0 = llvm.mlir.constant(-2147483648 : i32) : i32
    omp.yield(%0 : i32)
  } combiner {
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = arith.cmpi slt, %arg0, %arg1 : i32
    %1 = arith.select %0, %arg1, %arg0 : i32
    omp.yield(%1 : i32)
  } atomic {
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr):
    %0 = llvm.load %arg1 : !llvm.ptr -> i32
    %1 = llvm.atomicrmw max %arg0, %0 monotonic : !llvm.ptr, i32
    omp.yield
  }
  func.func @sum_and_most(%arg0: memref<2x2xi32>, %arg1: i32) -> (i32, i32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.alloca %0 x i32 : (i64) -> !llvm.ptr
    llvm.store %arg1, %1 : i32, !llvm.ptr
    %2 = llvm.alloca %0 x i32 : (i64) -> !llvm.ptr
    llvm.store %arg1, %2 : i32, !llvm.ptr
    %3 = llvm.mlir.constant(4 : i32) : i32
    omp.parallel num_threads(%3 : i32) {
      omp.wsloop reduction(@__scf_reduction %1 -> %arg2, @__scf_reduction_0 %2 -> %arg3 : !llvm.ptr, !llvm.ptr) {
        omp.loop_nest (%arg4, %arg5) : index = (%c0, %c0) to (%c2, %c2) step (%c1, %c1) collapse(2) {
          memref.alloca_scope  {
            %6 = memref.load %arg0[%arg4, %arg5] : memref<2x2xi32>
            %7 = llvm.load %arg2 : !llvm.ptr -> i32
            %8 = arith.addi %7, %6 : i32
            llvm.store %8, %arg2 : i32, !llvm.ptr
            %9 = llvm.load %arg3 : !llvm.ptr -> i32
            %10 = arith.cmpi slt, %9, %6 : i32
            %11 = arith.select %10, %6, %9 : i32
            llvm.store %11, %arg3 : i32, !llvm.ptr
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %4 = llvm.load %1 : !llvm.ptr -> i32
    %5 = llvm.load %2 : !llvm.ptr -> i32
    return %4, %5 : i32, i32
  }
  func.func @stays(%arg0: f32) -> f32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.parallel (%arg1) = (%c0) to (%c1) step (%c1) init (%arg0) -> f32 {
      scf.reduce(%arg0 : f32) {
      ^bb0(%arg2: f32, %arg3: f32):
        %cst = arith.constant 5.000000e-01 : f32
        %1 = arith.addf %arg2, %arg3 : f32
        %2 = arith.mulf %1, %cst : f32
        scf.reduce.return %2 : f32
      }
    }
    return %0 : f32
  }
}

