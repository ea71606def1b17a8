// RUN: pyopt %s --loop-invariant-code-motion --cse --canonicalize
// Each iteration writes a buffer of its own, so that one stays in the loop.
// EVAL: @written([5], 3) == 15
func.func @written(%values: tensor<1xi32>, %n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %zero) -> i32 {
    %buffer = bufferization.to_buffer %values : tensor<1xi32> to memref<1xi32>
    %item = memref.load %buffer[%c0] : memref<1xi32>
    memref.store %zero, %buffer[%c0] : memref<1xi32>
    %next = arith.addi %sum, %item : i32
    scf.yield %next : i32
  }
  return %0 : i32
}
