// RUN: pyopt %s --affine-loop-invariant-code-motion
// EVAL: @repeated([7], 0, 3) == 21
// EVAL: @repeated([7], 5, 0) == 0

// The load may be out of bounds if the loop does not run, so both go under a test.
func.func @repeated(%a: memref<1xi32>, %k: index, %n: index) -> i32 {
  %zero = arith.constant 0 : i32
  %sum = affine.for %i = 0 to %n iter_args(%total = %zero) -> i32 {
    %x = affine.load %a[symbol(%k)] : memref<1xi32>
    %next = arith.addi %total, %x : i32
    affine.yield %next : i32
  }
  return %sum : i32
}

// The inner loop runs whenever the outer one does. The second load sees a store through a cast.
func.func @square(%a: memref<?xi32>, %b: memref<4xi32>) {
  %zero = arith.constant 0 : index
  %n = memref.dim %a, %zero : memref<?xi32>
  %same = memref.cast %b : memref<4xi32> to memref<?xi32>
  affine.for %i = 0 to %n {
    affine.for %j = 0 to %n {
      %x = affine.load %a[%i] : memref<?xi32>
      %y = affine.load %b[0] : memref<4xi32>
      %sum = arith.addi %x, %y : i32
      affine.store %sum, %same[%j mod 4] : memref<?xi32>
    }
  }
  return
}

// The elements of a buffer may be vectors.
func.func @of_vectors(%v: vector<2xi32>) -> vector<2xi32> {
  %a = memref.alloca() : memref<1xvector<2xi32>>
  affine.store %v, %a[0] : memref<1xvector<2xi32>>
  %0 = affine.for %i = 0 to 3 iter_args(%sum = %v) -> vector<2xi32> {
    %x = affine.load %a[0] : memref<1xvector<2xi32>>
    %next = arith.addi %sum, %x : vector<2xi32>
    affine.yield %next : vector<2xi32>
  }
  return %0 : vector<2xi32>
}
