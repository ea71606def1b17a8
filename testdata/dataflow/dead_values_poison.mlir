// RUN: pyopt %s --remove-dead-values=canonicalize=false
// EVAL: @main(true, 3) == 6
func.func @main(%c: i1, %x: i32) -> i32 {
  %square = arith.muli %x, %x : i32
  %both:2 = scf.if %c -> (i32, i32) {
    %sum = arith.addi %x, %x : i32
    scf.yield %sum, %square : i32, i32
  } else {
    scf.yield %x, %x : i32, i32
  }
  return %both#0 : i32
}
