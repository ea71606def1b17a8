// RUN: pyopt %s --inline
func.func private @on_stack(%x: i32) -> i32 {
  %cell = memref.alloca() : memref<i32>
  memref.store %x, %cell[] : memref<i32>
  %0 = memref.load %cell[] : memref<i32>
  return %0 : i32
}

// The first call runs once, and is inlined. The others repeat, and stay.
// EVAL: @repeated(5, 2) == [5, 5]
func.func @repeated(%x: i32, %n: index) -> tensor<2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %once = call @on_stack(%x) : (i32) -> i32
  %looped = scf.for %i = %c0 to %n step %c1 iter_args(%a = %once) -> i32 {
    %next = func.call @on_stack(%a) : (i32) -> i32
    scf.yield %next : i32
  }
  %0 = tensor.generate {
  ^bb0(%i: index):
    %item = func.call @on_stack(%looped) : (i32) -> i32
    tensor.yield %item : i32
  } : tensor<2xi32>
  return %0 : tensor<2xi32>
}

// Every level of the recursion would hold a cell.
func.func @recursive(%x: i32, %again: i1) -> i32 {
  %false = arith.constant false
  %0 = call @on_stack(%x) : (i32) -> i32
  scf.if %again {
    %1 = func.call @recursive(%0, %false) : (i32, i1) -> i32
  }
  return %0 : i32
}

// The scope is all that frees the cell in each iteration.
func.func @scoped(%n: index, %out: memref<i32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    memref.alloca_scope {
      %cell = memref.alloca() : memref<i32>
      memref.copy %out, %cell : memref<i32> to memref<i32>
    }
  }
  return
}
