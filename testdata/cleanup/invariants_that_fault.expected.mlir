#map = affine_map<()[s0, s1] -> (s0 mod s1)>
#map1 = affine_map<()[s0] -> (s0 mod 3)>
module {
  func.func @may_fault(%arg0: tensor<?xindex>, %arg1: tensor<?xindex>, %arg2: index, %arg3: index) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c9 = arith.constant 9 : index
    %0 = arith.subi %arg3, %c9 : index
    %1 = scf.for %arg4 = %c0 to %arg2 step %c1 iter_args(%arg5 = %c0) -> (index) {
      %2 = affine.apply #map()[%c9, %arg3]
      %3:2 = affine.delinearize_index %c9 into (%arg3) : index, index
      %4 = math.ipowi %arg3, %0 : index
      %inserted = tensor.insert %arg2 into %arg0[%c9] : tensor<?xindex>
      %extracted_slice = tensor.extract_slice %arg0[4] [2] [1] : tensor<?xindex> to tensor<2xindex>
      %cast = tensor.cast %arg0 : tensor<?xindex> to tensor<2xindex>
      %expanded = tensor.expand_shape %arg0 [[0, 1]] output_shape [%c1, 2] : tensor<?xindex> into tensor<?x2xindex>
      %5 = tensor.empty(%0) : tensor<?xindex>
      %6 = arith.addi %arg0, %arg1 : tensor<?xindex>
      %7 = linalg.copy ins(%arg0 : tensor<?xindex>) outs(%arg1 : tensor<?xindex>) -> tensor<?xindex>
      scf.yield %2 : index
    }
    return %1 : index
  }
  func.func @cannot_fault(%arg0: tensor<2xindex>, %arg1: tensor<?xindex>, %arg2: memref<4xf32>, %arg3: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = affine.apply #map1()[%arg3]
    %inserted = tensor.insert %arg3 into %arg0[%c1] : tensor<2xindex>
    %extracted_slice = tensor.extract_slice %arg0[1] [1] [1] : tensor<2xindex> to tensor<1xindex>
    %cast = tensor.cast %arg0 : tensor<2xindex> to tensor<?xindex>
    %dim = tensor.dim %arg1, %c0 : tensor<?xindex>
    %1 = tensor.empty(%dim) : tensor<?xindex>
    %2 = linalg.fill ins(%arg3 : index) outs(%1 : tensor<?xindex>) -> tensor<?xindex>
    %3 = arith.addi %arg1, %arg1 : tensor<?xindex>
    %subview = memref.subview %arg2[0] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1]>>
    scf.for %arg4 = %c0 to %arg3 step %c1 {
    }
    return
  }
  func.func @operators(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>, %arg2: index) -> tensor<1xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = tosa.add %arg0, %arg1 : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    %1 = scf.for %arg3 = %c0 to %arg2 step %c1 iter_args(%arg4 = %arg0) -> (tensor<1xi32>) {
      %2 = tosa.intdiv %0, %arg1 : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
      scf.yield %2 : tensor<1xi32>
    }
    return %1 : tensor<1xi32>
  }
  func.func @after_an_assertion(%arg0: index, %arg1: index, %arg2: i1) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %0 = arith.divui %arg1, %arg0 : index
    scf.for %arg3 = %c0 to %c3 step %c1 {
      cf.assert %arg2, "the divisor is zero"
      %1 = arith.divui %arg0, %arg1 : index
    }
    return
  }
}

