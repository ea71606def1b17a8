// RUN: pyopt %s --lower-allocation-scopes
func.func @scratch(%x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %r = scf.for %i = %c1 to %c3 step %c1 iter_args(%old = %x) -> i32 {
    %fixed = memref.alloca() : memref<i32>
    %growing = memref.alloca(%i) : memref<?xi32>
    memref.store %old, %fixed[] : memref<i32>
    memref.store %old, %growing[%c0] : memref<?xi32>
    %new = memref.alloca_scope -> i32 {
      %loaded = memref.load %fixed[] : memref<i32>
      memref.alloca_scope.return %loaded : i32
    }
    scf.yield %new : i32
  }
  return %r : i32
}
