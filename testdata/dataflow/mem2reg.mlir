// RUN: pyopt %s --mem2reg
// EVAL: @sum_below(5) == 10
// EVAL: @written_on_one_side(true, 4) == 4
// EVAL: @stays(true, 3) == 9
func.func @sum_below(%n: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %count = memref.alloca() : memref<i32>
  %sum = memref.alloca() : memref<1xi32>
  %scratch = memref.alloca() : memref<i32>
  memref.store %zero, %count[] : memref<i32>
  memref.store %zero, %sum[%c0] : memref<1xi32>
  cf.br ^test
^test:
  %i = memref.load %count[] : memref<i32>
  %goes_on = arith.cmpi slt, %i, %n : i32
  cf.cond_br %goes_on, ^body, ^end
^body:
  memref.store %i, %scratch[] : memref<i32>
  %old = memref.load %sum[%c0] : memref<1xi32>
  %term = memref.load %scratch[] : memref<i32>
  %new = arith.addi %old, %term : i32
  memref.store %new, %sum[%c0] : memref<1xi32>
  %next = arith.addi %i, %one : i32
  memref.store %next, %count[] : memref<i32>
  cf.br ^test
^unreachable:
  memref.store %n, %sum[%c0] : memref<1xi32>
  cf.br ^test
^end:
  %total = memref.load %sum[%c0] : memref<1xi32>
  return %total : i32
}

func.func @written_on_one_side(%c: i1, %x: i32) -> i32 {
  %slot = memref.alloca() : memref<i32>
  cf.cond_br %c, ^write, ^read
^write:
  memref.store %x, %slot[] : memref<i32>
  cf.br ^read
^read:
  %y = memref.load %slot[] : memref<i32>
  return %y : i32
}

func.func private @fill(%slot: memref<i32>, %x: i32) {
  memref.store %x, %slot[] : memref<i32>
  return
}

func.func @stays(%c: i1, %x: i32) -> i32 {
  %c1 = arith.constant 1 : index
  %escapes = memref.alloca() : memref<i32>
  %in_a_region = memref.alloca() : memref<i32>
  %two = memref.alloca() : memref<2xi32>
  call @fill(%escapes, %x) : (memref<i32>, i32) -> ()
  scf.if %c {
    memref.store %x, %in_a_region[] : memref<i32>
  }
  memref.store %x, %two[%c1] : memref<2xi32>
  %a = memref.load %escapes[] : memref<i32>
  %b = memref.load %in_a_region[] : memref<i32>
  %d = memref.load %two[%c1] : memref<2xi32>
  %ab = arith.addi %a, %b : i32
  %sum = arith.addi %ab, %d : i32
  return %sum : i32
}
