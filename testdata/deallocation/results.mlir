// RUN: pyopt %s --drop-equivalent-buffer-results --buffer-results-to-out-params='add-result-attr hoist-static-allocs hoist-dynamic-allocs'
// EVAL: @main([1, 2], 3) == 3
func.func private @three_results(%x: memref<2xi32>, %n: index) -> (memref<?xi32>, memref<?xi32>, memref<2xi32>, i32) {
  %one = arith.constant 1 : i32
  %same = memref.cast %x : memref<2xi32> to memref<?xi32>
  %ones = memref.alloc(%n) : memref<?xi32>
  linalg.fill ins(%one : i32) outs(%ones : memref<?xi32>)
  %table = memref.get_global @table : memref<2xi32>
  return %same, %ones, %table, %one : memref<?xi32>, memref<?xi32>, memref<2xi32>, i32
}

memref.global "private" constant @table : memref<2xi32> = dense<[1, 0]>

func.func @main(%x: memref<2xi32>, %n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %all:4 = call @three_results(%x, %n) : (memref<2xi32>, index) -> (memref<?xi32>, memref<?xi32>, memref<2xi32>, i32)
  %first = memref.load %all#0[%c0] : memref<?xi32>
  %second = memref.load %all#1[%c0] : memref<?xi32>
  %third = memref.load %all#2[%c0] : memref<2xi32>
  %pair = arith.addi %first, %second : i32
  %sum = arith.addi %pair, %third : i32
  return %sum : i32
}
