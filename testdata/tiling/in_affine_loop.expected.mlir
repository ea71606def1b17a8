#map = affine_map<(d0) -> (d0 + 1)>
#map1 = affine_map<(d0, d1)[s0] -> (-(d0 * s0) + 5, d1)>
#map2 = affine_map<(d0) -> (0, d0)>
#map3 = affine_map<(d0)[s0] -> (d0 * s0)>
module {
  func.func @f(%arg0: tensor<5x2xi32>, %arg1: tensor<2x2xi32>, %arg2: tensor<5x2xi32>) -> tensor<5x2xi32> {
    %0 = affine.for %arg3 = 1 to 3 iter_args(%arg4 = %arg2) -> (tensor<5x2xi32>) {
      %1 = affine.apply #map(%arg3)
      %c5 = arith.constant 5 : index
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %2 = arith.cmpi sle, %c5, %c0 : index
      %3 = arith.subi %c0, %c5 : index
      %4 = arith.subi %c5, %c1 : index
      %5 = arith.select %2, %3, %4 : index
      %6 = arith.divsi %5, %1 : index
      %7 = arith.subi %c0, %6 : index
      %8 = arith.addi %6, %c1 : index
      %9 = arith.select %2, %7, %8 : index
      %10 = scf.forall (%arg5) in (%1) shared_outs(%arg6 = %arg4) -> (tensor<5x2xi32>) {
        %11 = affine.min #map1(%arg5, %9)[%9]
        %12 = affine.max #map2(%11)
        %13 = affine.apply #map3(%arg5)[%9]
        %extracted_slice = tensor.extract_slice %arg0[%13, 0] [%12, 2] [1, 1] : tensor<5x2xi32> to tensor<?x2xi32>
        %extracted_slice_0 = tensor.extract_slice %arg1[0, 0] [2, 2] [1, 1] : tensor<2x2xi32> to tensor<2x2xi32>
        %extracted_slice_1 = tensor.extract_slice %arg6[%13, 0] [%12, 2] [1, 1] : tensor<5x2xi32> to tensor<?x2xi32>
        %14 = linalg.matmul ins(%extracted_slice, %extracted_slice_0 : tensor<?x2xi32>, tensor<2x2xi32>) outs(%extracted_slice_1 : tensor<?x2xi32>) -> tensor<?x2xi32>
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %14 into %arg6[%13, 0] [%12, 2] [1, 1] : tensor<?x2xi32> into tensor<5x2xi32>
        }
      }
      affine.yield %10 : tensor<5x2xi32>
    }
    return %0 : tensor<5x2xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

