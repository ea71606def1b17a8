// RUN: pyopt %s --normalize-memrefs
// EVAL: @main(7, 6) == 7

#tiles = affine_map<(i) -> (i floordiv 4, i mod 4)>

func.func private @last(%a: memref<?xi32, #tiles>, %n: index) -> i32 {
  %x = affine.load %a[symbol(%n) - 1] : memref<?xi32, #tiles>
  return %x : i32
}

func.func @main(%x: i32, %n: index) -> i32 {
  %a = memref.alloc(%n) : memref<?xi32, #tiles>
  affine.for %i = 0 to %n {
    memref.store %x, %a[%i] : memref<?xi32, #tiles>
  }
  %y = call @last(%a, %n) : (memref<?xi32, #tiles>, index) -> i32
  memref.dealloc %a : memref<?xi32, #tiles>
  return %y : i32
}

func.func @window(%a: memref<4x4xi32>) -> i32 {
  %view = memref.reinterpret_cast %a to offset: [5], sizes: [2, 2], strides: [4, 1]
    : memref<4x4xi32> to memref<2x2xi32, strided<[4, 1], offset: 5>>
  %x = affine.load %view[1, 1] : memref<2x2xi32, strided<[4, 1], offset: 5>>
  return %x : i32
}
