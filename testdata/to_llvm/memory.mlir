// RUN: pyopt %s --finalize-memref-to-llvm
memref.global "private" constant @weights : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]> {alignment = 64}
memref.global @scratch : memref<3x2xi32> = uninitialized
memref.global @counter : memref<i32> = dense<5>

func.func @copies(%x: i32) -> (i32, i32) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %weights = memref.get_global @weights : memref<2x3xi32>
  %turned = memref.transpose %weights (i, j) -> (j, i) : memref<2x3xi32> to memref<3x2xi32, strided<[1, 3]>>
  %scratch = memref.get_global @scratch : memref<3x2xi32>
  memref.copy %turned, %scratch : memref<3x2xi32, strided<[1, 3]>> to memref<3x2xi32>
  %heap = memref.alloc(%c2) {alignment = 64} : memref<3x?xi32>
  %aligned = memref.assume_alignment %heap, 64 : memref<3x?xi32>
  memref.copy %scratch, %aligned : memref<3x2xi32> to memref<3x?xi32>
  memref.store %x, %heap[%c1, %c1] : memref<3x?xi32>
  memref.prefetch %heap[%c2, %c1], read, locality<3>, data : memref<3x?xi32>
  %0 = memref.load %heap[%c2, %c1] : memref<3x?xi32>
  %1 = memref.load %heap[%c1, %c1] : memref<3x?xi32>
  memref.dealloc %heap : memref<3x?xi32>
  return %0, %1 : i32, i32
}

// The address goes down, so it cannot be promised not to wrap as an unsigned number.
func.func @backward() -> i32 {
  %c2 = arith.constant 2 : index
  %weights = memref.get_global @weights : memref<2x3xi32>
  %reversed = memref.reinterpret_cast %weights to offset: [5], sizes: [6], strides: [-1]
    : memref<2x3xi32> to memref<6xi32, strided<[-1], offset: 5>>
  %0 = memref.load %reversed[%c2] : memref<6xi32, strided<[-1], offset: 5>>
  return %0 : i32
}

func.func @atomics(%n: i32, %x: f32) -> (i32, i32, f32) {
  %integer = memref.alloca() : memref<i32>
  memref.store %n, %integer[] : memref<i32>
  %old = memref.atomic_rmw addi %n, %integer[] : (i32, memref<i32>) -> i32
  %doubled = memref.atomic_rmw muli %n, %integer[] : (i32, memref<i32>) -> i32
  %now = memref.load %integer[] : memref<i32>
  %float = memref.alloca_scope -> f32 {
    %slot = memref.alloca() : memref<f32>
    memref.store %x, %slot[] : memref<f32>
    %0 = memref.generic_atomic_rmw %slot[] : memref<f32> {
    ^bb0(%current: f32):
      %square = arith.mulf %current, %current : f32
      memref.atomic_yield %square : f32
    }
    %1 = memref.load %slot[] : memref<f32>
    memref.alloca_scope.return %1 : f32
  }
  return %doubled, %now, %float : i32, i32, f32
}
