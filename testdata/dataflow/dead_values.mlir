// RUN: pyopt %s --remove-dead-values
// EVAL: @signatures(3, 4) == 6
// EVAL: @carried(3, 1) == 8
// EVAL: @blocks(4) == 4
// EVAL: @whole_range(1, 2) == 2
// EVAL: @unsigned_once(7) == 14

// %passed only feeds itself, and %idle only a result that nobody reads.
func.func private @twice(%passed: i32 {test.a}, %x: i32 {test.b}, %idle: i32, %again: i1) -> (i32 {test.c}, i32) {
  %false = arith.constant false
  scf.if %again {
    %0:2 = func.call @twice(%passed, %x, %idle, %false) : (i32, i32, i32, i1) -> (i32, i32)
  }
  %square = arith.muli %idle, %idle : i32
  %sum = arith.addi %x, %x : i32
  return %square, %sum : i32, i32
}

func.func @signatures(%x: i32, %y: i32) -> i32 {
  %again = arith.cmpi slt, %x, %y : i32
  %unread, %sum = call @twice(%y, %x, %y, %again) : (i32, i32, i32, i1) -> (i32, i32)
  return %sum : i32
}

func.func @carried(%n: index, %x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %last:2 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x, %b = %x) -> (i32, i32) {
    %sum = arith.addi %a, %a : i32
    %product = arith.muli %a, %b : i32
    scf.yield %sum, %product : i32, i32
  }
  return %last#0 : i32
}

func.func @blocks(%n: i32) -> i32 {
  %one = arith.constant 1 : i32
  cf.br ^loop(%one, %one : i32, i32)
^loop(%product: i32, %count: i32):
  %more = arith.muli %product, %count : i32
  %next = arith.addi %count, %one : i32
  %goes_on = arith.cmpi slt, %next, %n : i32
  cf.cond_br %goes_on, ^loop(%more, %next : i32, i32), ^end
^end:
  return %next : i32
}

func.func @whole_range(%a: i32, %b: i32) -> i32 {
  %least = arith.constant -128 : i8
  %most = arith.constant 127 : i8
  %one = arith.constant 1 : i8
  %last = scf.for %i = %least to %most step %one iter_args(%x = %a) -> i32 : i8 {
    scf.yield %b : i32
  }
  return %last : i32
}

func.func @unsigned_once(%a: i32) -> i32 {
  %zero = arith.constant 0 : i2
  %two = arith.constant 2 : i2
  %last = scf.for unsigned %i = %zero to %two step %two iter_args(%x = %a) -> i32 : i2 {
    %sum = arith.addi %x, %x : i32
    scf.yield %sum : i32
  }
  return %last : i32
}

llvm.func @lowered(%unused: i32, %x: i32) -> i32 attributes {sym_visibility = "private"} {
  llvm.return %x : i32
}

llvm.func @calls_lowered(%x: i32) {
  %unread = llvm.call @lowered(%x, %x) : (i32, i32) -> i32
  llvm.return
}
