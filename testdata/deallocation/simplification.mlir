// RUN: pyopt %s --buffer-deallocation-simplification
func.func @retains_what_it_lists(%c: i1) -> (memref<i32>, i1) {
  %kept = memref.alloc() : memref<i32>
  %other = memref.alloc() : memref<i32>
  %one = arith.constant 1 : i32
  memref.store %one, %kept[] : memref<i32>
  linalg.copy ins(%kept : memref<i32>) outs(%other : memref<i32>)
  %flag = bufferization.dealloc (%kept, %other : memref<i32>, memref<i32>) if (%c, %c) retain (%kept : memref<i32>)
  return %kept, %flag : memref<i32>, i1
}

func.func @splits(%x: memref<i32>, %y: memref<i32>, %c: i1) -> i1 {
  %new = memref.alloc() : memref<i32>
  memref.copy %x, %new : memref<i32> to memref<i32>
  %flag = bufferization.dealloc (%x, %new : memref<i32>, memref<i32>) if (%c, %c) retain (%y : memref<i32>)
  return %flag : i1
}

func.func @owns_all_that_it_retains(%x: memref<i32>, %y: memref<i32>) -> (i1, i1) {
  %true = arith.constant true
  %flags:2 = bufferization.dealloc (%x, %y : memref<i32>, memref<i32>) if (%true, %true)
    retain (%x, %y : memref<i32>, memref<i32>)
  return %flags#0, %flags#1 : i1, i1
}
