// RUN: pyopt %s --inline --split-input-file
// EVAL: @twice(3) == 14
func.func private @increment(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %sum = arith.addi %x, %one : i32
  return %sum : i32
}
func.func private @double_next(%x: i32) -> i32 {
  %next = call @increment(%x) : (i32) -> i32
  %sum = arith.addi %next, %next : i32
  return %sum : i32
}
func.func private @never_called() {
  return
}
func.func @twice(%x: i32) -> i32 {
  %0 = call @double_next(%x) : (i32) -> i32
  %1 = arith.addi %0, %x : i32
  %2 = arith.addi %1, %x : i32
  return %2 : i32
}

// -----

func.func private @at_most(%x: i32, %limit: i32) -> i32 {
  %fits = arith.cmpi sle, %x, %limit : i32
  cf.cond_br %fits, ^keep, ^halve
^keep:
  return %x : i32
^halve:
  %half = arith.shrsi %x, %limit : i32
  return %half : i32
}
func.func @branches(%x: i32, %y: i32) -> i32 {
  %three = arith.constant 3 : i32
  %0 = call @at_most(%x, %three) : (i32, i32) -> i32
  %1 = call @at_most(%y, %three) : (i32, i32) -> i32
  %2 = arith.muli %0, %1 : i32
  return %2 : i32
}
func.func @no_room_for_branches(%x: i32, %go: i1) -> i32 {
  %three = arith.constant 3 : i32
  %0 = scf.if %go -> i32 {
    %1 = func.call @at_most(%x, %three) : (i32, i32) -> i32
    scf.yield %1 : i32
  } else {
    scf.yield %x : i32
  }
  return %0 : i32
}

// -----

func.func private @square(%x: f32) -> f32 {
  %0 = arith.mulf %x, %x : f32
  return %0 : f32
}
func.func private @apply(%f: (f32) -> f32, %x: f32) -> f32 {
  %0 = call_indirect %f(%x) : (f32) -> f32
  return %0 : f32
}
func.func @through_a_function_value(%x: f32) -> f32 {
  %f = constant @square : (f32) -> f32
  %0 = call @apply(%f, %x) : ((f32) -> f32, f32) -> f32
  return %0 : f32
}

// -----

func.func private @load(%buffer: memref<8xf32>, %i: index) -> f32 {
  %0 = affine.load %buffer[symbol(%i)] : memref<8xf32>
  return %0 : f32
}
func.func @keeps_affine_indices_valid(%buffer: memref<8xf32>, %n: index) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %first = call @load(%buffer, %c0) : (memref<8xf32>, index) -> f32
  %sum = scf.for %i = %c1 to %n step %c1 iter_args(%partial = %first) -> f32 {
    %item = func.call @load(%buffer, %i) : (memref<8xf32>, index) -> f32
    %next = arith.addf %partial, %item : f32
    scf.yield %next : f32
  }
  return %sum : f32
}
