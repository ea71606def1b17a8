// RUN: pyopt %s --canonicalize
func.func @known_ways(%x: i32, %y: i32, %c: i1) -> i32 {
  %true = arith.constant true
  %c7 = arith.constant 7 : i32
  cf.assert %true, "holds"
  cf.cond_br %true, ^switch, ^end(%y : i32)
^switch:
  %0 = arith.addi %x, %y : i32
  cf.switch %c7 : i32, [default: ^end(%y : i32), 7: ^same]
^same:
  %1 = arith.muli %0, %y : i32
  cf.cond_br %c, ^end(%1 : i32), ^end(%1 : i32)
^end(%r: i32):
  return %r : i32
}

func.func @chain(%x: i32) -> i32 {
  cf.br ^b0(%x : i32)
^b0(%v0: i32):
  %n0 = arith.muli %v0, %x : i32
  cf.br ^b1(%n0 : i32)
^b1(%v1: i32):
  %n1 = arith.muli %v1, %x : i32
  cf.br ^b2(%n1 : i32)
^b2(%v2: i32):
  %n2 = arith.muli %v2, %x : i32
  cf.br ^b3(%n2 : i32)
^b3(%r: i32):
  return %r : i32
}
