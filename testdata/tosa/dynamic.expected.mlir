#map = affine_map<(d0, d1) -> (0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0, 0)>
module {
  func.func @main(%arg0: tensor<?x?xf32>, %arg1: tensor<?x?xf32>) -> tensor<?x1xf32> {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?x?xf32>
    %c0_0 = arith.constant 0 : index
    %dim_1 = tensor.dim %arg1, %c0_0 : tensor<?x?xf32>
    %0 = arith.maxui %dim, %dim_1 : index
    %c1 = arith.constant 1 : index
    %dim_2 = tensor.dim %arg0, %c1 : tensor<?x?xf32>
    %c1_3 = arith.constant 1 : index
    %dim_4 = tensor.dim %arg1, %c1_3 : tensor<?x?xf32>
    %1 = arith.maxui %dim_2, %dim_4 : index
    %c1_5 = arith.constant 1 : index
    %c0_6 = arith.constant 0 : index
    %dim_7 = tensor.dim %arg0, %c0_6 : tensor<?x?xf32>
    %2 = arith.cmpi eq, %dim_7, %c1_5 : index
    %3 = scf.if %2 -> (tensor<?x?xf32>) {
      %c1_21 = arith.constant 1 : index
      %dim_22 = tensor.dim %arg0, %c1_21 : tensor<?x?xf32>
      %14 = tensor.empty(%0, %dim_22) : tensor<?x?xf32>
      %15 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<?x?xf32>) outs(%14 : tensor<?x?xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<?x?xf32>
      scf.yield %15 : tensor<?x?xf32>
    } else {
      scf.yield %arg0 : tensor<?x?xf32>
    }
    %c1_8 = arith.constant 1 : index
    %c1_9 = arith.constant 1 : index
    %dim_10 = tensor.dim %3, %c1_9 : tensor<?x?xf32>
    %4 = arith.cmpi eq, %dim_10, %c1_8 : index
    %5 = scf.if %4 -> (tensor<?x?xf32>) {
      %c0_21 = arith.constant 0 : index
      %dim_22 = tensor.dim %3, %c0_21 : tensor<?x?xf32>
      %14 = tensor.empty(%dim_22, %1) : tensor<?x?xf32>
      %15 = linalg.generic {indexing_maps = [#map2, #map1], iterator_types = ["parallel", "parallel"]} ins(%3 : tensor<?x?xf32>) outs(%14 : tensor<?x?xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<?x?xf32>
      scf.yield %15 : tensor<?x?xf32>
    } else {
      scf.yield %3 : tensor<?x?xf32>
    }
    %c1_11 = arith.constant 1 : index
    %c0_12 = arith.constant 0 : index
    %dim_13 = tensor.dim %arg1, %c0_12 : tensor<?x?xf32>
    %6 = arith.cmpi eq, %dim_13, %c1_11 : index
    %7 = scf.if %6 -> (tensor<?x?xf32>) {
      %c1_21 = arith.constant 1 : index
      %dim_22 = tensor.dim %arg1, %c1_21 : tensor<?x?xf32>
      %14 = tensor.empty(%0, %dim_22) : tensor<?x?xf32>
      %15 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<?x?xf32>) outs(%14 : tensor<?x?xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<?x?xf32>
      scf.yield %15 : tensor<?x?xf32>
    } else {
      scf.yield %arg1 : tensor<?x?xf32>
    }
    %c1_14 = arith.constant 1 : index
    %c1_15 = arith.constant 1 : index
    %dim_16 = tensor.dim %7, %c1_15 : tensor<?x?xf32>
    %8 = arith.cmpi eq, %dim_16, %c1_14 : index
    %9 = scf.if %8 -> (tensor<?x?xf32>) {
      %c0_21 = arith.constant 0 : index
      %dim_22 = tensor.dim %7, %c0_21 : tensor<?x?xf32>
      %14 = tensor.empty(%dim_22, %1) : tensor<?x?xf32>
      %15 = linalg.generic {indexing_maps = [#map2, #map1], iterator_types = ["parallel", "parallel"]} ins(%7 : tensor<?x?xf32>) outs(%14 : tensor<?x?xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<?x?xf32>
      scf.yield %15 : tensor<?x?xf32>
    } else {
      scf.yield %7 : tensor<?x?xf32>
    }
    %10 = tensor.empty(%0, %1) : tensor<?x?xf32>
    %11 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%5, %9 : tensor<?x?xf32>, tensor<?x?xf32>) outs(%10 : tensor<?x?xf32>) {
    ^bb0(%in: f32, %in_21: f32, %out: f32):
      %14 = arith.addf %in, %in_21 : f32
      linalg.yield %14 : f32
    } -> tensor<?x?xf32>
    %c0_17 = arith.constant 0 : index
    %dim_18 = tensor.dim %11, %c0_17 : tensor<?x?xf32>
    %12 = tensor.empty(%dim_18) : tensor<?xf32>
    %cst = arith.constant 0.000000e+00 : f32
    %13 = linalg.fill ins(%cst : f32) outs(%12 : tensor<?xf32>) -> tensor<?xf32>
    %reduced = linalg.reduce ins(%11 : tensor<?x?xf32>) outs(%13 : tensor<?xf32>) dimensions = [1] 
      (%in: f32, %init: f32) {
        %14 = arith.addf %in, %init : f32
        linalg.yield %14 : f32
      }
    %c0_19 = arith.constant 0 : index
    %dim_20 = tensor.dim %reduced, %c0_19 : tensor<?xf32>
    %expanded = tensor.expand_shape %reduced [[0, 1]] output_shape [%dim_20, 1] : tensor<?xf32> into tensor<?x1xf32>
    return %expanded : tensor<?x1xf32>
  }
}

