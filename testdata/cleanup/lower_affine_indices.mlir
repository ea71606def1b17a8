// RUN: pyopt %s --lower-affine
// EVAL: @round_trip(29, 5) == 29
// EVAL: @round_trip(-29, 5) == -29
func.func @round_trip(%flat: index, %n: index) -> index {
  %digits:3 = affine.delinearize_index %flat into (%n, 3) : index, index, index
  %0 = affine.linearize_index [%digits#0, %digits#1, %digits#2] by (%n, 3) : index
  return %0 : index
}

// The term that changes in the loop is added last.
// EVAL: @in_a_loop(2, 1) == 31
func.func @in_a_loop(%row: index, %column: index) -> index {
  %0 = affine.for %i = 0 to 3 iter_args(%last = %row) -> index {
    %flat = affine.linearize_index disjoint [%i, %row, %column] by (3, 4, 3) : index
    affine.yield %flat : index
  }
  return %0 : index
}
