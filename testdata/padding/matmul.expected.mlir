#map = affine_map<(d0) -> (-d0 + 12, 7)>
#map1 = affine_map<(d0) -> (-d0 + 7)>
#map2 = affine_map<(d0) -> (d0 ceildiv 7)>
#map3 = affine_map<(d0) -> (-d0 + 24, 5)>
#map4 = affine_map<(d0) -> (-d0 + 5)>
module {
  func.func @main(%arg0: tensor<24x12xf32>, %arg1: tensor<12x25xf32>, %arg2: tensor<24x25xf32>) -> tensor<24x25xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %c24 = arith.constant 24 : index
    %c12 = arith.constant 12 : index
    %c5 = arith.constant 5 : index
    %c7 = arith.constant 7 : index
    %0 = tensor.empty() : tensor<2x7x25xf32>
    %1 = scf.for %arg3 = %c0 to %c12 step %c7 iter_args(%arg4 = %0) -> (tensor<2x7x25xf32>) {
      %3 = affine.min #map(%arg3)
      %extracted_slice = tensor.extract_slice %arg1[%arg3, 0] [%3, 25] [1, 1] : tensor<12x25xf32> to tensor<?x25xf32>
      %4 = affine.apply #map1(%3)
      %padded = tensor.pad %extracted_slice low[0, 0] high[%4, 0] {
      ^bb0(%arg5: index, %arg6: index):
        tensor.yield %cst : f32
      } : tensor<?x25xf32> to tensor<7x25xf32>
      %5 = affine.apply #map2(%arg3)
      %inserted_slice = tensor.insert_slice %padded into %arg4[%5, 0, 0] [1, 7, 25] [1, 1, 1] : tensor<7x25xf32> into tensor<2x7x25xf32>
      scf.yield %inserted_slice : tensor<2x7x25xf32>
    }
    %2 = scf.for %arg3 = %c0 to %c24 step %c5 iter_args(%arg4 = %arg2) -> (tensor<24x25xf32>) {
      %3 = scf.for %arg5 = %c0 to %c12 step %c7 iter_args(%arg6 = %arg4) -> (tensor<24x25xf32>) {
        %4 = affine.min #map3(%arg3)
        %5 = affine.min #map(%arg5)
        %extracted_slice = tensor.extract_slice %arg0[%arg3, %arg5] [%4, %5] [1, 1] : tensor<24x12xf32> to tensor<?x?xf32>
        %extracted_slice_0 = tensor.extract_slice %arg6[%arg3, 0] [%4, 25] [1, 1] : tensor<24x25xf32> to tensor<?x25xf32>
        %6 = affine.apply #map4(%4)
        %7 = affine.apply #map1(%5)
        %padded = tensor.pad %extracted_slice low[0, 0] high[%6, %7] {
        ^bb0(%arg7: index, %arg8: index):
          tensor.yield %cst : f32
        } : tensor<?x?xf32> to tensor<5x7xf32>
        %8 = affine.apply #map2(%arg5)
        %extracted_slice_1 = tensor.extract_slice %1[%8, 0, 0] [1, 7, 25] [1, 1, 1] : tensor<2x7x25xf32> to tensor<7x25xf32>
        %padded_2 = tensor.pad %extracted_slice_0 low[0, 0] high[%6, 0] {
        ^bb0(%arg7: index, %arg8: index):
          tensor.yield %cst : f32
        } : tensor<?x25xf32> to tensor<5x25xf32>
        %9 = linalg.matmul ins(%padded, %extracted_slice_1 : tensor<5x7xf32>, tensor<7x25xf32>) outs(%padded_2 : tensor<5x25xf32>) -> tensor<5x25xf32>
        %extracted_slice_3 = tensor.extract_slice %9[0, 0] [%4, 25] [1, 1] : tensor<5x25xf32> to tensor<?x25xf32>
        %inserted_slice = tensor.insert_slice %extracted_slice_3 into %arg6[%arg3, 0] [%4, 25] [1, 1] : tensor<?x25xf32> into tensor<24x25xf32>
        scf.yield %inserted_slice : tensor<24x25xf32>
      }
      scf.yield %3 : tensor<24x25xf32>
    }
    return %2 : tensor<24x25xf32>
  }
}

