// RUN: pyopt %s --canonicalize
// EVAL: @runs_once(5) == 8
// EVAL: @carries_too_much(3, 10) == 13, 10, 13
// EVAL: @merges_branches(true, 2) == 4, 6
// EVAL: @tile_arithmetic() == 448
func.func @runs_once(%x: index) -> index {
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %0 = scf.for %i = %c3 to %c4 step %c4 iter_args(%a = %x) -> index {
    %sum = arith.addi %a, %i : index
    scf.yield %sum : index
  }
  return %0 : index
}

func.func @carries_too_much(%n: index, %x: index) -> (index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0:3 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x, %same = %x, %twin = %x) -> (index, index, index) {
    %sum = arith.addi %a, %i : index
    scf.yield %sum, %same, %sum : index, index, index
  }
  return %0#0, %0#1, %0#2 : index, index, index
}

func.func @merges_branches(%c: i1, %x: i32) -> (i32, i32) {
  %0 = scf.if %c -> i32 {
    %square = arith.muli %x, %x : i32
    scf.yield %square : i32
  } else {
    scf.yield %x : i32
  }
  %1 = scf.if %c -> i32 {
    %sum = arith.addi %0, %x : i32
    scf.yield %sum : i32
  } else {
    scf.yield %0 : i32
  }
  return %0, %1 : i32, i32
}

func.func @tile_arithmetic() -> index {
  %c0 = arith.constant 0 : index
  %0 = affine.for %tile = 0 to 64 step 8 iter_args(%outer = %c0) -> index {
    %1 = affine.for %i = 0 to 8 iter_args(%a = %outer) -> index {
      %at = affine.apply affine_map<(d0, d1) -> (d0 + d1)>(%tile, %i)
      %both = affine.apply affine_map<(d0) -> (d0 floordiv 8 + d0 mod 8)>(%at)
      %sum = arith.addi %a, %both : index
      affine.yield %sum : index
    }
    affine.yield %1 : index
  }
  return %0 : index
}
