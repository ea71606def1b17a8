// RUN: pyopt %s --ownership-based-buffer-deallocation
// EVAL: @loop_of_branches(3, 1) == 8
// EVAL: @switch(0, 5) == 5
// EVAL: @switch(-1, 5) == 0
func.func @loop_of_branches(%n: i8, %start: i32) -> i32 {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %first = memref.alloc() : memref<i32>
  memref.store %start, %first[] : memref<i32>
  cf.br ^head(%c0, %first : i8, memref<i32>)
^head(%i: i8, %old: memref<i32>):
  %item = memref.load %old[] : memref<i32>
  %goes_on = arith.cmpi slt, %i, %n : i8
  cf.cond_br %goes_on, ^body, ^end
^body:
  %new = memref.alloc() : memref<i32>
  %twice = arith.addi %item, %item : i32
  memref.store %twice, %new[] : memref<i32>
  %next = arith.addi %i, %c1 : i8
  cf.br ^head(%next, %new : i8, memref<i32>)
^end:
  return %item : i32
}

func.func @switch(%k: i32, %value: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %buffer = memref.alloc() : memref<i32>
  memref.store %value, %buffer[] : memref<i32>
  cf.switch %k : i32, [default: ^read, -1: ^skip]
^read:
  %item = memref.load %buffer[] : memref<i32>
  return %item : i32
^skip:
  return %zero : i32
}

func.func @manual() {
  %buffer = memref.alloc() {bufferization.manual_deallocation} : memref<i32>
  memref.dealloc %buffer {bufferization.manual_deallocation} : memref<i32>
  return
}
