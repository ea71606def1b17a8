module {
  memref.global "private" constant @table : memref<2x2xf32> = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> {alignment = 64 : i64}
  memref.global @counter : memref<i32> = uninitialized
  memref.global "private" @outside : memref<8xi8, 1>
  func.func @allocation(%arg0: index, %arg1: index) -> f32 {
    %alloc = memref.alloc(%arg0) {alignment = 16 : i64} : memref<?x4xf32>
    %alloc_0 = memref.alloc()[%arg1] : memref<4xf32, strided<[1], offset: ?>>
    %alloca = memref.alloca() : memref<8xf32>
    %0 = memref.realloc %alloca(%arg0) : memref<8xf32> to memref<?xf32>
    memref.dealloc %alloc : memref<?x4xf32>
    memref.alloca_scope  {
      %alloca_1 = memref.alloca(%arg0) : memref<?xi1>
    }
    %1 = memref.alloca_scope  -> (f32) {
      %2 = memref.get_global @table : memref<2x2xf32>
      %3 = memref.load %2[%arg0, %arg1] {nontemporal = true} : memref<2x2xf32>
      memref.alloca_scope.return %3 : f32
    }
    return %1 : f32
  }
  func.func @access(%arg0: memref<8xf32>, %arg1: memref<8xf32, 2>, %arg2: memref<1xi32>, %arg3: index, %arg4: f32) {
    memref.store %arg4, %arg0[%arg3] {alignment = 4 : i64} : memref<8xf32>
    memref.prefetch %arg0[%arg3], write, locality<3>, instr : memref<8xf32>
    %0 = memref.atomic_rmw maximumf %arg4, %arg0[%arg3] : (f32, memref<8xf32>) -> f32
    %1 = memref.generic_atomic_rmw %arg0[%arg3] : memref<8xf32> {
    ^bb0(%arg5: f32):
      %2 = arith.addf %arg5, %arg4 : f32
      memref.atomic_yield %2 : f32
    } {note}
    memref.copy %arg0, %arg1 : memref<8xf32> to memref<8xf32, 2>
    memref.dma_start %arg0[%arg3], %arg1[%arg3], %arg3, %arg2[%arg3] : memref<8xf32>, memref<8xf32, 2>, memref<1xi32>
    memref.dma_start %arg0[%arg3], %arg1[%arg3], %arg3, %arg2[%arg3], %arg3, %arg3 : memref<8xf32>, memref<8xf32, 2>, memref<1xi32>
    memref.dma_wait %arg2[%arg3], %arg3 : memref<1xi32>
    return
  }
  func.func @metadata(%arg0: memref<?x4xf32>, %arg1: memref<4xf32, 1>, %arg2: memref<f32>, %arg3: index) {
    %dim = memref.dim %arg0, %arg3 : memref<?x4xf32>
    %0 = memref.rank %arg0 : memref<?x4xf32>
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<?x4xf32> -> memref<f32>, index, index, index, index, index
    %base_buffer_0, %offset_1, %sizes_2, %strides_3 = memref.extract_strided_metadata %arg1 : memref<4xf32, 1> -> memref<f32, 1>, index, index, index
    %base_buffer_4, %offset_5 = memref.extract_strided_metadata %arg2 : memref<f32> -> memref<f32>, index
    %intptr = memref.extract_aligned_pointer_as_index %arg0 : memref<?x4xf32> -> index
    %assume_align = memref.assume_alignment %arg0, 32 : memref<?x4xf32>
    %1:2 = memref.distinct_objects %arg0, %arg2 : memref<?x4xf32>, memref<f32>
    return
  }
  func.func @views(%arg0: memref<8x6xf32>, %arg1: memref<256xi8>, %arg2: memref<1xindex>, %arg3: index) {
    %cast = memref.cast %arg0 : memref<8x6xf32> to memref<?x?xf32, strided<[?, 1], offset: ?>>
    %memspacecast = memref.memory_space_cast %arg0 : memref<8x6xf32> to memref<8x6xf32, 3>
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [%arg3], sizes: [4, %arg3], strides: [12, 1] : memref<8x6xf32> to memref<4x?xf32, strided<[12, 1], offset: ?>>
    %subview = memref.subview %arg0[2, 0] [4, 6] [1, 1] : memref<8x6xf32> to memref<4x6xf32, strided<[6, 1], offset: 12>>
    %subview_0 = memref.subview %arg0[%arg3, 1] [1, 1] [1, 2] : memref<8x6xf32> to memref<1xf32, strided<[6], offset: ?>>
    %view = memref.view %arg1[%arg3][%arg3] : memref<256xi8> to memref<?x2xf32>
    %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<8x6xf32> to memref<6x8xf32, strided<[1, 6]>>
    %collapse_shape = memref.collapse_shape %subview [[0, 1]] : memref<4x6xf32, strided<[6, 1], offset: 12>> into memref<24xf32, strided<[1], offset: 12>>
    %expand_shape = memref.expand_shape %transpose [[0, 1], [2]] output_shape [2, 3, 8] : memref<6x8xf32, strided<[1, 6]>> into memref<2x3x8xf32, strided<[3, 1, 6]>>
    %reshape = memref.reshape %arg0(%arg2) : (memref<8x6xf32>, memref<1xindex>) -> memref<?xf32>
    return
  }
}

