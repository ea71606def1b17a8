// RUN: pyopt %s --scf-parallel-loop-tiling=parallel-loop-tile-sizes=4,2
// Only the first dimension has a partial tile.
func.func @ragged(%a: memref<6x8xi32>, %b: memref<6x8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c6 = arith.constant 6 : index
  %c8 = arith.constant 8 : index
  scf.parallel (%i, %j) = (%c0, %c0) to (%c6, %c8) step (%c1, %c2) {
    %x = memref.load %a[%i, %j] : memref<6x8xi32>
    memref.store %x, %b[%i, %j] : memref<6x8xi32>
  }
  return
}
