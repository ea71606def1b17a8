// RUN: pyopt %s --expand-strided-copies
func.func @column(%from: memref<2xf32>, %to: memref<2x2xf32>) {
  %column = memref.subview %to[0, 1] [2, 1] [1, 1] : memref<2x2xf32> to memref<2xf32, strided<[2], offset: 1>>
  memref.copy %from, %column : memref<2xf32> to memref<2xf32, strided<[2], offset: 1>>
  return
}
