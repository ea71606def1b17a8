module {
  memref.global "private" constant @table : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>
  memref.global "private" constant @halves : memref<4xf32> = dense<5.000000e-01>
  memref.global "private" @state : memref<2xi32> = dense<[7, 8]>
  func.func @loads(%arg0: index) -> (i32, i32, f32, i32) {
    %cst = arith.constant 5.000000e-01 : f32
    %c6_i32 = arith.constant 6 : i32
    %0 = memref.get_global @table : memref<2x3xi32>
    %1 = memref.get_global @state : memref<2xi32>
    %2 = affine.load %0[0, symbol(%arg0) mod 3] : memref<2x3xi32>
    %3 = affine.load %1[1] : memref<2xi32>
    return %c6_i32, %2, %cst, %3 : i32, i32, f32, i32
  }
}

