// RUN: pyopt %s --affine-scalrep
// EVAL: @through_a_buffer(3) == 9

func.func @through_a_buffer(%x: i32) -> i32 {
  %cell = memref.alloca() : memref<i32>
  affine.store %x, %cell[] : memref<i32>
  %y = affine.load %cell[] : memref<i32>
  %square = arith.muli %y, %y : i32
  return %square : i32
}

// The loop writes the odd elements, through a view. So element 2 is known, and element 3 is not.
func.func @past_a_loop(%a: memref<8xi32>, %x: i32, %y: i32) -> (i32, i32) {
  %odd = memref.subview %a[1] [4] [2] : memref<8xi32> to memref<4xi32, strided<[2], offset: 1>>
  affine.store %y, %a[2] : memref<8xi32>
  affine.store %x, %a[2] : memref<8xi32>
  affine.store %x, %a[3] : memref<8xi32>
  affine.for %i = 0 to 4 {
    affine.store %y, %odd[%i] : memref<4xi32, strided<[2], offset: 1>>
  }
  %even = affine.load %a[2] : memref<8xi32>
  %other = affine.load %a[3] : memref<8xi32>
  return %even, %other : i32, i32
}
