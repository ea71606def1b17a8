// RUN: pyopt %s
memref.global "private" constant @table : memref<2x2xf32> = dense<[[1.0, 2.0], [3.0, 4.0]]> {alignment = 64 : i64}
memref.global @counter : memref<i32> = uninitialized
memref.global "private" @outside : memref<8xi8, 1>

func.func @allocation(%n: index, %s: index) -> f32 {
  %a = memref.alloc(%n) {alignment = 16} : memref<?x4xf32>
  %b = memref.alloc()[%s] : memref<4xf32, strided<[1], offset: ?>>
  %c = memref.alloca() : memref<8xf32>
  %d = memref.realloc %c(%n) : memref<8xf32> to memref<?xf32>
  memref.dealloc %a : memref<?x4xf32>
  memref.alloca_scope {
    %e = memref.alloca(%n) : memref<?xi1>
  }
  %f = memref.alloca_scope -> f32 {
    %g = memref.get_global @table : memref<2x2xf32>
    %h = memref.load %g[%n, %s] {nontemporal = true} : memref<2x2xf32>
    memref.alloca_scope.return %h : f32
  }
  return %f : f32
}

func.func @access(%m: memref<8xf32>, %far: memref<8xf32, 2>, %tag: memref<1xi32>, %i: index, %x: f32) {
  memref.store %x, %m[%i] {alignment = 4} : memref<8xf32>
  memref.prefetch %m[%i], write, locality<3>, instr : memref<8xf32>
  %0 = memref.atomic_rmw maximumf %x, %m[%i] : (f32, memref<8xf32>) -> f32
  %1 = memref.generic_atomic_rmw %m[%i] : memref<8xf32> {
  ^bb0(%old: f32):
    %new = arith.addf %old, %x : f32
    memref.atomic_yield %new : f32
  } {note}
  memref.copy %m, %far : memref<8xf32> to memref<8xf32, 2>
  memref.dma_start %m[%i], %far[%i], %i, %tag[%i] : memref<8xf32>, memref<8xf32, 2>, memref<1xi32>
  memref.dma_start %m[%i], %far[%i], %i, %tag[%i], %i, %i : memref<8xf32>, memref<8xf32, 2>, memref<1xi32>
  memref.dma_wait %tag[%i], %i : memref<1xi32>
  return
}

func.func @metadata(%m: memref<?x4xf32>, %v: memref<4xf32, 1>, %s: memref<f32>, %i: index) {
  %0 = memref.dim %m, %i : memref<?x4xf32>
  %1 = memref.rank %m : memref<?x4xf32>
  %2:6 = memref.extract_strided_metadata %m : memref<?x4xf32> -> memref<f32>, index, index, index, index, index
  %3:4 = memref.extract_strided_metadata %v : memref<4xf32, 1> -> memref<f32, 1>, index, index, index
  %4:2 = memref.extract_strided_metadata %s : memref<f32> -> memref<f32>, index
  %5 = memref.extract_aligned_pointer_as_index %m : memref<?x4xf32> -> index
  %6 = memref.assume_alignment %m, 32 : memref<?x4xf32>
  %7:2 = memref.distinct_objects %m, %s : memref<?x4xf32>, memref<f32>
  return
}

func.func @views(%m: memref<8x6xf32>, %bytes: memref<256xi8>, %shape: memref<1xindex>, %i: index) {
  %0 = memref.cast %m : memref<8x6xf32> to memref<?x?xf32, strided<[?, 1], offset: ?>>
  %1 = memref.memory_space_cast %m : memref<8x6xf32> to memref<8x6xf32, 3>
  %2 = memref.reinterpret_cast %m to offset: [%i], sizes: [4, %i], strides: [12, 1]
      : memref<8x6xf32> to memref<4x?xf32, strided<[12, 1], offset: ?>>
  %3 = memref.subview %m[2, 0] [4, 6] [1, 1] : memref<8x6xf32> to memref<4x6xf32, strided<[6, 1], offset: 12>>
  %4 = memref.subview %m[%i, 1] [1, 1] [1, 2] : memref<8x6xf32> to memref<1xf32, strided<[6], offset: ?>>
  %5 = memref.view %bytes[%i][%i] : memref<256xi8> to memref<?x2xf32>
  %6 = memref.transpose %m (i, j) -> (j, i) : memref<8x6xf32> to memref<6x8xf32, strided<[1, 6]>>
  %7 = memref.collapse_shape %3 [[0, 1]]
      : memref<4x6xf32, strided<[6, 1], offset: 12>> into memref<24xf32, strided<[1], offset: 12>>
  %8 = memref.expand_shape %6 [[0, 1], [2]] output_shape [2, 3, 8]
      : memref<6x8xf32, strided<[1, 6]>> into memref<2x3x8xf32, strided<[3, 1, 6]>>
  %9 = memref.reshape %m(%shape) : (memref<8x6xf32>, memref<1xindex>) -> memref<?xf32>
  return
}
