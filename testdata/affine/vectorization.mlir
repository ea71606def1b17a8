// RUN: pyopt %s --affine-super-vectorize="virtual-vector-size=4 vectorize-reductions"
// EVAL: @least([5, 4, 6, 3, 7, 1, 1, 1], 9) == 3

// The first store needs a mask. The second buffer ends with the loop.
func.func @short(%long: memref<8xi32>, %exact: memref<5xi32>, %x: i32) {
  affine.for %i = 0 to 5 {
    %y = affine.load %long[%i] : memref<8xi32>
    %sum = arith.addi %x, %y : i32
    affine.store %sum, %long[%i] : memref<8xi32>
    affine.store %y, %exact[%i] : memref<5xi32>
  }
  return
}

func.func @least(%a: memref<8xi32>, %start: i32) -> i32 {
  %least = affine.for %i = 0 to 5 iter_args(%so_far = %start) -> i32 {
    %x = affine.load %a[%i] : memref<8xi32>
    %next = arith.minsi %so_far, %x : i32
    affine.yield %next : i32
  }
  return %least : i32
}

// A transfer takes elements that lie side by side.
func.func @every_other(%a: memref<8xi32>, %x: i32) {
  affine.for %i = 0 to 8 step 2 {
    affine.store %x, %a[%i] : memref<8xi32>
  }
  return
}
