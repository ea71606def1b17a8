// RUN: pyopt %s --canonicalize
// Without the cast, nothing says that the lanes are neighbours, and the store has no lowering.
func.func @cast_stays(%m: memref<4xi32, strided<[?]>>, %mask: vector<4xi1>, %v: vector<4xi32>) {
  %c0 = arith.constant 0 : index
  %dense = memref.cast %m : memref<4xi32, strided<[?]>> to memref<4xi32>
  vector.maskedstore %dense[%c0], %mask, %v : memref<4xi32>, vector<4xi1>, vector<4xi32>
  return
}
