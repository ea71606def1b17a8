// RUN: pyopt %s --canonicalize
// NO-RESULTS: the loop would not end. Its trip count does not fit in 64 signed bits.
func.func @idles(%x: i32) -> i32 {
  %0 = affine.for %i = -9000000000000000000 to 9000000000000000000 iter_args(%a = %x) -> i32 {
    affine.yield %a : i32
  }
  return %0 : i32
}
