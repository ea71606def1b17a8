// RUN: pyopt %s --convert-linalg-to-parallel-loops
// EVAL: @matmul([[1, 2], [3, 4]], [[1, 0], [1, 1]]) == [[3, 2], [7, 4]]
// EVAL: @window([1, 2, 3, 4, 5]) == [3, 8]
func.func @matmul(%a: memref<?x2xi32>, %b: memref<2x2xi32>) -> memref<?x2xi32> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %rows = memref.dim %a, %c0 : memref<?x2xi32>
  %c = memref.alloc(%rows) : memref<?x2xi32>
  linalg.fill ins(%zero : i32) outs(%c : memref<?x2xi32>)
  linalg.matmul ins(%a, %b : memref<?x2xi32>, memref<2x2xi32>) outs(%c : memref<?x2xi32>)
  return %c : memref<?x2xi32>
}

func.func @window(%x: memref<5xi32>) -> memref<2xi32> {
  %y = memref.alloc() : memref<2xi32>
  linalg.generic {
    indexing_maps = [affine_map<(i) -> (2 * i)>, affine_map<(i) -> (2 * i + 1)>, affine_map<(i) -> (i)>],
    iterator_types = ["parallel"]
  } ins(%x, %x : memref<5xi32>, memref<5xi32>) outs(%y : memref<2xi32>) {
  ^bb0(%even: i32, %odd: i32, %unused: i32):
    %i = linalg.index 0 : index
    %offset = arith.index_cast %i : index to i32
    %pair = arith.addi %even, %odd : i32
    %sum = arith.addi %pair, %offset : i32
    linalg.yield %sum : i32
  }
  return %y : memref<2xi32>
}

func.func @no_loops(%x: memref<f32>, %y: memref<f32>) {
  linalg.copy ins(%x : memref<f32>) outs(%y : memref<f32>)
  return
}

func.func @size_from_a_loop(%x: memref<4xf32>, %value: f32) {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %n = %c1 to %c4 step %c1 {
    %head = memref.subview %x[0] [%n] [1] : memref<4xf32> to memref<?xf32, strided<[1]>>
    linalg.fill ins(%value : f32) outs(%head : memref<?xf32, strided<[1]>>)
  }
  return
}

func.func @tensors_stay(%x: tensor<2xf32>) -> tensor<2xf32> {
  %y = linalg.abs ins(%x : tensor<2xf32>) outs(%x : tensor<2xf32>) -> tensor<2xf32>
  return %y : tensor<2xf32>
}
