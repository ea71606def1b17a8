// RUN: pyopt %s --canonicalize
// EVAL: @clone_is_written([1]) == 1
func.func @repeats(%x: memref<i32>, %y: memref<i32>, %c: i1, %d: i1) -> (i1, i1) {
  %flags:2 = bufferization.dealloc (%x, %x : memref<i32>, memref<i32>) if (%c, %d)
    retain (%y, %y : memref<i32>, memref<i32>)
  return %flags#0, %flags#1 : i1, i1
}

func.func @nothing_to_free(%x: memref<i32>, %c: i1) -> i1 {
  %false = arith.constant false
  %idle = memref.alloc() : memref<i32>
  %base, %offset = memref.extract_strided_metadata %idle : memref<i32> -> memref<i32>, index
  %flag = bufferization.dealloc (%x, %base : memref<i32>, memref<i32>) if (%false, %c) retain (%x : memref<i32>)
  return %flag : i1
}

func.func @clone_is_only_read(%x: memref<i32>) -> i32 {
  %unused = bufferization.clone %x : memref<i32> to memref<i32>
  %copy = bufferization.clone %x : memref<i32> to memref<i32>
  %item = memref.load %copy[] : memref<i32>
  memref.dealloc %copy : memref<i32>
  return %item : i32
}

func.func @clone_is_written(%x: memref<1xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %copy = bufferization.clone %x : memref<1xi32> to memref<1xi32>
  memref.store %zero, %copy[%c0] : memref<1xi32>
  %item = memref.load %x[%c0] : memref<1xi32>
  memref.dealloc %copy : memref<1xi32>
  return %item : i32
}
