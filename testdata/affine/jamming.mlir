// RUN: pyopt %s --affine-loop-unroll-jam=unroll-jam-factor=2

// Each copy has its own inner total, and the outer one takes its terms in the old order.
func.func @sum_of_products(%a: memref<5x3xf32>, %one: f32) -> f32 {
  %sum = affine.for %i = 0 to 5 iter_args(%total = %one) -> f32 {
    %product = affine.for %j = 0 to 3 iter_args(%so_far = %one) -> f32 {
      %x = affine.load %a[%i, %j] : memref<5x3xf32>
      %next = arith.mulf %so_far, %x : f32
      affine.yield %next : f32
    }
    %next = arith.addf %total, %product : f32
    affine.yield %next : f32
  }
  return %sum : f32
}

// The next row would read an element before this row has written it.
func.func @skewed(%a: memref<5x5xi32>) {
  affine.for %i = 1 to 5 {
    affine.for %j = 0 to 4 {
      %x = affine.load %a[%i - 1, %j + 1] : memref<5x5xi32>
      affine.store %x, %a[%i, %j] : memref<5x5xi32>
    }
  }
  return
}
