#map = affine_map<(d0)[s0] -> (-d0 + s0, 2)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @layer(%arg0: tensor<?x4xi32>, %arg1: tensor<4x6xi32>, %arg2: tensor<6xi32>) -> tensor<?x6xi32> {
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c6 = arith.constant 6 : index
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %dim = tensor.dim %arg0, %c0 : tensor<?x4xi32>
    %0 = tensor.empty(%dim) : tensor<?x6xi32>
    %1 = scf.for %arg3 = %c0 to %dim step %c2 iter_args(%arg4 = %0) -> (tensor<?x6xi32>) {
      %2 = scf.for %arg5 = %c0 to %c6 step %c3 iter_args(%arg6 = %arg4) -> (tensor<?x6xi32>) {
        %3 = affine.min #map(%arg3)[%dim]
        %extracted_slice = tensor.extract_slice %arg0[%arg3, 0] [%3, 4] [1, 1] : tensor<?x4xi32> to tensor<?x4xi32>
        %extracted_slice_0 = tensor.extract_slice %arg1[0, %arg5] [4, 3] [1, 1] : tensor<4x6xi32> to tensor<4x3xi32>
        %extracted_slice_1 = tensor.extract_slice %0[%arg3, %arg5] [%3, 3] [1, 1] : tensor<?x6xi32> to tensor<?x3xi32>
        %4 = linalg.fill ins(%c0_i32 : i32) outs(%extracted_slice_1 : tensor<?x3xi32>) -> tensor<?x3xi32>
        %5 = linalg.matmul ins(%extracted_slice, %extracted_slice_0 : tensor<?x4xi32>, tensor<4x3xi32>) outs(%4 : tensor<?x3xi32>) -> tensor<?x3xi32>
        %extracted_slice_2 = tensor.extract_slice %arg2[%arg5] [3] [1] : tensor<6xi32> to tensor<3xi32>
        %extracted_slice_3 = tensor.extract_slice %arg6[%arg3, %arg5] [%3, 3] [1, 1] : tensor<?x6xi32> to tensor<?x3xi32>
        %6 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel"]} ins(%5, %extracted_slice_2 : tensor<?x3xi32>, tensor<3xi32>) outs(%extracted_slice_3 : tensor<?x3xi32>) {
        ^bb0(%in: i32, %in_4: i32, %out: i32):
          %7 = arith.addi %in, %in_4 : i32
          %8 = arith.maxsi %7, %c0_i32 : i32
          linalg.yield %8 : i32
        } -> tensor<?x3xi32>
        %inserted_slice = tensor.insert_slice %6 into %arg6[%arg3, %arg5] [%3, 3] [1, 1] : tensor<?x3xi32> into tensor<?x6xi32>
        scf.yield %inserted_slice : tensor<?x6xi32>
      }
      scf.yield %2 : tensor<?x6xi32>
    }
    return %1 : tensor<?x6xi32>
  }
  func.func @two_products(%arg0: tensor<6x6xi32>) -> tensor<6x6xi32> {
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c6 = arith.constant 6 : index
    %c0 = arith.constant 0 : index
    %0 = scf.for %arg1 = %c0 to %c6 step %c2 iter_args(%arg2 = %arg0) -> (tensor<6x6xi32>) {
      %2 = scf.for %arg3 = %c0 to %c6 step %c3 iter_args(%arg4 = %arg2) -> (tensor<6x6xi32>) {
        %extracted_slice = tensor.extract_slice %arg0[%arg1, 0] [2, 6] [1, 1] : tensor<6x6xi32> to tensor<2x6xi32>
        %extracted_slice_0 = tensor.extract_slice %arg0[0, %arg3] [6, 3] [1, 1] : tensor<6x6xi32> to tensor<6x3xi32>
        %extracted_slice_1 = tensor.extract_slice %arg4[%arg1, %arg3] [2, 3] [1, 1] : tensor<6x6xi32> to tensor<2x3xi32>
        %3 = linalg.matmul ins(%extracted_slice, %extracted_slice_0 : tensor<2x6xi32>, tensor<6x3xi32>) outs(%extracted_slice_1 : tensor<2x3xi32>) -> tensor<2x3xi32>
        %inserted_slice = tensor.insert_slice %3 into %arg4[%arg1, %arg3] [2, 3] [1, 1] : tensor<2x3xi32> into tensor<6x6xi32>
        scf.yield %inserted_slice : tensor<6x6xi32>
      }
      scf.yield %2 : tensor<6x6xi32>
    }
    %1 = scf.for %arg1 = %c0 to %c6 step %c2 iter_args(%arg2 = %arg0) -> (tensor<6x6xi32>) {
      %2 = scf.for %arg3 = %c0 to %c6 step %c3 iter_args(%arg4 = %arg2) -> (tensor<6x6xi32>) {
        %extracted_slice = tensor.extract_slice %0[%arg1, 0] [2, 6] [1, 1] : tensor<6x6xi32> to tensor<2x6xi32>
        %extracted_slice_0 = tensor.extract_slice %arg0[0, %arg3] [6, 3] [1, 1] : tensor<6x6xi32> to tensor<6x3xi32>
        %extracted_slice_1 = tensor.extract_slice %arg4[%arg1, %arg3] [2, 3] [1, 1] : tensor<6x6xi32> to tensor<2x3xi32>
        %3 = linalg.matmul ins(%extracted_slice, %extracted_slice_0 : tensor<2x6xi32>, tensor<6x3xi32>) outs(%extracted_slice_1 : tensor<2x3xi32>) -> tensor<2x3xi32>
        %inserted_slice = tensor.insert_slice %3 into %arg4[%arg1, %arg3] [2, 3] [1, 1] : tensor<2x3xi32> into tensor<6x6xi32>
        scf.yield %inserted_slice : tensor<6x6xi32>
      }
      scf.yield %2 : tensor<6x6xi32>
    }
    return %1 : tensor<6x6xi32>
  }
  func.func @shared(%arg0: tensor<4x6xi32>) -> (tensor<4x6xi32>, tensor<4x6xi32>) {
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c6 = arith.constant 6 : index
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %0 = scf.for %arg1 = %c0 to %c4 step %c2 iter_args(%arg2 = %arg0) -> (tensor<4x6xi32>) {
      %2 = scf.for %arg3 = %c0 to %c6 step %c3 iter_args(%arg4 = %arg2) -> (tensor<4x6xi32>) {
        %extracted_slice = tensor.extract_slice %arg0[%arg1, %arg3] [2, 3] [1, 1] : tensor<4x6xi32> to tensor<2x3xi32>
        %extracted_slice_0 = tensor.extract_slice %arg4[%arg1, %arg3] [2, 3] [1, 1] : tensor<4x6xi32> to tensor<2x3xi32>
        %3 = linalg.mul ins(%extracted_slice, %extracted_slice : tensor<2x3xi32>, tensor<2x3xi32>) outs(%extracted_slice_0 : tensor<2x3xi32>) -> tensor<2x3xi32>
        %inserted_slice = tensor.insert_slice %3 into %arg4[%arg1, %arg3] [2, 3] [1, 1] : tensor<2x3xi32> into tensor<4x6xi32>
        scf.yield %inserted_slice : tensor<4x6xi32>
      }
      scf.yield %2 : tensor<4x6xi32>
    }
    %1 = scf.for %arg1 = %c0 to %c4 step %c2 iter_args(%arg2 = %arg0) -> (tensor<4x6xi32>) {
      %2 = scf.for %arg3 = %c0 to %c6 step %c3 iter_args(%arg4 = %arg2) -> (tensor<4x6xi32>) {
        %extracted_slice = tensor.extract_slice %0[%arg1, %arg3] [2, 3] [1, 1] : tensor<4x6xi32> to tensor<2x3xi32>
        %extracted_slice_0 = tensor.extract_slice %arg0[%arg1, %arg3] [2, 3] [1, 1] : tensor<4x6xi32> to tensor<2x3xi32>
        %extracted_slice_1 = tensor.extract_slice %arg4[%arg1, %arg3] [2, 3] [1, 1] : tensor<4x6xi32> to tensor<2x3xi32>
        %3 = linalg.add ins(%extracted_slice, %extracted_slice_0 : tensor<2x3xi32>, tensor<2x3xi32>) outs(%extracted_slice_1 : tensor<2x3xi32>) -> tensor<2x3xi32>
        %inserted_slice = tensor.insert_slice %3 into %arg4[%arg1, %arg3] [2, 3] [1, 1] : tensor<2x3xi32> into tensor<4x6xi32>
        scf.yield %inserted_slice : tensor<4x6xi32>
      }
      scf.yield %2 : tensor<4x6xi32>
    }
    return %0, %1 : tensor<4x6xi32>, tensor<4x6xi32>
  }
  func.func @empty_sum(%arg0: tensor<4x0xi32>, %arg1: tensor<0x6xi32>, %arg2: tensor<4x6xi32>) -> tensor<4x6xi32> {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c6 = arith.constant 6 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %0 = scf.for %arg3 = %c0 to %c4 step %c2 iter_args(%arg4 = %arg2) -> (tensor<4x6xi32>) {
      %1 = scf.for %arg5 = %c0 to %c6 step %c3 iter_args(%arg6 = %arg4) -> (tensor<4x6xi32>) {
        %extracted_slice = tensor.extract_slice %arg0[%arg3, %c0] [2, 0] [1, 1] : tensor<4x0xi32> to tensor<2x0xi32>
        %extracted_slice_0 = tensor.extract_slice %arg1[%c0, %arg5] [0, 3] [1, 1] : tensor<0x6xi32> to tensor<0x3xi32>
        %extracted_slice_1 = tensor.extract_slice %arg6[%arg3, %arg5] [2, 3] [1, 1] : tensor<4x6xi32> to tensor<2x3xi32>
        %2 = linalg.matmul ins(%extracted_slice, %extracted_slice_0 : tensor<2x0xi32>, tensor<0x3xi32>) outs(%extracted_slice_1 : tensor<2x3xi32>) -> tensor<2x3xi32>
        %inserted_slice = tensor.insert_slice %2 into %arg6[%arg3, %arg5] [2, 3] [1, 1] : tensor<2x3xi32> into tensor<4x6xi32>
        scf.yield %inserted_slice : tensor<4x6xi32>
      }
      scf.yield %1 : tensor<4x6xi32>
    }
    return %0 : tensor<4x6xi32>
  }
}

