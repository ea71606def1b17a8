// RUN: pyopt %s --strip-debuginfo --mlir-print-debuginfo
func.func @located(%x: i32 loc("model.py":3:7)) -> i32 {
  %0 = arith.addi %x, %x : i32 loc(fused["layer", "model.py":4:1])
  cf.br ^exit(%0 : i32)
^exit(%y: i32 loc("result")):
  return %y : i32
} loc("model.py":2:1)
