// RUN: pyopt %s --scf-forall-to-for
// EVAL: @on_tensors([1, 2, 3]) == [2, 4, 6]
func.func @on_buffers(%x: memref<4x6xindex>) {
  scf.forall (%i, %j) = (0, 1) to (4, 6) step (1, 2) {
    %sum = arith.addi %i, %j : index
    memref.store %sum, %x[%i, %j] : memref<4x6xindex>
  }
  return
}

func.func @on_tensors(%x: tensor<3xi32>) -> tensor<3xi32> {
  %y = scf.forall (%i) in (3) shared_outs(%shared = %x) -> tensor<3xi32> {
    %part = tensor.extract_slice %shared[%i] [1] [1] : tensor<3xi32> to tensor<1xi32>
    %twice = arith.addi %part, %part : tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %twice into %shared[%i] [1] [1] : tensor<1xi32> into tensor<3xi32>
    }
  }
  return %y : tensor<3xi32>
}
