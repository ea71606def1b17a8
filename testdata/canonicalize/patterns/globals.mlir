// RUN: pyopt %s --canonicalize
memref.global "private" constant @table : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>
memref.global "private" constant @halves : memref<4xf32> = dense<0.5>
memref.global "private" @state : memref<2xi32> = dense<[7, 8]>

// EVAL: @loads(1) == 6, 2, 0.5, 8
func.func @loads(%i: index) -> (i32, i32, f32, i32) {
  %table = memref.get_global @table : memref<2x3xi32>
  %halves = memref.get_global @halves : memref<4xf32>
  %state = memref.get_global @state : memref<2xi32>
  %0 = affine.load %table[1, 2] : memref<2x3xi32>
  %1 = affine.load %table[0, symbol(%i) mod 3] : memref<2x3xi32>
  %2 = affine.load %halves[symbol(%i) mod 4] : memref<4xf32>
  %3 = affine.load %state[1] : memref<2xi32>
  return %0, %1, %2, %3 : i32, i32, f32, i32
}
