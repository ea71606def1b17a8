// RUN: pyopt %s --lower-strided-buffers
func.func @column(%from: memref<2xf32>, %to: memref<2x2xf32>) {
  %column = memref.subview %to[0, 1] [2, 1] [1, 1] : memref<2x2xf32> to memref<2xf32, strided<[2], offset: 1>>
  memref.copy %from, %column : memref<2xf32> to memref<2xf32, strided<[2], offset: 1>>
  return
}

func.func @with_gaps(%x: i32) -> i32 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %m = memref.alloc(%c2)[%c2] : memref<?x3xi32, strided<[?, 2], offset: 1>>
  memref.store %x, %m[%c1, %c2] : memref<?x3xi32, strided<[?, 2], offset: 1>>
  %y = memref.load %m[%c1, %c2] : memref<?x3xi32, strided<[?, 2], offset: 1>>
  memref.dealloc %m : memref<?x3xi32, strided<[?, 2], offset: 1>>
  return %y : i32
}
