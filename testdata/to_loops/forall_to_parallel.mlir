// RUN: pyopt %s --scf-forall-to-parallel
func.func @on_buffers(%x: memref<4x6xindex>) {
  scf.forall (%i, %j) = (0, 1) to (4, 6) step (1, 2) {
    %sum = arith.addi %i, %j : index
    memref.store %sum, %x[%i, %j] : memref<4x6xindex>
  }
  return
}
