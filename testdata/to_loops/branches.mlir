// RUN: pyopt %s --convert-scf-to-cf
// EVAL: @sum_of_odd(6) == 9
// EVAL: @step_would_wrap(127) == 2
// EVAL: @next_power(5) == 8
// EVAL: @switch(2) == 20
// EVAL: @switch(4294967298) == 0
// EVAL: @reduce() == 9
func.func @sum_of_odd(%n: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %total = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %c0) -> index {
    %is_odd = arith.index_cast %i : index to i1
    %next = scf.if %is_odd -> index {
      %more = arith.addi %sum, %i : index
      scf.yield %more : index
    } else {
      scf.yield %sum : index
    }
    scf.yield %next : index
  }
  return %total : index
}

func.func @step_would_wrap(%stop: i8) -> i8 {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c100 = arith.constant 100 : i8
  %trips = scf.for %i = %c0 to %stop step %c100 iter_args(%count = %c0) -> i8 : i8 {
    %next = arith.addi %count, %c1 : i8
    scf.yield %next : i8
  }
  return %trips : i8
}

func.func @next_power(%n: i8) -> i32 {
  %one = arith.constant 1 : i32
  %bound = arith.extsi %n : i8 to i32
  %power = scf.while (%x = %one) : (i32) -> i32 {
    %is_less = arith.cmpi slt, %x, %bound : i32
    scf.condition(%is_less) %x : i32
  } do {
  ^bb0(%x: i32):
    %twice = arith.addi %x, %x : i32
    scf.yield %twice : i32
  }
  return %power : i32
}

func.func @do_while(%start: i8) -> i8 {
  %c7 = arith.constant 7 : i8
  %c1 = arith.constant 1 : i8
  %last = scf.while (%x = %start) : (i8) -> i8 {
    %half = arith.shrui %x, %c1 : i8
    %goes_on = arith.cmpi ugt, %half, %c7 : i8
    scf.condition(%goes_on) %half : i8
  } do {
  ^bb0(%x: i8):
    scf.yield %x : i8
  }
  return %last : i8
}

func.func @switch(%k: index) -> i32 {
  %chosen = scf.index_switch %k -> i32
  case 2 {
    %inner = scf.execute_region -> i32 {
      %c20 = arith.constant 20 : i32
      cf.br ^end
    ^end:
      scf.yield %c20 : i32
    }
    scf.yield %inner : i32
  }
  default {
    %c0 = arith.constant 0 : i32
    scf.yield %c0 : i32
  }
  return %chosen : i32
}

func.func @reduce() -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %total = scf.parallel (%i, %j) = (%c0, %c0) to (%c3, %c3) step (%c1, %c1) init (%c0) -> index {
    %product = arith.muli %i, %j : index
    scf.reduce(%product : index) {
    ^bb0(%x: index, %y: index):
      %sum = arith.addi %x, %y : index
      scf.reduce.return %sum : index
    }
  }
  return %total : index
}
