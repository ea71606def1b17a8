// RUN: pyopt %s --canonicalize
// EVAL: @terms_follow_their_inputs(7, 3, 2) == 27
func.func @terms_follow_their_inputs(%a: index, %b: index, %c: index) -> index {
  %0 = affine.apply affine_map<()[a, b, c] -> (c + (a + b) mod c + b + a * b + a mod c)>()[%a, %b, %c]
  return %0 : index
}

// EVAL: @divisor_is_a_factor(7, 3) == 0, 8, 0, 7
func.func @divisor_is_a_factor(%a: index, %n: index) -> (index, index, index, index) {
  %0 = affine.apply affine_map<()[a, n] -> ((a * n + n * 2) mod n)>()[%a, %n]
  %1 = affine.apply affine_map<()[a, n] -> ((a * n + n ceildiv 2) ceildiv n)>()[%a, %n]
  %2 = affine.apply affine_map<()[a, n] -> ((a - a mod n) mod n)>()[%a, %n]
  %3 = affine.apply affine_map<()[a, n] -> ((a * n) floordiv n)>()[%a, %n]
  return %0, %1, %2, %3 : index, index, index, index
}

// EVAL: @quotients_stay(7, 3) == 2, 1
func.func @quotients_stay(%a: index, %n: index) -> (index, index) {
  %0 = affine.apply affine_map<()[a, n] -> ((a - a mod n) floordiv n)>()[%a, %n]
  %1 = affine.apply affine_map<()[n] -> ((n floordiv 2 + (n * 3) floordiv 4) floordiv n)>()[%n]
  return %0, %1 : index, index
}

// EVAL: @last_terms_are_a_remainder(2, 13) == 133
func.func @last_terms_are_a_remainder(%a: index, %b: index) -> index {
  %0 = affine.apply affine_map<()[a, b] -> (a * 64 + b - (b floordiv 8) * 8)>()[%a, %b]
  return %0 : index
}

func.func @by_zero(%taken: i1, %x: index) -> index {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %r = scf.if %taken -> index {
    %0 = affine.apply affine_map<()[a, b] -> (a floordiv b)>()[%c4, %c0]
    scf.yield %0 : index
  } else {
    scf.yield %x : index
  }
  return %r : index
}
