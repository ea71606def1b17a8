// RUN: pyopt %s --convert-bufferization-to-memref
// EVAL: @clone_with_gaps([1, 2, 3, 4, 5]) == [2, 4]
// EVAL: @clone_unranked([1, 2]) == [1, 2]
func.func @clone_dynamic(%x: memref<?xf32>) -> memref<?xf32> {
  %copy = bufferization.clone %x : memref<?xf32> to memref<?xf32>
  return %copy : memref<?xf32>
}

func.func @clone_with_gaps(%x: memref<5xi32>) -> memref<2xi32, strided<[2], offset: 1>> {
  %odd = memref.subview %x[1] [2] [2] : memref<5xi32> to memref<2xi32, strided<[2], offset: 1>>
  %copy = bufferization.clone %odd : memref<2xi32, strided<[2], offset: 1>> to memref<2xi32, strided<[2], offset: 1>>
  return %copy : memref<2xi32, strided<[2], offset: 1>>
}

func.func @clone_unranked(%x: memref<2xi32>) -> memref<2xi32> {
  %any = memref.cast %x : memref<2xi32> to memref<*xi32>
  %copy = bufferization.clone %any : memref<*xi32> to memref<*xi32>
  %ranked = memref.cast %copy : memref<*xi32> to memref<2xi32>
  return %ranked : memref<2xi32>
}

func.func @frees_unless_retained(%c: i1, %x: memref<i32>) -> i1 {
  %true = arith.constant true
  %new = memref.alloc() : memref<i32>
  %chosen = arith.select %c, %new, %x : memref<i32>
  %flag = bufferization.dealloc (%new : memref<i32>) if (%true) retain (%chosen : memref<i32>)
  bufferization.dealloc (%chosen : memref<i32>) if (%flag)
  return %flag : i1
}

func.func @borrowed_alias_comes_first(%c: i1, %x: memref<i32>) {
  %true = arith.constant true
  %false = arith.constant false
  %new = memref.alloc() : memref<i32>
  %chosen = arith.select %c, %new, %x : memref<i32>
  bufferization.dealloc (%chosen, %new : memref<i32>, memref<i32>) if (%false, %true)
  return
}
