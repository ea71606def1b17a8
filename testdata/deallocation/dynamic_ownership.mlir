// RUN: pyopt %s --ownership-based-buffer-deallocation=private-function-dynamic-ownership
// EVAL: @returns_argument([1, 2]) == [1, 2]
// EVAL: @chooses(true, [1, 2]) == [1, 2]
// EVAL: @chooses(false, [1, 2]) == [7, 7]
// EVAL: @doubles(3, [1, 2]) == [8, 16]
// EVAL: @doubles(0, [1, 2]) == [1, 2]
// EVAL: @temporaries() == 7
func.func private @sevens() -> memref<2xi32> {
  %seven = arith.constant 7 : i32
  %new = memref.alloc() : memref<2xi32>
  linalg.fill ins(%seven : i32) outs(%new : memref<2xi32>)
  return %new : memref<2xi32>
}

func.func @returns_argument(%x: memref<2xi32>) -> memref<2xi32> {
  return %x : memref<2xi32>
}

func.func @chooses(%c: i1, %x: memref<2xi32>) -> memref<2xi32> {
  %new = call @sevens() : () -> memref<2xi32>
  %chosen = arith.select %c, %x, %new : memref<2xi32>
  return %chosen : memref<2xi32>
}

func.func @doubles(%n: index, %x: memref<2xi32>) -> memref<2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %last = scf.for %i = %c0 to %n step %c1 iter_args(%old = %x) -> memref<2xi32> {
    %new = memref.alloc() : memref<2xi32>
    linalg.add ins(%old, %old : memref<2xi32>, memref<2xi32>) outs(%new : memref<2xi32>)
    scf.yield %new : memref<2xi32>
  }
  return %last : memref<2xi32>
}

// Two calls of one function give two buffers.
func.func @temporaries() -> i32 {
  %c0 = arith.constant 0 : index
  %first = call @sevens() : () -> memref<2xi32>
  %second = call @sevens() : () -> memref<2xi32>
  memref.copy %first, %second : memref<2xi32> to memref<2xi32>
  %item = memref.load %second[%c0] : memref<2xi32>
  return %item : i32
}
