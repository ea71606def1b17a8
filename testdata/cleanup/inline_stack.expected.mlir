module {
  func.func private @on_stack(%arg0: i32) -> i32 {
    %alloca = memref.alloca() : memref<i32>
    memref.store %arg0, %alloca[] : memref<i32>
    %0 = memref.load %alloca[] : memref<i32>
    return %0 : i32
  }
  func.func @repeated(%arg0: i32, %arg1: index) -> tensor<2xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %alloca = memref.alloca() : memref<i32>
    memref.store %arg0, %alloca[] : memref<i32>
    %0 = memref.load %alloca[] : memref<i32>
    %1 = scf.for %arg2 = %c0 to %arg1 step %c1 iter_args(%arg3 = %0) -> (i32) {
      %2 = func.call @on_stack(%arg3) : (i32) -> i32
      scf.yield %2 : i32
    }
    %generated = tensor.generate  {
    ^bb0(%arg2: index):
      %2 = func.call @on_stack(%1) : (i32) -> i32
      tensor.yield %2 : i32
    } : tensor<2xi32>
    return %generated : tensor<2xi32>
  }
  func.func @recursive(%arg0: i32, %arg1: i1) -> i32 {
    %false = arith.constant false
    %0 = call @on_stack(%arg0) : (i32) -> i32
    scf.if %arg1 {
      %1 = func.call @recursive(%0, %false) : (i32, i1) -> i32
    }
    return %0 : i32
  }
  func.func @scoped(%arg0: index, %arg1: memref<i32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %arg0 step %c1 {
      memref.alloca_scope  {
        %alloca = memref.alloca() : memref<i32>
        memref.copy %arg1, %alloca : memref<i32> to memref<i32>
      }
    }
    return
  }
}

