// RUN: pyopt %s --convert-scf-to-openmp=num-threads=4
// EVAL: @sum_and_most([[1, 2], [3, -4]], 10) == 12, 10
func.func @sum_and_most(%m: memref<2x2xi32>, %start: i32) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %r:2 = scf.parallel (%i, %j) = (%c0, %c0) to (%c2, %c2) step (%c1, %c1) init(%start, %start) -> (i32, i32) {
    %x = memref.load %m[%i, %j] : memref<2x2xi32>
    scf.reduce(%x, %x : i32, i32) {
    ^bb0(%a: i32, %b: i32):
      %sum = arith.addi %a, %b : i32
      scf.reduce.return %sum : i32
    }, {
    ^bb0(%a: i32, %b: i32):
      %less = arith.cmpi slt, %a, %b : i32
      %most = arith.select %less, %b, %a : i32
      scf.reduce.return %most : i32
    }
  }
  return %r#0, %r#1 : i32, i32
}

// No value is neutral for an average.
func.func @stays(%x: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.parallel (%i) = (%c0) to (%c1) step (%c1) init(%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      %half = arith.constant 0.5 : f32
      %sum = arith.addf %a, %b : f32
      %mean = arith.mulf %sum, %half : f32
      scf.reduce.return %mean : f32
    }
  }
  return %r : f32
}
