// RUN: pyopt %s --memref-expand --affine-expand-index-ops
// EVAL: @at([1, 2, 3, 4, 5, 6], 4) == 5
memref.global "private" constant @shape : memref<2xi32> = dense<[2, 3]>

func.func @at(%m: memref<6xi32>, %flat: index) -> i32 {
  %shape = memref.get_global @shape : memref<2xi32>
  %matrix = memref.reshape %m(%shape) : (memref<6xi32>, memref<2xi32>) -> memref<2x?xi32>
  %i, %j = affine.delinearize_index %flat into (2, 3) : index, index
  %x = memref.load %matrix[%i, %j] : memref<2x?xi32>
  return %x : i32
}
