// RUN: pyopt %s --affine-loop-normalize --affine-loop-coalescing

func.func @strided(%a: memref<9x9xi32>, %x: i32) {
  affine.for %i = 1 to 9 step 3 {
    affine.for %j = 2 to 7 step 2 {
      affine.store %x, %a[%i, %j] : memref<9x9xi32>
    }
  }
  affine.parallel (%i, %j) = (2, 1) to (9, 2) step (3, 1) {
    affine.store %x, %a[%i, %j] : memref<9x9xi32>
  }
  return
}

func.func @from_zero(%a: memref<3x5xi32>, %x: i32) {
  affine.for %i = 0 to 3 {
    affine.for %j = 0 to 5 {
      affine.store %x, %a[%i, %j] : memref<3x5xi32>
    }
  }
  return
}
