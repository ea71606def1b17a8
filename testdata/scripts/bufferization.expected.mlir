module {
  func.func @in_place(%arg0: tensor<4xf32>, %arg1: f32) -> (tensor<4xf32>, tensor<4xf32>) {
    %0 = bufferization.to_buffer %arg0 : tensor<4xf32> to memref<4xf32, strided<[?], offset: ?>>
    %subview = memref.subview %0[1] [2] [1] : memref<4xf32, strided<[?], offset: ?>> to memref<2xf32, strided<[?], offset: ?>>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xf32>
    linalg.fill ins(%arg1 : f32) outs(%alloc : memref<2xf32>)
    %alloc_0 = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    linalg.copy ins(%0 : memref<4xf32, strided<[?], offset: ?>>) outs(%alloc_0 : memref<4xf32>)
    %subview_1 = memref.subview %alloc_0[1] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: 1>>
    linalg.copy ins(%alloc : memref<2xf32>) outs(%subview_1 : memref<2xf32, strided<[1], offset: 1>>)
    %1 = bufferization.to_tensor %alloc_0 : memref<4xf32> to tensor<4xf32>
    return %1, %arg0 : tensor<4xf32>, tensor<4xf32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
module {
  func.func @signature(%arg0: memref<4xf32>, %arg1: f32) -> (memref<4xf32>, memref<4xf32>) {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xf32>
    linalg.fill ins(%arg1 : f32) outs(%alloc : memref<2xf32>)
    %alloc_0 = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    memref.copy %arg0, %alloc_0 : memref<4xf32> to memref<4xf32>
    %subview = memref.subview %alloc_0[1] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: 1>>
    memref.copy %alloc, %subview : memref<2xf32> to memref<2xf32, strided<[1], offset: 1>>
    return %alloc_0, %arg0 : memref<4xf32>, memref<4xf32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
module {
  func.func @allocated(%arg0: tensor<4xf32>, %arg1: f32) -> (tensor<4xf32>, tensor<4xf32>) {
    %0 = bufferization.alloc_tensor() : tensor<2xf32>
    %1 = linalg.fill ins(%arg1 : f32) outs(%0 : tensor<2xf32>) -> tensor<2xf32>
    %inserted_slice = tensor.insert_slice %1 into %arg0[1] [2] [1] : tensor<2xf32> into tensor<4xf32>
    return %inserted_slice, %arg0 : tensor<4xf32>, tensor<4xf32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
module {
  func.func @insertion(%arg0: tensor<4xf32>, %arg1: f32) -> (tensor<4xf32>, tensor<4xf32>) {
    %0 = tensor.empty() : tensor<2xf32>
    %1 = linalg.fill ins(%arg1 : f32) outs(%0 : tensor<2xf32>) -> tensor<2xf32>
    %2 = bufferization.to_buffer %1 : tensor<2xf32> to memref<2xf32, strided<[?], offset: ?>>
    %alloc = memref.alloc() {placed} : memref<4xf32, 3>
    bufferization.materialize_in_destination %arg0 in writable %alloc : (tensor<4xf32>, memref<4xf32, 3>) -> ()
    %3 = bufferization.to_tensor %alloc : memref<4xf32, 3> to tensor<4xf32>
    %subview = memref.subview %alloc[1] [2] [1] : memref<4xf32, 3> to memref<2xf32, strided<[1], offset: 1>, 3>
    memref.copy %2, %subview : memref<2xf32, strided<[?], offset: ?>> to memref<2xf32, strided<[1], offset: 1>, 3>
    %4 = bufferization.to_tensor %alloc restrict writable : memref<4xf32, 3> to tensor<4xf32>
    return %4, %arg0 : tensor<4xf32>, tensor<4xf32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
module {
  func.func @destination(%arg0: tensor<4xf32>, %arg1: f32) -> (tensor<4xf32>, tensor<4xf32>) {
    %0 = tensor.empty() : tensor<2xf32>
    %alloc = memref.alloc() {placed} : memref<2xf32>
    %1 = bufferization.to_tensor %alloc restrict writable : memref<2xf32> to tensor<2xf32>
    %2 = linalg.fill ins(%arg1 : f32) outs(%1 : tensor<2xf32>) -> tensor<2xf32>
    %inserted_slice = tensor.insert_slice %2 into %arg0[1] [2] [1] : tensor<2xf32> into tensor<4xf32>
    return %inserted_slice, %arg0 : tensor<4xf32>, tensor<4xf32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
#map = affine_map<()[s0] -> (s0 + 3)>
module {
  func.func @pad(%arg0: tensor<?xindex>) -> tensor<?xindex> {
    %c7 = arith.constant 7 : index
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?xindex>
    %0 = affine.apply #map()[%dim]
    %alloc = memref.alloc(%0) {placed} : memref<?xindex>
    linalg.fill ins(%c7 : index) outs(%alloc : memref<?xindex>)
    %c0_0 = arith.constant 0 : index
    %dim_1 = tensor.dim %arg0, %c0_0 : tensor<?xindex>
    %subview = memref.subview %alloc[1] [%dim_1] [1] : memref<?xindex> to memref<?xindex, strided<[1], offset: 1>>
    %1 = bufferization.to_buffer %arg0 read_only : tensor<?xindex> to memref<?xindex, strided<[?], offset: ?>>
    memref.copy %1, %subview : memref<?xindex, strided<[?], offset: ?>> to memref<?xindex, strided<[1], offset: 1>>
    %2 = bufferization.to_tensor %alloc restrict writable : memref<?xindex> to tensor<?xindex>
    return %2 : tensor<?xindex>
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
#map = affine_map<()[s0] -> (s0 + 3)>
#map1 = affine_map<(d0) -> (d0)>
module {
  func.func @pad_with_indices(%arg0: tensor<?xindex>) -> tensor<?xindex> {
    %c7 = arith.constant 7 : index
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?xindex>
    %0 = affine.apply #map()[%dim]
    %alloc = memref.alloc(%0) {placed} : memref<?xindex>
    linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel"]} outs(%alloc : memref<?xindex>) {
    ^bb0(%out: index):
      %2 = linalg.index 0 : index
      linalg.yield %2 : index
    }
    %c0_0 = arith.constant 0 : index
    %dim_1 = tensor.dim %arg0, %c0_0 : tensor<?xindex>
    %subview = memref.subview %alloc[1] [%dim_1] [1] : memref<?xindex> to memref<?xindex, strided<[1], offset: 1>>
    bufferization.materialize_in_destination %arg0 in writable %subview : (tensor<?xindex>, memref<?xindex, strided<[1], offset: 1>>) -> ()
    %1 = bufferization.to_tensor %alloc restrict writable : memref<?xindex> to tensor<?xindex>
    return %1 : tensor<?xindex>
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
module {
  func.func @masked(%arg0: tensor<4xf32>, %arg1: vector<4xf32>, %arg2: vector<4xi1>) -> tensor<4xf32> {
    %c0 = arith.constant 0 : index
    %alloc = memref.alloc() {placed} : memref<4xf32>
    bufferization.materialize_in_destination %arg0 in writable %alloc : (tensor<4xf32>, memref<4xf32>) -> ()
    %0 = bufferization.to_tensor %alloc : memref<4xf32> to tensor<4xf32>
    vector.mask %arg2 { vector.transfer_write %arg1, %alloc[%c0] : vector<4xf32>, memref<4xf32> } : vector<4xi1>
    %1 = bufferization.to_tensor %alloc restrict writable : memref<4xf32> to tensor<4xf32>
    return %1 : tensor<4xf32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
module {
  func.func @keeps_contents(%arg0: tensor<4xf32>) -> f32 {
    %c1 = arith.constant 1 : index
    %alloca = memref.alloca() {placed} : memref<4xf32>
    bufferization.materialize_in_destination %arg0 in writable %alloca : (tensor<4xf32>, memref<4xf32>) -> ()
    %0 = bufferization.to_tensor %alloca restrict writable : memref<4xf32> to tensor<4xf32>
    %extracted = tensor.extract %0[%c1] : tensor<4xf32>
    return %extracted : f32
  }
  module attributes {transform.with_named_sequence} {
  }
}

// -----
module {
  func.func @one_buffer(%arg0: memref<2xf32>, %arg1: f32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %alloca = memref.alloca() : memref<2xf32>
    scf.for %arg2 = %c0 to %c3 step %c1 {
      linalg.fill ins(%arg1 : f32) outs(%alloca : memref<2xf32>)
      memref.copy %alloca, %arg0 : memref<2xf32> to memref<2xf32>
    }
    return
  }
  module attributes {transform.with_named_sequence} {
  }
}

