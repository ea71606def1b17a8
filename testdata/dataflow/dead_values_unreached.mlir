// RUN: pyopt %s --remove-dead-values
// EVAL: @main(3) == 6
func.func private @never_called(%buffer: memref<i32>, %x: i32) -> i32 {
  memref.store %x, %buffer[] : memref<i32>
  return %x : i32
}

func.func @main(%x: i32) -> i32 {
  %true = arith.constant true
  %square = arith.muli %x, %x : i32
  %sum = arith.addi %x, %x : i32
  cf.cond_br %true, ^end(%sum : i32), ^never
^never:
  %is_small = arith.cmpi slt, %square, %x : i32
  cf.cond_br %is_small, ^never, ^neither
^neither:
  cf.br ^end(%square : i32)
^end(%y: i32):
  return %y : i32
}
