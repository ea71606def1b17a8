// RUN: pyopt %s --remove-dead-values
// EVAL: @main(5) == 10
func.func @public(%unused: i32, %x: i32) -> i32 {
  return %x : i32
}

func.func private @address_taken(%unused: i32, %x: i32) -> i32 {
  return %x : i32
}

func.func private @stores(%buffer: memref<i32>, %x: i32, %c: i1) -> i32 {
  scf.if %c {
    memref.store %x, %buffer[] : memref<i32>
  }
  return %x : i32
}

func.func @main(%x: i32) -> i32 {
  %buffer = memref.alloca() : memref<i32>
  %twice = arith.addi %x, %x : i32
  %a = call @public(%twice, %x) : (i32, i32) -> i32
  %function = func.constant @address_taken : (i32, i32) -> i32
  %b = func.call_indirect %function(%x, %twice) : (i32, i32) -> i32
  %is_same = arith.cmpi eq, %a, %x : i32
  %unread = call @stores(%buffer, %b, %is_same) : (memref<i32>, i32, i1) -> i32
  %stored = memref.load %buffer[] : memref<i32>
  return %stored : i32
}

// Nothing reads its result, but for an odd number it never ends.
func.func @may_not_end(%x: i8) {
  %zero = arith.constant 0 : i8
  %two = arith.constant 2 : i8
  %last = scf.while (%a = %x) : (i8) -> i8 {
    %goes_on = arith.cmpi ne, %a, %zero : i8
    scf.condition(%goes_on) %a : i8
  } do {
  ^bb0(%b: i8):
    %less = arith.subi %b, %two : i8
    scf.yield %less : i8
  }
  return
}
