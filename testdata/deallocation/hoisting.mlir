// RUN: pyopt %s --buffer-hoisting
// EVAL: @guarded_size(-1, [4]) == 4
func.func @guarded_size(%n: index, %x: memref<?xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %is_positive = arith.cmpi sgt, %n, %c0 : index
  %chosen = scf.if %is_positive -> memref<?xi32> {
    %new = memref.alloc(%n) : memref<?xi32>
    memref.store %one, %new[%c0] : memref<?xi32>
    scf.yield %new : memref<?xi32>
  } else {
    scf.yield %x : memref<?xi32>
  }
  %item = memref.load %chosen[%c0] : memref<?xi32>
  return %item : i32
}

func.func @to_the_dominator(%c: i1, %x: memref<i32>) -> i32 {
  cf.cond_br %c, ^copy, ^end(%x : memref<i32>)
^copy:
  %new = memref.alloc() : memref<i32>
  memref.copy %x, %new : memref<i32> to memref<i32>
  cf.br ^end(%new : memref<i32>)
^end(%chosen: memref<i32>):
  %item = memref.load %chosen[] : memref<i32>
  return %item : i32
}

func.func @freed_buffers_stay(%c: i1) {
  %chosen = scf.if %c -> memref<i32> {
    %first = memref.alloc() : memref<i32>
    scf.yield %first : memref<i32>
  } else {
    %second = memref.alloc() : memref<i32>
    scf.yield %second : memref<i32>
  }
  memref.dealloc %chosen : memref<i32>
  return
}

// This module frees its buffers already, so nothing would free the allocation on the other path.
func.func @returned_buffers_stay(%c: i1) -> memref<0xi32> {
  %chosen = scf.if %c -> memref<0xi32> {
    %first = memref.alloc() : memref<0xi32>
    scf.yield %first : memref<0xi32>
  } else {
    %second = memref.alloc() : memref<0xi32>
    scf.yield %second : memref<0xi32>
  }
  return %chosen : memref<0xi32>
}
