// RUN: pyopt %s --affine-loop-tile="tile-sizes=4,3 separate"

// Full tiles get a copy with constant trip counts.
func.func @ragged(%a: memref<8x7xi32>, %b: memref<8x7xi32>) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 7 {
      %x = affine.load %a[%i, %j] : memref<8x7xi32>
      affine.store %x, %b[%i, %j] : memref<8x7xi32>
    }
  }
  return
}

// The view hides a distance of (1, -1), so only the outer loop is tiled.
func.func @skewed_through_a_view(%a: memref<9x9xi32>) {
  %below = memref.subview %a[1, 0] [8, 8] [1, 1] : memref<9x9xi32> to memref<8x8xi32, strided<[9, 1], offset: 9>>
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %x = affine.load %below[%i, %j] : memref<8x8xi32, strided<[9, 1], offset: 9>>
      affine.store %x, %a[%i, %j + 1] : memref<9x9xi32>
    }
  }
  return
}
