// RUN: pyopt %s --scf-parallel-loop-fusion
// Each iteration of the second loop reads only the row that the same iteration of the first has filled.
func.func @rows(%a: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %rows = memref.alloca() : memref<8x4xi32>
  scf.parallel (%i) = (%c0) to (%c8) step (%c1) {
    %x = memref.load %a[%i] : memref<8xi32>
    %row = memref.subview %rows[%i, 0] [1, 4] [1, 1] : memref<8x4xi32> to memref<4xi32, strided<[1], offset: ?>>
    linalg.fill ins(%x : i32) outs(%row : memref<4xi32, strided<[1], offset: ?>>)
  }
  %c3 = arith.constant 3 : index
  scf.parallel (%i) = (%c0) to (%c8) step (%c1) {
    %x = memref.load %rows[%i, %c3] : memref<8x4xi32>
    %y = arith.muli %x, %x : i32
    memref.store %y, %a[%i] : memref<8xi32>
  }
  return
}

// The first two become one. The third needs the sum.
func.func @reductions(%a: memref<8xi32>, %start: i32) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %sum = scf.parallel (%i) = (%c0) to (%c8) step (%c1) init (%start) -> i32 {
    %x = memref.load %a[%i] : memref<8xi32>
    scf.reduce(%x : i32) {
    ^bb0(%p: i32, %q: i32):
      %r = arith.addi %p, %q : i32
      scf.reduce.return %r : i32
    }
  }
  %most = scf.parallel (%i) = (%c0) to (%c8) step (%c1) init (%start) -> i32 {
    %x = memref.load %a[%i] : memref<8xi32>
    scf.reduce(%x : i32) {
    ^bb0(%p: i32, %q: i32):
      %r = arith.maxsi %p, %q : i32
      scf.reduce.return %r : i32
    }
  }
  %bits = scf.parallel (%i) = (%c0) to (%c8) step (%c1) init (%start) -> i32 {
    %x = memref.load %a[%i] : memref<8xi32>
    %y = arith.subi %x, %sum : i32
    scf.reduce(%y : i32) {
    ^bb0(%p: i32, %q: i32):
      %r = arith.xori %p, %q : i32
      scf.reduce.return %r : i32
    }
  }
  return %most, %bits : i32, i32
}

// Both loops write, and the second to the element of another iteration.
func.func @overwritten(%a: memref<9xi32>, %x: i32, %y: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.parallel (%i) = (%c0) to (%c8) step (%c1) {
    memref.store %x, %a[%i] : memref<9xi32>
  }
  scf.parallel (%i) = (%c0) to (%c8) step (%c1) {
    %next = arith.addi %i, %c1 : index
    memref.store %y, %a[%next] : memref<9xi32>
  }
  return
}
