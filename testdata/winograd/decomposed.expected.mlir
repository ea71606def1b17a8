#map = affine_map<(d0) -> (d0 * 4)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map4 = affine_map<(d0, d1) -> ()>
#map5 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @square(%arg0: tensor<1x6x6x2xf32>, %arg1: tensor<3x3x3x2xf32>, %arg2: tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32> {
    %0 = tensor.empty() : tensor<6x6x2x3xf32>
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %1 = scf.for %arg3 = %c0_0 to %c3 step %c1 iter_args(%arg4 = %0) -> (tensor<6x6x2x3xf32>) {
      %8 = scf.for %arg5 = %c0_0 to %c2 step %c1 iter_args(%arg6 = %arg4) -> (tensor<6x6x2x3xf32>) {
        %extracted_slice = tensor.extract_slice %arg1[%arg3, %c0, %c0, %arg5] [1, 3, 3, 1] [1, 1, 1, 1] : tensor<3x3x3x2xf32> to tensor<3x3xf32>
        %cst_14 = arith.constant 0.000000e+00 : f32
        %9 = tensor.empty() : tensor<6x3xf32>
        %10 = linalg.fill ins(%cst_14 : f32) outs(%9 : tensor<6x3xf32>) -> tensor<6x3xf32>
        %cst_15 = arith.constant dense<[[1.000000e+00, 0.000000e+00, 0.000000e+00], [-0.333333343, 0.333333343, -0.333333343], [-0.333333343, -0.333333343, -0.333333343], [0.0833333358, -0.166666672, 0.333333343], [0.0833333358, 0.166666672, 0.333333343], [0.000000e+00, 0.000000e+00, 1.000000e+00]]> : tensor<6x3xf32>
        %11 = linalg.matmul ins(%cst_15, %extracted_slice : tensor<6x3xf32>, tensor<3x3xf32>) outs(%10 : tensor<6x3xf32>) -> tensor<6x3xf32>
        %12 = tensor.empty() : tensor<6x6xf32>
        %13 = linalg.fill ins(%cst_14 : f32) outs(%12 : tensor<6x6xf32>) -> tensor<6x6xf32>
        %cst_16 = arith.constant dense<[[1.000000e+00, -0.333333343, -0.333333343, 0.0833333358, 0.0833333358, 0.000000e+00], [0.000000e+00, 0.333333343, -0.333333343, -0.166666672, 0.166666672, 0.000000e+00], [0.000000e+00, -0.333333343, -0.333333343, 0.333333343, 0.333333343, 1.000000e+00]]> : tensor<3x6xf32>
        %14 = linalg.matmul ins(%11, %cst_16 : tensor<6x3xf32>, tensor<3x6xf32>) outs(%13 : tensor<6x6xf32>) -> tensor<6x6xf32>
        %inserted_slice = tensor.insert_slice %14 into %arg6[%c0, %c0, %arg5, %arg3] [6, 6, 1, 1] [1, 1, 1, 1] : tensor<6x6xf32> into tensor<6x6x2x3xf32>
        scf.yield %inserted_slice : tensor<6x6x2x3xf32>
      }
      scf.yield %8 : tensor<6x6x2x3xf32>
    }
    %2 = tensor.empty() : tensor<6x6x1x1x1x2xf32>
    %c0_1 = arith.constant 0 : index
    %c1_2 = arith.constant 1 : index
    %c1_3 = arith.constant 1 : index
    %c1_4 = arith.constant 1 : index
    %c2_5 = arith.constant 2 : index
    %c1_6 = arith.constant 1 : index
    %3 = scf.for %arg3 = %c0_1 to %c1_2 step %c1_6 iter_args(%arg4 = %2) -> (tensor<6x6x1x1x1x2xf32>) {
      %8 = scf.for %arg5 = %c0_1 to %c1_3 step %c1_6 iter_args(%arg6 = %arg4) -> (tensor<6x6x1x1x1x2xf32>) {
        %9 = scf.for %arg7 = %c0_1 to %c1_4 step %c1_6 iter_args(%arg8 = %arg6) -> (tensor<6x6x1x1x1x2xf32>) {
          %10 = scf.for %arg9 = %c0_1 to %c2_5 step %c1_6 iter_args(%arg10 = %arg8) -> (tensor<6x6x1x1x1x2xf32>) {
            %11 = affine.apply #map(%arg3)
            %12 = affine.apply #map(%arg5)
            %extracted_slice = tensor.extract_slice %arg0[%arg7, %11, %12, %arg9] [1, 6, 6, 1] [1, 1, 1, 1] : tensor<1x6x6x2xf32> to tensor<6x6xf32>
            %cst_14 = arith.constant 0.000000e+00 : f32
            %13 = tensor.empty() : tensor<6x6xf32>
            %14 = linalg.fill ins(%cst_14 : f32) outs(%13 : tensor<6x6xf32>) -> tensor<6x6xf32>
            %cst_15 = arith.constant dense<[[2.500000e-01, 0.000000e+00, -3.125000e-01, 0.000000e+00, 6.250000e-02, 0.000000e+00], [0.000000e+00, 2.500000e-01, -2.500000e-01, -6.250000e-02, 6.250000e-02, 0.000000e+00], [0.000000e+00, -2.500000e-01, -2.500000e-01, 6.250000e-02, 6.250000e-02, 0.000000e+00], [0.000000e+00, 2.500000e-01, -1.250000e-01, -2.500000e-01, 1.250000e-01, 0.000000e+00], [0.000000e+00, -2.500000e-01, -1.250000e-01, 2.500000e-01, 1.250000e-01, 0.000000e+00], [0.000000e+00, 2.500000e-01, 0.000000e+00, -3.125000e-01, 0.000000e+00, 6.250000e-02]]> : tensor<6x6xf32>
            %15 = linalg.matmul ins(%cst_15, %extracted_slice : tensor<6x6xf32>, tensor<6x6xf32>) outs(%14 : tensor<6x6xf32>) -> tensor<6x6xf32>
            %16 = tensor.empty() : tensor<6x6xf32>
            %17 = linalg.fill ins(%cst_14 : f32) outs(%16 : tensor<6x6xf32>) -> tensor<6x6xf32>
            %cst_16 = arith.constant dense<[[2.500000e-01, 0.000000e+00, 0.000000e+00, 0.000000e+00, 0.000000e+00, 0.000000e+00], [0.000000e+00, 2.500000e-01, -2.500000e-01, 2.500000e-01, -2.500000e-01, 2.500000e-01], [-3.125000e-01, -2.500000e-01, -2.500000e-01, -1.250000e-01, -1.250000e-01, 0.000000e+00], [0.000000e+00, -6.250000e-02, 6.250000e-02, -2.500000e-01, 2.500000e-01, -3.125000e-01], [6.250000e-02, 6.250000e-02, 6.250000e-02, 1.250000e-01, 1.250000e-01, 0.000000e+00], [0.000000e+00, 0.000000e+00, 0.000000e+00, 0.000000e+00, 0.000000e+00, 6.250000e-02]]> : tensor<6x6xf32>
            %18 = linalg.matmul ins(%15, %cst_16 : tensor<6x6xf32>, tensor<6x6xf32>) outs(%17 : tensor<6x6xf32>) -> tensor<6x6xf32>
            %inserted_slice = tensor.insert_slice %18 into %arg10[0, 0, %arg3, %arg5, %arg7, %arg9] [6, 6, 1, 1, 1, 1] [1, 1, 1, 1, 1, 1] : tensor<6x6xf32> into tensor<6x6x1x1x1x2xf32>
            scf.yield %inserted_slice : tensor<6x6x1x1x1x2xf32>
          }
          scf.yield %10 : tensor<6x6x1x1x1x2xf32>
        }
        scf.yield %9 : tensor<6x6x1x1x1x2xf32>
      }
      scf.yield %8 : tensor<6x6x1x1x1x2xf32>
    }
    %collapsed = tensor.collapse_shape %1 [[0, 1], [2], [3]] : tensor<6x6x2x3xf32> into tensor<36x2x3xf32>
    %collapsed_7 = tensor.collapse_shape %3 [[0, 1], [2, 3, 4], [5]] : tensor<6x6x1x1x1x2xf32> into tensor<36x1x2xf32>
    %4 = tensor.empty() : tensor<36x1x3xf32>
    %cst = arith.constant 0.000000e+00 : f32
    %5 = linalg.fill ins(%cst : f32) outs(%4 : tensor<36x1x3xf32>) -> tensor<36x1x3xf32>
    %6 = linalg.generic {indexing_maps = [#map1, #map2, #map3], iterator_types = ["parallel", "parallel", "reduction", "parallel"]} ins(%collapsed_7, %collapsed : tensor<36x1x2xf32>, tensor<36x2x3xf32>) outs(%5 : tensor<36x1x3xf32>) {
    ^bb0(%in: f32, %in_14: f32, %out: f32):
      %8 = arith.mulf %in, %in_14 : f32
      %9 = arith.addf %out, %8 : f32
      linalg.yield %9 : f32
    } -> tensor<36x1x3xf32>
    %expanded = tensor.expand_shape %6 [[0, 1], [2, 3, 4], [5]] output_shape [6, 6, 1, 1, 1, 3] : tensor<36x1x3xf32> into tensor<6x6x1x1x1x3xf32>
    %c0_8 = arith.constant 0 : index
    %c1_9 = arith.constant 1 : index
    %c1_10 = arith.constant 1 : index
    %c1_11 = arith.constant 1 : index
    %c3_12 = arith.constant 3 : index
    %c1_13 = arith.constant 1 : index
    %7 = scf.for %arg3 = %c0_8 to %c1_9 step %c1_13 iter_args(%arg4 = %arg2) -> (tensor<1x4x4x3xf32>) {
      %8 = scf.for %arg5 = %c0_8 to %c1_10 step %c1_13 iter_args(%arg6 = %arg4) -> (tensor<1x4x4x3xf32>) {
        %9 = scf.for %arg7 = %c0_8 to %c1_11 step %c1_13 iter_args(%arg8 = %arg6) -> (tensor<1x4x4x3xf32>) {
          %10 = scf.for %arg9 = %c0_8 to %c3_12 step %c1_13 iter_args(%arg10 = %arg8) -> (tensor<1x4x4x3xf32>) {
            %extracted_slice = tensor.extract_slice %expanded[0, 0, %arg3, %arg5, %arg7, %arg9] [6, 6, 1, 1, 1, 1] [1, 1, 1, 1, 1, 1] : tensor<6x6x1x1x1x3xf32> to tensor<6x6xf32>
            %11 = affine.apply #map(%arg3)
            %12 = affine.apply #map(%arg5)
            %extracted_slice_14 = tensor.extract_slice %arg10[%arg7, %11, %12, %arg9] [1, 4, 4, 1] [1, 1, 1, 1] : tensor<1x4x4x3xf32> to tensor<4x4xf32>
            %cst_15 = arith.constant 0.000000e+00 : f32
            %13 = tensor.empty() : tensor<4x6xf32>
            %14 = linalg.fill ins(%cst_15 : f32) outs(%13 : tensor<4x6xf32>) -> tensor<4x6xf32>
            %cst_16 = arith.constant dense<[[1.250000e-01, 2.500000e-01, 2.500000e-01, 1.250000e-01, 1.250000e-01, 0.000000e+00], [0.000000e+00, -2.500000e-01, 2.500000e-01, -2.500000e-01, 2.500000e-01, 0.000000e+00], [0.000000e+00, 2.500000e-01, 2.500000e-01, 5.000000e-01, 5.000000e-01, 0.000000e+00], [0.000000e+00, -2.500000e-01, 2.500000e-01, -1.000000e+00, 1.000000e+00, 5.000000e-01]]> : tensor<4x6xf32>
            %15 = linalg.matmul ins(%cst_16, %extracted_slice : tensor<4x6xf32>, tensor<6x6xf32>) outs(%14 : tensor<4x6xf32>) -> tensor<4x6xf32>
            %16 = tensor.empty() : tensor<4x4xf32>
            %17 = linalg.fill ins(%cst_15 : f32) outs(%16 : tensor<4x4xf32>) -> tensor<4x4xf32>
            %cst_17 = arith.constant dense<[[1.250000e-01, 0.000000e+00, 0.000000e+00, 0.000000e+00], [2.500000e-01, -2.500000e-01, 2.500000e-01, -2.500000e-01], [2.500000e-01, 2.500000e-01, 2.500000e-01, 2.500000e-01], [1.250000e-01, -2.500000e-01, 5.000000e-01, -1.000000e+00], [1.250000e-01, 2.500000e-01, 5.000000e-01, 1.000000e+00], [0.000000e+00, 0.000000e+00, 0.000000e+00, 5.000000e-01]]> : tensor<6x4xf32>
            %18 = linalg.matmul ins(%15, %cst_17 : tensor<4x6xf32>, tensor<6x4xf32>) outs(%17 : tensor<4x4xf32>) -> tensor<4x4xf32>
            %cst_18 = arith.constant 1.024000e+03 : f32
            %19 = linalg.generic {indexing_maps = [#map4, #map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%cst_18, %18 : f32, tensor<4x4xf32>) outs(%extracted_slice_14 : tensor<4x4xf32>) {
            ^bb0(%in: f32, %in_19: f32, %out: f32):
              %20 = arith.mulf %in, %in_19 : f32
              %21 = arith.addf %20, %out : f32
              linalg.yield %21 : f32
            } -> tensor<4x4xf32>
            %inserted_slice = tensor.insert_slice %19 into %arg10[%arg7, %11, %12, %arg9] [1, 4, 4, 1] [1, 1, 1, 1] : tensor<4x4xf32> into tensor<1x4x4x3xf32>
            scf.yield %inserted_slice : tensor<1x4x4x3xf32>
          }
          scf.yield %10 : tensor<1x4x4x3xf32>
        }
        scf.yield %9 : tensor<1x4x4x3xf32>
      }
      scf.yield %8 : tensor<1x4x4x3xf32>
    }
    return %7 : tensor<1x4x4x3xf32>
  }
}

