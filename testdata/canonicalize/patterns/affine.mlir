// RUN: pyopt %s --canonicalize
func.func @bounds_and_conditions(%m: memref<16xi32>, %n: index, %x: i32) {
  %c2 = arith.constant 2 : index
  %stop = affine.apply affine_map<()[s0] -> (s0 mod 8)>()[%n]
  affine.for %i = %c2 to %stop {
    %next = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    affine.if affine_set<(d0) : (d0 - 4 >= 0)>(%next) {
      affine.store %x, %m[%i] : memref<16xi32>
    } else {
    }
  }
  affine.parallel (%i) = (0) to (symbol(%stop)) {
    affine.store %x, %m[%i + 8] : memref<16xi32>
  }
  affine.if affine_set<() : (0 == 0)>() {
    affine.store %x, %m[15] : memref<16xi32>
  }
  return
}

func.func @extremes(%a: index, %b: index) -> (index, index, index, index) {
  %one = affine.min affine_map<()[s0] -> (s0 + 1)>()[%a]
  %twice = affine.max affine_map<()[s0, s1] -> (s0, s1, s0)>()[%a, %b]
  %inner = affine.min affine_map<()[s0] -> (s0, 4)>()[%a]
  %outer = affine.min affine_map<()[s0, s1] -> (s0, s1)>()[%inner, %b]
  %unsorted = affine.max affine_map<()[s0] -> (s0 + 2, 7)>()[%b]
  return %one, %twice, %outer, %unsorted : index, index, index, index
}

func.func @common_tail(%a: index, %b: index) -> (index, index, index) {
  %i = affine.apply affine_map<()[s0] -> (s0 mod 6)>()[%a]
  %j = affine.apply affine_map<()[s0] -> (s0 mod 4)>()[%b]
  %flat = affine.linearize_index disjoint [%i, %j] by (6, 4) : index
  %0:3 = affine.delinearize_index %flat into (2, 3, 4) : index, index, index
  return %0#0, %0#1, %0#2 : index, index, index
}

func.func @last_index_splits(%a: index, %b: index) -> (index, index, index) {
  %i = affine.apply affine_map<()[s0] -> (s0 mod 5)>()[%a]
  %j = affine.apply affine_map<()[s0] -> (s0 mod 6)>()[%b]
  %flat = affine.linearize_index disjoint [%i, %j] by (5, 6) : index
  %0:3 = affine.delinearize_index %flat into (5, 2, 3) : index, index, index
  return %0#0, %0#1, %0#2 : index, index, index
}

func.func @round_trip(%a: index) -> index {
  %i = affine.apply affine_map<()[s0] -> (s0 mod 12)>()[%a]
  %0:2 = affine.delinearize_index %i into (3, 4) : index, index
  %flat = affine.linearize_index [%0#0, %0#1] by (3, 4) : index
  return %flat : index
}

func.func @units_and_zeros(%a: index, %b: index) -> (index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %i = affine.apply affine_map<()[s0] -> (s0 mod 12)>()[%a]
  %j = affine.apply affine_map<()[s0] -> (s0 mod 4)>()[%b]
  %0:3 = affine.delinearize_index %i into (3, 1, 4) : index, index, index
  %leading = affine.linearize_index [%c0, %i, %j] by (2, 12, 4) : index
  %unit = affine.linearize_index [%j, %c0, %i] by (4, 1, 12) : index
  return %0#0, %0#1, %0#2, %leading, %unit : index, index, index, index, index
}
