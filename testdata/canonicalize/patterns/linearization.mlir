// RUN: pyopt %s --canonicalize
// EVAL: @middle_rejoined(59, 1) == 23, 3
func.func @middle_rejoined(%x: index, %y: index) -> (index, index) {
  %p:4 = affine.delinearize_index %x into (2, 3, 4, 5) : index, index, index, index
  %0 = affine.linearize_index [%y, %p#1, %p#2] by (7, 3, 4) : index
  return %0, %p#2 : index, index
}

// EVAL: @whole_with_dynamic_size(17, 4, 1) == 83
func.func @whole_with_dynamic_size(%x: index, %n: index, %y: index) -> index {
  %p:2 = affine.delinearize_index %x into (6, %n) : index, index
  %0 = affine.linearize_index [%y, %p#0, %p#1, %y] by (6, %n, 2) : index
  return %0 : index
}

// The first size of the linearization says nothing of %x.
// EVAL: @gains_no_bound(200, 1) == 401
func.func @gains_no_bound(%x: index, %y: index) -> index {
  %p:3 = affine.delinearize_index %x into (4, 8) : index, index, index
  %0 = affine.linearize_index [%p#0, %p#1, %y] by (3, 4, 16) : index
  return %0 : index
}

// What `disjoint` promises holds only in the branch.
// EVAL: @promise_stays_in_branch(100, false) == 6
func.func @promise_stays_in_branch(%x: index, %c: i1) -> index {
  %p:3 = affine.delinearize_index %x into (3, 5) : index, index, index
  %r = scf.if %c -> index {
    %0 = affine.linearize_index disjoint [%x, %p#0, %p#1] by (2, 3) : index
    scf.yield %0 : index
  } else {
    scf.yield %p#0 : index
  }
  return %r : index
}

// EVAL: @summed_again(77, 3) == 157, 19, 85
func.func @summed_again(%x: index, %y: index) -> (index, index, index) {
  %p:3 = affine.delinearize_index %x into (3, 4) : index, index, index
  %0 = affine.apply affine_map<()[a, b, c, y] -> (a * 24 + y + c * 2 + b * 8)>()[%p#0, %p#1, %p#2, %y]
  %1 = affine.apply affine_map<()[a, b, c] -> ((c + b * 4 + a * 12) floordiv 4)>()[%p#0, %p#1, %p#2]
  %2 = affine.apply affine_map<()[a, b, c] -> (a * 12 + b * 12 + c)>()[%p#0, %p#1, %p#2]
  return %0, %1, %2 : index, index, index
}
