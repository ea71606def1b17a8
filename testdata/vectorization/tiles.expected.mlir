#map = affine_map<(d0) -> (-d0 + 6, 4)>
#map1 = affine_map<(d0) -> (-d0 + 10, 8)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @matmul(%arg0: tensor<6x3xf32>, %arg1: tensor<3x10xf32>, %arg2: tensor<6x10xf32>) -> tensor<6x10xf32> {
    %0 = ub.poison : f32
    %c0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %c10 = arith.constant 10 : index
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c8 = arith.constant 8 : index
    %c1 = arith.constant 1 : index
    %1 = scf.for %arg3 = %c0 to %c6 step %c4 iter_args(%arg4 = %arg2) -> (tensor<6x10xf32>) {
      %2 = scf.for %arg5 = %c0 to %c10 step %c8 iter_args(%arg6 = %arg4) -> (tensor<6x10xf32>) {
        %3 = scf.for %arg7 = %c0 to %c3 step %c1 iter_args(%arg8 = %arg6) -> (tensor<6x10xf32>) {
          %4 = affine.min #map(%arg3)
          %5 = affine.min #map1(%arg5)
          %extracted_slice = tensor.extract_slice %arg0[%arg3, %arg7] [%4, 1] [1, 1] : tensor<6x3xf32> to tensor<?x1xf32>
          %extracted_slice_0 = tensor.extract_slice %arg1[%arg7, %arg5] [1, %5] [1, 1] : tensor<3x10xf32> to tensor<1x?xf32>
          %extracted_slice_1 = tensor.extract_slice %arg8[%arg3, %arg5] [%4, %5] [1, 1] : tensor<6x10xf32> to tensor<?x?xf32>
          %6 = vector.create_mask %4, %c1 : vector<4x1xi1>
          %7 = vector.transfer_read %extracted_slice[%c0, %c0], %0, %6 {in_bounds = [true, true]} : tensor<?x1xf32>, vector<4x1xf32>
          %8 = vector.create_mask %c1, %5 : vector<1x8xi1>
          %9 = vector.transfer_read %extracted_slice_0[%c0, %c0], %0, %8 {in_bounds = [true, true]} : tensor<1x?xf32>, vector<1x8xf32>
          %10 = vector.create_mask %4, %5 : vector<4x8xi1>
          %11 = vector.transfer_read %extracted_slice_1[%c0, %c0], %0, %10 {in_bounds = [true, true]} : tensor<?x?xf32>, vector<4x8xf32>
          %12 = vector.create_mask %4, %5, %c1 : vector<4x8x1xi1>
          %13 = vector.mask %12 { vector.contract {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %7, %9, %11 : vector<4x1xf32>, vector<1x8xf32> into vector<4x8xf32> } : vector<4x8x1xi1> -> vector<4x8xf32>
          %14 = vector.transfer_write %13, %extracted_slice_1[%c0, %c0], %10 {in_bounds = [true, true]} : vector<4x8xf32>, tensor<?x?xf32>
          %inserted_slice = tensor.insert_slice %14 into %arg8[%arg3, %arg5] [%4, %5] [1, 1] : tensor<?x?xf32> into tensor<6x10xf32>
          scf.yield %inserted_slice : tensor<6x10xf32>
        }
        scf.yield %3 : tensor<6x10xf32>
      }
      scf.yield %2 : tensor<6x10xf32>
    }
    return %1 : tensor<6x10xf32>
  }
}

