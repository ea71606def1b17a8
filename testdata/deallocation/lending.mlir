// RUN: pyopt %s --buffer-deallocation-pipeline
// EVAL: @writes_through_the_result([1]) == 9
func.func @same(%x: memref<1xi32>) -> memref<1xi32> {
  return %x : memref<1xi32>
}

func.func @writes_through_the_result(%x: memref<1xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %nine = arith.constant 9 : i32
  %alias = call @same(%x) : (memref<1xi32>) -> memref<1xi32>
  memref.store %nine, %alias[%c0] : memref<1xi32>
  %item = memref.load %x[%c0] : memref<1xi32>
  return %item : i32
}
