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

// EVAL: @one_successor(false, 3, 4) == 12
func.func @one_successor(%c: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %c, ^end(%x, %x : i32, i32), ^end(%y, %x : i32, i32)
^end(%a: i32, %b: i32):
  %0 = arith.muli %a, %b : i32
  return %0 : i32
}

// The condition is known in ^then, and not in ^join.
// EVAL: @known_condition(true, 3, 4) == 9
// EVAL: @known_condition(false, 3, 4) == 4
func.func @known_condition(%c: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %c, ^then, ^join(%x : i32)
^then:
  %0 = arith.select %c, %x, %y : i32
  %1 = arith.muli %0, %x : i32
  cf.br ^join(%1 : i32)
^join(%v: i32):
  %2 = arith.select %c, %v, %y : i32
  return %2 : i32
}

func.func @never_taken(%c: i1, %x: i32) -> i32 {
  cf.cond_br %c, ^never, ^end
^never:
  ub.unreachable
^end:
  return %x : i32
}

// EVAL: @switches(-1, 5) == 25
// EVAL: @switches(2, 5) == 10
// EVAL: @switches(3, 5) == 2
func.func @switches(%flag: i32, %x: i32) -> i32 {
  cf.switch %flag : i32, [default: ^other, -1: ^negative, 2: ^two, 4: ^other]
^negative:
  %0 = arith.muli %x, %x : i32
  cf.switch %flag : i32, [default: ^end(%x : i32), -1: ^end(%0 : i32)]
^two:
  %1 = arith.addi %x, %x : i32
  cf.switch %flag : i32, [default: ^end(%1 : i32), 3: ^end(%x : i32)]
^other:
  %2 = arith.subi %x, %flag : i32
  cf.switch %flag : i32, [default: ^end(%x : i32), 2: ^end(%flag : i32), 3: ^end(%2 : i32)]
^end(%r: i32):
  return %r : i32
}
