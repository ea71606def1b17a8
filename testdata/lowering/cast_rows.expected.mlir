module {
  func.func @cast_stays(%arg0: memref<4xi32, strided<[?]>>, %arg1: vector<4xi1>, %arg2: vector<4xi32>) {
    %c0 = arith.constant 0 : index
    %cast = memref.cast %arg0 : memref<4xi32, strided<[?]>> to memref<4xi32>
    vector.maskedstore %cast[%c0], %arg1, %arg2 : memref<4xi32>, vector<4xi1>, vector<4xi32>
    return
  }
}

