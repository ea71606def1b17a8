#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, d3)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map5 = affine_map<(d0, d1, d2, d3, d4) -> (0)>
#map6 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map7 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map8 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map9 = affine_map<(d0) -> (d0)>
#map10 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d3, d4)>
#map11 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
#map12 = affine_map<() -> ()>
module {
  func.func @floats(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xi32>) {
    %0 = tensor.empty() : tensor<2x3xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%0 : tensor<2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = math.absf %in : f32
      linalg.yield %44 : f32
    } -> tensor<2x3xf32>
    %2 = tensor.empty() : tensor<2x3xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%2 : tensor<2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = math.ceil %in : f32
      linalg.yield %44 : f32
    } -> tensor<2x3xf32>
    %4 = tensor.empty() : tensor<2x3xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%4 : tensor<2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = math.cos %in : f32
      linalg.yield %44 : f32
    } -> tensor<2x3xf32>
    %6 = tensor.empty() : tensor<2x3xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%6 : tensor<2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = math.erf %in : f32
      linalg.yield %44 : f32
    } -> tensor<2x3xf32>
    %8 = tensor.empty() : tensor<2x3xf32>
    %9 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%8 : tensor<2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = math.exp %in : f32
      linalg.yield %44 : f32
    } -> tensor<2x3xf32>
    %10 = tensor.empty() : tensor<2x3xf32>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%10 : tensor<2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = math.floor %in : f32
      linalg.yield %44 : f32
    } -> tensor<2x3xf32>
    %12 = tensor.empty() : tensor<2x3xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%12 : tensor<2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = math.log %in : f32
      linalg.yield %44 : f32
    } -> tensor<2x3xf32>
    %14 = tensor.empty() : tensor<2x3xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%14 : tensor<2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %cst = arith.constant 1.000000e+00 : f32
      %44 = arith.divf %cst, %in : f32
      linalg.yield %44 : f32
    } -> tensor<2x3xf32>
    %16 = tensor.empty() : tensor<2x3xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%16 : tensor<2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = math.rsqrt %in : f32
      linalg.yield %44 : f32
    } -> tensor<2x3xf32>
    %18 = tensor.empty() : tensor<2x3xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%18 : tensor<2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %cst = arith.constant 1.000000e+00 : f32
      %44 = arith.negf %in : f32
      %45 = math.exp %44 : f32
      %46 = arith.addf %45, %cst : f32
      %47 = arith.divf %cst, %46 : f32
      linalg.yield %47 : f32
    } -> tensor<2x3xf32>
    %20 = tensor.empty() : tensor<2x3xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%20 : tensor<2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = math.sin %in : f32
      linalg.yield %44 : f32
    } -> tensor<2x3xf32>
    %22 = tensor.empty() : tensor<2x3xf32>
    %23 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%22 : tensor<2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = math.tanh %in : f32
      linalg.yield %44 : f32
    } -> tensor<2x3xf32>
    %24 = tensor.empty() : tensor<2x3xf32>
    %25 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%24 : tensor<2x3xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %44 = arith.subf %in, %in_0 : f32
      linalg.yield %44 : f32
    } -> tensor<2x3xf32>
    %26 = tensor.empty() : tensor<2x3xf32>
    %27 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%26 : tensor<2x3xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %44 = arith.maximumf %in, %in_0 : f32
      linalg.yield %44 : f32
    } -> tensor<2x3xf32>
    %28 = tensor.empty() : tensor<2x3xf32>
    %29 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%28 : tensor<2x3xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %44 = arith.minimumf %in, %in_0 : f32
      linalg.yield %44 : f32
    } -> tensor<2x3xf32>
    %30 = tensor.empty() : tensor<2x3xf32>
    %31 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%30 : tensor<2x3xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %44 = math.powf %in, %in_0 : f32
      linalg.yield %44 : f32
    } -> tensor<2x3xf32>
    %32 = tensor.empty() : tensor<2x3xi1>
    %33 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%32 : tensor<2x3xi1>) {
    ^bb0(%in: f32, %in_0: f32, %out: i1):
      %44 = arith.cmpf oeq, %in, %in_0 : f32
      linalg.yield %44 : i1
    } -> tensor<2x3xi1>
    %34 = tensor.empty() : tensor<2x3xi1>
    %35 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%34 : tensor<2x3xi1>) {
    ^bb0(%in: f32, %in_0: f32, %out: i1):
      %44 = arith.cmpf ogt, %in, %in_0 : f32
      linalg.yield %44 : i1
    } -> tensor<2x3xi1>
    %36 = tensor.empty() : tensor<2x3xi1>
    %37 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%36 : tensor<2x3xi1>) {
    ^bb0(%in: f32, %in_0: f32, %out: i1):
      %44 = arith.cmpf oge, %in, %in_0 : f32
      linalg.yield %44 : i1
    } -> tensor<2x3xi1>
    %38 = tensor.empty() : tensor<2x3xf32>
    %39 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%38 : tensor<2x3xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %44 = arith.mulf %in, %in_0 : f32
      linalg.yield %44 : f32
    } -> tensor<2x3xf32>
    %40 = tensor.empty() : tensor<2x3xf32>
    %41 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%40 : tensor<2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = arith.negf %in : f32
      linalg.yield %44 : f32
    } -> tensor<2x3xf32>
    %42 = tensor.empty() : tensor<2x3xi32>
    %43 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%42 : tensor<2x3xi32>) {
    ^bb0(%in: f32, %out: i32):
      %44 = math.roundeven %in : f32
      %cst = arith.constant -2.14748365E+9 : f32
      %cst_0 = arith.constant 2.14748365E+9 : f32
      %c2147483647_i32 = arith.constant 2147483647 : i32
      %45 = arith.maximumf %44, %cst : f32
      %46 = arith.fptosi %45 : f32 to i32
      %47 = arith.cmpf uge, %44, %cst_0 : f32
      %48 = arith.select %47, %c2147483647_i32, %46 : i32
      linalg.yield %48 : i32
    } -> tensor<2x3xi32>
    return %1, %3, %5, %7, %9, %11, %arg0, %13, %15, %17, %19, %21, %23, %25, %27, %29, %31, %33, %35, %37, %39, %41, %43 : tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xi32>
  }
  func.func @integers(%arg0: tensor<2x3xi32>, %arg1: tensor<2x3xi32>) -> (tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>) {
    %cst = arith.constant dense<3> : tensor<2x3xi32>
    %0 = tensor.empty() : tensor<2x3xi32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xi32>) outs(%0 : tensor<2x3xi32>) {
    ^bb0(%in: i32, %out: i32):
      %c-1_i32 = arith.constant -1 : i32
      %16 = arith.xori %in, %c-1_i32 : i32
      linalg.yield %16 : i32
    } -> tensor<2x3xi32>
    %2 = tensor.empty() : tensor<2x3xi32>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xi32>) outs(%2 : tensor<2x3xi32>) {
    ^bb0(%in: i32, %out: i32):
      %16 = math.ctlz %in : i32
      linalg.yield %16 : i32
    } -> tensor<2x3xi32>
    %4 = tensor.empty() : tensor<2x3xi32>
    %5 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x3xi32>, tensor<2x3xi32>) outs(%4 : tensor<2x3xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %16 = arith.andi %in, %in_0 : i32
      linalg.yield %16 : i32
    } -> tensor<2x3xi32>
    %6 = tensor.empty() : tensor<2x3xi32>
    %7 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x3xi32>, tensor<2x3xi32>) outs(%6 : tensor<2x3xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %16 = arith.ori %in, %in_0 : i32
      linalg.yield %16 : i32
    } -> tensor<2x3xi32>
    %8 = tensor.empty() : tensor<2x3xi32>
    %9 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x3xi32>, tensor<2x3xi32>) outs(%8 : tensor<2x3xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %16 = arith.xori %in, %in_0 : i32
      linalg.yield %16 : i32
    } -> tensor<2x3xi32>
    %10 = tensor.empty() : tensor<2x3xi32>
    %11 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %cst : tensor<2x3xi32>, tensor<2x3xi32>) outs(%10 : tensor<2x3xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %16 = arith.shli %in, %in_0 : i32
      linalg.yield %16 : i32
    } -> tensor<2x3xi32>
    %12 = tensor.empty() : tensor<2x3xi32>
    %13 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %cst : tensor<2x3xi32>, tensor<2x3xi32>) outs(%12 : tensor<2x3xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %16 = arith.shrui %in, %in_0 : i32
      linalg.yield %16 : i32
    } -> tensor<2x3xi32>
    %14 = tensor.empty() : tensor<2x3xi32>
    %15 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %cst : tensor<2x3xi32>, tensor<2x3xi32>) outs(%14 : tensor<2x3xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %16 = arith.shrsi %in, %in_0 : i32
      %c1_i32 = arith.constant 1 : i32
      %c0_i32 = arith.constant 0 : i32
      %false = arith.constant false
      %true = arith.constant true
      %17 = arith.cmpi sgt, %in_0, %c0_i32 : i32
      %18 = arith.subi %in_0, %c1_i32 : i32
      %19 = arith.shrsi %in, %18 : i32
      %20 = arith.trunci %19 : i32 to i1
      %21 = arith.andi %20, %true : i1
      %22 = arith.select %17, %21, %false : i1
      %23 = arith.extui %22 : i1 to i32
      %24 = arith.addi %16, %23 : i32
      linalg.yield %24 : i32
    } -> tensor<2x3xi32>
    return %1, %3, %5, %7, %9, %11, %13, %15 : tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>
  }
  func.func @booleans(%arg0: tensor<2x3xi1>, %arg1: tensor<2x3xi1>, %arg2: tensor<2x3xf32>, %arg3: tensor<2x3xf32>) -> (tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xf32>, tensor<1x3xi1>, tensor<1x3xi1>) {
    %0 = tensor.empty() : tensor<2x3xi1>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xi1>) outs(%0 : tensor<2x3xi1>) {
    ^bb0(%in: i1, %out: i1):
      %true_2 = arith.constant true
      %14 = arith.xori %in, %true_2 : i1
      linalg.yield %14 : i1
    } -> tensor<2x3xi1>
    %2 = tensor.empty() : tensor<2x3xi1>
    %3 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x3xi1>, tensor<2x3xi1>) outs(%2 : tensor<2x3xi1>) {
    ^bb0(%in: i1, %in_2: i1, %out: i1):
      %14 = arith.andi %in, %in_2 : i1
      linalg.yield %14 : i1
    } -> tensor<2x3xi1>
    %4 = tensor.empty() : tensor<2x3xi1>
    %5 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x3xi1>, tensor<2x3xi1>) outs(%4 : tensor<2x3xi1>) {
    ^bb0(%in: i1, %in_2: i1, %out: i1):
      %14 = arith.ori %in, %in_2 : i1
      linalg.yield %14 : i1
    } -> tensor<2x3xi1>
    %6 = tensor.empty() : tensor<2x3xi1>
    %7 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x3xi1>, tensor<2x3xi1>) outs(%6 : tensor<2x3xi1>) {
    ^bb0(%in: i1, %in_2: i1, %out: i1):
      %14 = arith.xori %in, %in_2 : i1
      linalg.yield %14 : i1
    } -> tensor<2x3xi1>
    %8 = tensor.empty() : tensor<2x3xf32>
    %9 = linalg.generic {indexing_maps = [#map, #map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg2, %arg3 : tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) outs(%8 : tensor<2x3xf32>) {
    ^bb0(%in: i1, %in_2: f32, %in_3: f32, %out: f32):
      %14 = arith.select %in, %in_2, %in_3 : f32
      linalg.yield %14 : f32
    } -> tensor<2x3xf32>
    %10 = tensor.empty() : tensor<3xi1>
    %true = arith.constant true
    %11 = linalg.fill ins(%true : i1) outs(%10 : tensor<3xi1>) -> tensor<3xi1>
    %reduced = linalg.reduce ins(%arg0 : tensor<2x3xi1>) outs(%11 : tensor<3xi1>) dimensions = [0] 
      (%in: i1, %init: i1) {
        %14 = arith.andi %in, %init : i1
        linalg.yield %14 : i1
      }
    %expanded = tensor.expand_shape %reduced [[0, 1]] output_shape [1, 3] : tensor<3xi1> into tensor<1x3xi1>
    %12 = tensor.empty() : tensor<3xi1>
    %false = arith.constant false
    %13 = linalg.fill ins(%false : i1) outs(%12 : tensor<3xi1>) -> tensor<3xi1>
    %reduced_0 = linalg.reduce ins(%arg0 : tensor<2x3xi1>) outs(%13 : tensor<3xi1>) dimensions = [0] 
      (%in: i1, %init: i1) {
        %14 = arith.ori %in, %init : i1
        linalg.yield %14 : i1
      }
    %expanded_1 = tensor.expand_shape %reduced_0 [[0, 1]] output_shape [1, 3] : tensor<3xi1> into tensor<1x3xi1>
    return %1, %3, %5, %7, %9, %expanded, %expanded_1 : tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xf32>, tensor<1x3xi1>, tensor<1x3xi1>
  }
  func.func @reductions(%arg0: tensor<2x3xf32>) -> (tensor<2x1xf32>, tensor<2x1xf32>, tensor<2x1xf32>, tensor<2x1xf32>, tensor<2xi32>) {
    %0 = tensor.empty() : tensor<2xf32>
    %cst = arith.constant 0xFF800000 : f32
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<2xf32>) -> tensor<2xf32>
    %reduced = linalg.reduce ins(%arg0 : tensor<2x3xf32>) outs(%1 : tensor<2xf32>) dimensions = [1] 
      (%in: f32, %init: f32) {
        %13 = arith.maximumf %in, %init : f32
        linalg.yield %13 : f32
      }
    %expanded = tensor.expand_shape %reduced [[0, 1]] output_shape [2, 1] : tensor<2xf32> into tensor<2x1xf32>
    %2 = tensor.empty() : tensor<2xf32>
    %cst_0 = arith.constant 0x7F800000 : f32
    %3 = linalg.fill ins(%cst_0 : f32) outs(%2 : tensor<2xf32>) -> tensor<2xf32>
    %reduced_1 = linalg.reduce ins(%arg0 : tensor<2x3xf32>) outs(%3 : tensor<2xf32>) dimensions = [1] 
      (%in: f32, %init: f32) {
        %13 = arith.minimumf %in, %init : f32
        linalg.yield %13 : f32
      }
    %expanded_2 = tensor.expand_shape %reduced_1 [[0, 1]] output_shape [2, 1] : tensor<2xf32> into tensor<2x1xf32>
    %4 = tensor.empty() : tensor<2xf32>
    %cst_3 = arith.constant 1.000000e+00 : f32
    %5 = linalg.fill ins(%cst_3 : f32) outs(%4 : tensor<2xf32>) -> tensor<2xf32>
    %reduced_4 = linalg.reduce ins(%arg0 : tensor<2x3xf32>) outs(%5 : tensor<2xf32>) dimensions = [1] 
      (%in: f32, %init: f32) {
        %13 = arith.mulf %in, %init : f32
        linalg.yield %13 : f32
      }
    %expanded_5 = tensor.expand_shape %reduced_4 [[0, 1]] output_shape [2, 1] : tensor<2xf32> into tensor<2x1xf32>
    %6 = tensor.empty() : tensor<2xf32>
    %cst_6 = arith.constant 0.000000e+00 : f32
    %7 = linalg.fill ins(%cst_6 : f32) outs(%6 : tensor<2xf32>) -> tensor<2xf32>
    %reduced_7 = linalg.reduce ins(%arg0 : tensor<2x3xf32>) outs(%7 : tensor<2xf32>) dimensions = [1] 
      (%in: f32, %init: f32) {
        %13 = arith.addf %in, %init : f32
        linalg.yield %13 : f32
      }
    %expanded_8 = tensor.expand_shape %reduced_7 [[0, 1]] output_shape [2, 1] : tensor<2xf32> into tensor<2x1xf32>
    %8 = tensor.empty() : tensor<2xi32>
    %c0_i32 = arith.constant 0 : i32
    %9 = linalg.fill ins(%c0_i32 : i32) outs(%8 : tensor<2xi32>) -> tensor<2xi32>
    %10 = tensor.empty() : tensor<2xf32>
    %cst_9 = arith.constant 0xFF800000 : f32
    %11 = linalg.fill ins(%cst_9 : f32) outs(%10 : tensor<2xf32>) -> tensor<2xf32>
    %12:2 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg0 : tensor<2x3xf32>) outs(%9, %11 : tensor<2xi32>, tensor<2xf32>) {
    ^bb0(%in: f32, %out: i32, %out_10: f32):
      %13 = linalg.index 1 : index
      %14 = arith.index_cast %13 : index to i32
      %15 = arith.cmpf ugt, %in, %out_10 : f32
      %16 = arith.cmpf ord, %out_10, %out_10 : f32
      %17 = arith.andi %15, %16 : i1
      %18 = arith.select %17, %in, %out_10 : f32
      %19 = arith.select %17, %14, %out : i32
      linalg.yield %19, %18 : i32, f32
    } -> (tensor<2xi32>, tensor<2xf32>)
    return %expanded, %expanded_2, %expanded_5, %expanded_8, %12#0 : tensor<2x1xf32>, tensor<2x1xf32>, tensor<2x1xf32>, tensor<2x1xf32>, tensor<2xi32>
  }
  func.func @layout(%arg0: tensor<2x3xf32>) -> (tensor<4x3xf32>, tensor<3x4xf32>, tensor<6xf32>, tensor<2x3xf32>, tensor<1x2xf32>, tensor<2x6xf32>, tensor<3x2xf32>) {
    %0 = tensor.empty() : tensor<4x3xf32>
    %inserted_slice = tensor.insert_slice %arg0 into %0[0, 0] [2, 3] [1, 1] : tensor<2x3xf32> into tensor<4x3xf32>
    %inserted_slice_0 = tensor.insert_slice %arg0 into %inserted_slice[2, 0] [2, 3] [1, 1] : tensor<2x3xf32> into tensor<4x3xf32>
    %cst = arith.constant 0.000000e+00 : f32
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %c1_2 = arith.constant 1 : index
    %padded = tensor.pad %arg0 low[%c1, %c0_1] high[%c0, %c1_2] {
    ^bb0(%arg1: index, %arg2: index):
      tensor.yield %cst : f32
    } : tensor<2x3xf32> to tensor<3x4xf32>
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<2x3xf32> into tensor<6xf32>
    %c3 = arith.constant 3 : index
    %1 = tensor.empty() : tensor<2x3xf32>
    %2 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%1 : tensor<2x3xf32>) {
    ^bb0(%out: f32):
      %6 = linalg.index 0 : index
      %7 = linalg.index 1 : index
      %c1_4 = arith.constant 1 : index
      %8 = arith.subi %c3, %c1_4 : index
      %9 = arith.subi %8, %7 : index
      %extracted = tensor.extract %arg0[%6, %9] : tensor<2x3xf32>
      linalg.yield %extracted : f32
    } -> tensor<2x3xf32>
    %extracted_slice = tensor.extract_slice %arg0[1, 1] [1, 2] [1, 1] : tensor<2x3xf32> to tensor<1x2xf32>
    %3 = tensor.empty() : tensor<1x2x2x3xf32>
    %4 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%3 : tensor<1x2x2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x2x2x3xf32>
    %collapsed_3 = tensor.collapse_shape %4 [[0, 1], [2, 3]] : tensor<1x2x2x3xf32> into tensor<2x6xf32>
    %5 = tensor.empty() : tensor<3x2xf32>
    %transposed = linalg.transpose ins(%arg0 : tensor<2x3xf32>) outs(%5 : tensor<3x2xf32>) permutation = [1, 0] 
    return %inserted_slice_0, %padded, %collapsed, %2, %extracted_slice, %collapsed_3, %transposed : tensor<4x3xf32>, tensor<3x4xf32>, tensor<6xf32>, tensor<2x3xf32>, tensor<1x2xf32>, tensor<2x6xf32>, tensor<3x2xf32>
  }
  func.func @windows(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<2x2x2x2xf32>, %arg2: tensor<2x2x2x1xf32>, %arg3: tensor<2xf32>) -> (tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x7x7x2xf32>) {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = tensor.empty() : tensor<1x2x2x2xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
    %2 = tensor.empty() : tensor<2x2xf32>
    %3 = linalg.pooling_nhwc_sum {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%arg0, %2 : tensor<1x4x4x2xf32>, tensor<2x2xf32>) outs(%1 : tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
    %c1 = arith.constant 1 : index
    %4 = tensor.empty() : tensor<1x2x2x2xf32>
    %5 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%3 : tensor<1x2x2x2xf32>) outs(%4 : tensor<1x2x2x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      %c2 = arith.constant 2 : index
      %20 = arith.maxsi %c1, %c2 : index
      %c2_2 = arith.constant 2 : index
      %21 = arith.maxsi %c1, %c2_2 : index
      %22 = arith.muli %20, %21 : index
      %23 = arith.index_cast %22 : index to i32
      %24 = arith.sitofp %23 : i32 to f32
      %25 = arith.divf %in, %24 : f32
      linalg.yield %25 : f32
    } -> tensor<1x2x2x2xf32>
    %cst_0 = arith.constant 0xFF800000 : f32
    %6 = tensor.empty() : tensor<1x2x2x2xf32>
    %7 = linalg.fill ins(%cst_0 : f32) outs(%6 : tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
    %8 = tensor.empty() : tensor<2x2xf32>
    %9 = linalg.pooling_nhwc_max {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%arg0, %8 : tensor<1x4x4x2xf32>, tensor<2x2xf32>) outs(%7 : tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
    %10 = tensor.empty() : tensor<1x2x2x2xf32>
    %11 = linalg.generic {indexing_maps = [#map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg3 : tensor<2xf32>) outs(%10 : tensor<1x2x2x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x2x2x2xf32>
    %12 = linalg.conv_2d_nhwc_fhwc {dilations = dense<1> : tensor<2xi64>, strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<1x4x4x2xf32>, tensor<2x2x2x2xf32>) outs(%11 : tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
    %13 = tensor.empty() : tensor<1x2x2x2x1xf32>
    %cst_1 = arith.constant 0.000000e+00 : f32
    %14 = linalg.fill ins(%cst_1 : f32) outs(%13 : tensor<1x2x2x2x1xf32>) -> tensor<1x2x2x2x1xf32>
    %15 = tensor.empty() : tensor<1x2x2x2xf32>
    %16 = linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<1> : tensor<2xi64>, strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg2 : tensor<1x4x4x2xf32>, tensor<2x2x2x1xf32>) outs(%14 : tensor<1x2x2x2x1xf32>) -> tensor<1x2x2x2x1xf32>
    %collapsed = tensor.collapse_shape %16 [[0], [1], [2], [3, 4]] : tensor<1x2x2x2x1xf32> into tensor<1x2x2x2xf32>
    %17 = linalg.generic {indexing_maps = [#map4, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg3, %collapsed : tensor<2xf32>, tensor<1x2x2x2xf32>) outs(%15 : tensor<1x2x2x2xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %20 = arith.addf %in, %in_2 : f32
      linalg.yield %20 : f32
    } -> tensor<1x2x2x2xf32>
    %18 = tensor.empty() : tensor<1x7x7x2xf32>
    %19 = linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%18 : tensor<1x7x7x2xf32>) {
    ^bb0(%out: f32):
      %20 = linalg.index 0 : index
      %21 = linalg.index 1 : index
      %22 = linalg.index 2 : index
      %23 = linalg.index 3 : index
      %c0_i32 = arith.constant 0 : i32
      %c3_i32 = arith.constant 3 : i32
      %c3_i32_2 = arith.constant 3 : i32
      %24 = arith.index_cast %21 : index to i32
      %25 = arith.index_cast %22 : index to i32
      %c2_i32 = arith.constant 2 : i32
      %c1_i32 = arith.constant 1 : i32
      %c2_i32_3 = arith.constant 2 : i32
      %c1_i32_4 = arith.constant 1 : i32
      %c0_i32_5 = arith.constant 0 : i32
      %c0_i32_6 = arith.constant 0 : i32
      %26 = arith.muli %24, %c1_i32 : i32
      %27 = arith.addi %26, %c0_i32_5 : i32
      %28 = arith.floordivsi %27, %c2_i32 : i32
      %29 = arith.remsi %27, %c2_i32 : i32
      %30 = arith.sitofp %29 : i32 to f32
      %31 = arith.uitofp %c2_i32 : i32 to f32
      %32 = arith.divf %30, %31 : f32
      %33 = arith.muli %25, %c1_i32_4 : i32
      %34 = arith.addi %33, %c0_i32_6 : i32
      %35 = arith.floordivsi %34, %c2_i32_3 : i32
      %36 = arith.remsi %34, %c2_i32_3 : i32
      %37 = arith.sitofp %36 : i32 to f32
      %38 = arith.uitofp %c2_i32_3 : i32 to f32
      %39 = arith.divf %37, %38 : f32
      %c1_i32_7 = arith.constant 1 : i32
      %40 = arith.addi %28, %c1_i32_7 : i32
      %41 = arith.maxsi %c0_i32, %28 : i32
      %42 = arith.minsi %c3_i32, %41 : i32
      %43 = arith.maxsi %c0_i32, %40 : i32
      %44 = arith.minsi %c3_i32, %43 : i32
      %45 = arith.index_cast %42 : i32 to index
      %46 = arith.index_cast %44 : i32 to index
      %c1_i32_8 = arith.constant 1 : i32
      %47 = arith.addi %35, %c1_i32_8 : i32
      %48 = arith.maxsi %c0_i32, %35 : i32
      %49 = arith.minsi %c3_i32_2, %48 : i32
      %50 = arith.maxsi %c0_i32, %47 : i32
      %51 = arith.minsi %c3_i32_2, %50 : i32
      %52 = arith.index_cast %49 : i32 to index
      %53 = arith.index_cast %51 : i32 to index
      %extracted = tensor.extract %arg0[%20, %45, %52, %23] : tensor<1x4x4x2xf32>
      %extracted_9 = tensor.extract %arg0[%20, %45, %53, %23] : tensor<1x4x4x2xf32>
      %extracted_10 = tensor.extract %arg0[%20, %46, %52, %23] : tensor<1x4x4x2xf32>
      %extracted_11 = tensor.extract %arg0[%20, %46, %53, %23] : tensor<1x4x4x2xf32>
      %cst_12 = arith.constant 1.000000e+00 : f32
      %54 = arith.subf %cst_12, %39 : f32
      %55 = arith.mulf %extracted, %54 : f32
      %56 = arith.mulf %extracted_9, %39 : f32
      %57 = arith.addf %55, %56 : f32
      %cst_13 = arith.constant 1.000000e+00 : f32
      %58 = arith.subf %cst_13, %39 : f32
      %59 = arith.mulf %extracted_10, %58 : f32
      %60 = arith.mulf %extracted_11, %39 : f32
      %61 = arith.addf %59, %60 : f32
      %cst_14 = arith.constant 1.000000e+00 : f32
      %62 = arith.subf %cst_14, %32 : f32
      %63 = arith.mulf %57, %62 : f32
      %64 = arith.mulf %61, %32 : f32
      %65 = arith.addf %63, %64 : f32
      linalg.yield %65 : f32
    } -> tensor<1x7x7x2xf32>
    return %5, %9, %12, %17, %19 : tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x7x7x2xf32>
  }
  func.func @products(%arg0: tensor<1x2x2xf32>, %arg1: tensor<1x2x2x2x2xf32>) -> (tensor<1x2x2xf32>, tensor<1x1x1x1x1xf32>) {
    %cst = arith.constant dense<0.000000e+00> : tensor<1xf32>
    %cst_0 = arith.constant 0.000000e+00 : f32
    %0 = tensor.empty() : tensor<1x2x2xf32>
    %1 = linalg.fill ins(%cst_0 : f32) outs(%0 : tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
    %2 = linalg.batch_matmul ins(%arg0, %arg0 : tensor<1x2x2xf32>, tensor<1x2x2xf32>) outs(%1 : tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
    %3 = tensor.empty() : tensor<2x2x2x2x1xf32>
    %transposed = linalg.transpose ins(%arg1 : tensor<1x2x2x2x2xf32>) outs(%3 : tensor<2x2x2x2x1xf32>) permutation = [1, 2, 3, 4, 0] 
    %4 = tensor.empty() : tensor<1x1x1x1x1xf32>
    %5 = linalg.generic {indexing_maps = [#map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%cst : tensor<1xf32>) outs(%4 : tensor<1x1x1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x1x1x1x1xf32>
    %6 = linalg.conv_3d_ndhwc_dhwcf {dilations = dense<1> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>} ins(%arg1, %transposed : tensor<1x2x2x2x2xf32>, tensor<2x2x2x2x1xf32>) outs(%5 : tensor<1x1x1x1x1xf32>) -> tensor<1x1x1x1x1xf32>
    return %2, %6 : tensor<1x2x2xf32>, tensor<1x1x1x1x1xf32>
  }
  func.func @indexing(%arg0: tensor<1x3x2xf32>, %arg1: tensor<1x2x2xf32>) -> (tensor<1x2x2xf32>, tensor<1x3x2xf32>) {
    %cst = arith.constant dense<[[2, 0]]> : tensor<1x2xi32>
    %0 = tensor.empty() : tensor<1x2x2xf32>
    %1 = linalg.generic {indexing_maps = [#map7, #map8], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst : tensor<1x2xi32>) outs(%0 : tensor<1x2x2xf32>) {
    ^bb0(%in: i32, %out: f32):
      %3 = linalg.index 0 : index
      %4 = arith.index_cast %in : i32 to index
      %5 = linalg.index 2 : index
      %extracted = tensor.extract %arg0[%3, %4, %5] : tensor<1x3x2xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x2xf32>
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c2_0 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c1_1 = arith.constant 1 : index
    %2 = scf.for %arg2 = %c0 to %c1 step %c1_1 iter_args(%arg3 = %arg0) -> (tensor<1x3x2xf32>) {
      %3 = scf.for %arg4 = %c0 to %c2 step %c1_1 iter_args(%arg5 = %arg3) -> (tensor<1x3x2xf32>) {
        %extracted = tensor.extract %cst[%arg2, %arg4] : tensor<1x2xi32>
        %4 = arith.index_cast %extracted : i32 to index
        %extracted_slice = tensor.extract_slice %arg1[%arg2, %arg4, %c0] [%c1_1, %c1_1, %c2_0] [%c1_1, %c1_1, %c1_1] : tensor<1x2x2xf32> to tensor<?x?x?xf32>
        %inserted_slice = tensor.insert_slice %extracted_slice into %arg5[%arg2, %4, %c0] [%c1_1, %c1_1, %c2_0] [%c1_1, %c1_1, %c1_1] : tensor<?x?x?xf32> into tensor<1x3x2xf32>
        scf.yield %inserted_slice : tensor<1x3x2xf32>
      }
      scf.yield %3 : tensor<1x3x2xf32>
    }
    return %1, %2 : tensor<1x2x2xf32>, tensor<1x3x2xf32>
  }
  func.func @quantized(%arg0: tensor<4xi8>, %arg1: tensor<256xi8>, %arg2: i16) -> (tensor<4xi8>, tensor<4xi8>, i32) {
    %c1073741824_i32 = arith.constant 1073741824 : i32
    %c31_i8 = arith.constant 31 : i8
    %0 = arith.extsi %arg2 : i16 to i32
    %c1073741824_i32_0 = arith.constant 1073741824 : i32
    %c31_i8_1 = arith.constant 31 : i8
    %1 = tensor.empty() : tensor<4xi8>
    %2 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel"]} ins(%arg0 : tensor<4xi8>) outs(%1 : tensor<4xi8>) {
    ^bb0(%in: i8, %out: i8):
      %c3_i32 = arith.constant 3 : i32
      %c3_i32_2 = arith.constant 3 : i32
      %15 = arith.extsi %in : i8 to i32
      %16 = arith.subi %15, %c3_i32 : i32
      %c1_i64_3 = arith.constant 1 : i64
      %17 = arith.extui %c31_i8_1 : i8 to i32
      %18 = arith.extsi %16 : i32 to i64
      %19 = arith.extsi %c1073741824_i32_0 : i32 to i64
      %20 = arith.muli %18, %19 : i64
      %21 = arith.extui %17 : i32 to i64
      %22 = arith.shli %c1_i64_3, %21 : i64
      %23 = arith.shrui %22, %c1_i64_3 : i64
      %24 = arith.addi %20, %23 : i64
      %25 = arith.shrsi %24, %21 : i64
      %26 = arith.trunci %25 : i64 to i32
      %27 = arith.addi %26, %c3_i32_2 : i32
      %c-128_i32 = arith.constant -128 : i32
      %c127_i32 = arith.constant 127 : i32
      %28 = arith.maxsi %c-128_i32, %27 : i32
      %29 = arith.minsi %c127_i32, %28 : i32
      %30 = arith.trunci %29 : i32 to i8
      linalg.yield %30 : i8
    } -> tensor<4xi8>
    %3 = tensor.empty() : tensor<4xi8>
    %4 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel"]} ins(%arg0 : tensor<4xi8>) outs(%3 : tensor<4xi8>) {
    ^bb0(%in: i8, %out: i8):
      %15 = arith.index_cast %in : i8 to index
      %c128 = arith.constant 128 : index
      %16 = arith.addi %15, %c128 : index
      %extracted = tensor.extract %arg1[%16] : tensor<256xi8>
      linalg.yield %extracted : i8
    } -> tensor<4xi8>
    %c1_i64 = arith.constant 1 : i64
    %5 = arith.extui %c31_i8 : i8 to i32
    %6 = arith.extsi %0 : i32 to i64
    %7 = arith.extsi %c1073741824_i32 : i32 to i64
    %8 = arith.muli %6, %7 : i64
    %9 = arith.extui %5 : i32 to i64
    %10 = arith.shli %c1_i64, %9 : i64
    %11 = arith.shrui %10, %c1_i64 : i64
    %12 = arith.addi %8, %11 : i64
    %13 = arith.shrsi %12, %9 : i64
    %14 = arith.trunci %13 : i64 to i32
    return %2, %4, %14 : tensor<4xi8>, tensor<4xi8>, i32
  }
  func.func @fourier(%arg0: tensor<1x2x4xf32>, %arg1: tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>, tensor<1x2x3xf32>, tensor<1x2x3xf32>) {
    %0 = tensor.empty() : tensor<1x2x4xf32>
    %cst = arith.constant 0.000000e+00 : f32
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
    %2 = tensor.empty() : tensor<1x2x4xf32>
    %cst_0 = arith.constant 0.000000e+00 : f32
    %3 = linalg.fill ins(%cst_0 : f32) outs(%2 : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %cst_1 = arith.constant -6.28318548 : f32
    %4:2 = linalg.generic {indexing_maps = [#map10, #map10, #map11, #map11], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<1x2x4xf32>, tensor<1x2x4xf32>) outs(%1, %3 : tensor<1x2x4xf32>, tensor<1x2x4xf32>) {
    ^bb0(%in: f32, %in_7: f32, %out: f32, %out_8: f32):
      %10 = linalg.index 1 : index
      %11 = linalg.index 3 : index
      %12 = arith.muli %10, %11 : index
      %13 = arith.remui %12, %c2 : index
      %14 = arith.index_cast %13 : index to i64
      %15 = arith.sitofp %14 : i64 to f32
      %16 = arith.index_cast %c2 : index to i64
      %17 = arith.sitofp %16 : i64 to f32
      %18 = arith.divf %15, %17 : f32
      %19 = linalg.index 2 : index
      %20 = linalg.index 4 : index
      %21 = arith.muli %19, %20 : index
      %22 = arith.remui %21, %c4 : index
      %23 = arith.index_cast %22 : index to i64
      %24 = arith.sitofp %23 : i64 to f32
      %25 = arith.index_cast %c4 : index to i64
      %26 = arith.sitofp %25 : i64 to f32
      %27 = arith.divf %24, %26 : f32
      %28 = arith.addf %18, %27 : f32
      %29 = arith.mulf %cst_1, %28 : f32
      %30 = math.cos %29 : f32
      %31 = math.sin %29 : f32
      %32 = arith.mulf %in, %30 : f32
      %33 = arith.mulf %in, %31 : f32
      %34 = arith.mulf %in_7, %31 : f32
      %35 = arith.subf %32, %34 : f32
      %36 = arith.mulf %in_7, %30 : f32
      %37 = arith.addf %33, %36 : f32
      %38 = arith.addf %out, %35 : f32
      %39 = arith.addf %out_8, %37 : f32
      linalg.yield %38, %39 : f32, f32
    } -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>)
    %5 = tensor.empty() : tensor<1x2x3xf32>
    %cst_2 = arith.constant 0.000000e+00 : f32
    %6 = linalg.fill ins(%cst_2 : f32) outs(%5 : tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
    %7 = tensor.empty() : tensor<1x2x3xf32>
    %cst_3 = arith.constant 0.000000e+00 : f32
    %8 = linalg.fill ins(%cst_3 : f32) outs(%7 : tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
    %c2_4 = arith.constant 2 : index
    %c4_5 = arith.constant 4 : index
    %cst_6 = arith.constant -6.28318548 : f32
    %9:2 = linalg.generic {indexing_maps = [#map10, #map11, #map11], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0 : tensor<1x2x4xf32>) outs(%6, %8 : tensor<1x2x3xf32>, tensor<1x2x3xf32>) {
    ^bb0(%in: f32, %out: f32, %out_7: f32):
      %10 = linalg.index 1 : index
      %11 = linalg.index 3 : index
      %12 = arith.muli %10, %11 : index
      %13 = arith.remui %12, %c2_4 : index
      %14 = arith.index_cast %13 : index to i64
      %15 = arith.sitofp %14 : i64 to f32
      %16 = arith.index_cast %c2_4 : index to i64
      %17 = arith.sitofp %16 : i64 to f32
      %18 = arith.divf %15, %17 : f32
      %19 = linalg.index 2 : index
      %20 = linalg.index 4 : index
      %21 = arith.muli %19, %20 : index
      %22 = arith.remui %21, %c4_5 : index
      %23 = arith.index_cast %22 : index to i64
      %24 = arith.sitofp %23 : i64 to f32
      %25 = arith.index_cast %c4_5 : index to i64
      %26 = arith.sitofp %25 : i64 to f32
      %27 = arith.divf %24, %26 : f32
      %28 = arith.addf %18, %27 : f32
      %29 = arith.mulf %cst_6, %28 : f32
      %30 = math.cos %29 : f32
      %31 = math.sin %29 : f32
      %32 = arith.mulf %in, %30 : f32
      %33 = arith.mulf %in, %31 : f32
      %34 = arith.addf %out, %32 : f32
      %35 = arith.addf %out_7, %33 : f32
      linalg.yield %34, %35 : f32, f32
    } -> (tensor<1x2x3xf32>, tensor<1x2x3xf32>)
    return %4#0, %4#1, %9#0, %9#1 : tensor<1x2x4xf32>, tensor<1x2x4xf32>, tensor<1x2x3xf32>, tensor<1x2x3xf32>
  }
  func.func @control(%arg0: tensor<i1>, %arg1: tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<i32>) {
    %extracted = tensor.extract %arg0[] : tensor<i1>
    %0 = scf.if %extracted -> (tensor<2x3xf32>) {
      %2 = tensor.empty() : tensor<2x3xf32>
      %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<2x3xf32>) outs(%2 : tensor<2x3xf32>) {
      ^bb0(%in: f32, %out: f32):
        %4 = math.absf %in : f32
        linalg.yield %4 : f32
      } -> tensor<2x3xf32>
      scf.yield %3 : tensor<2x3xf32>
    } else {
      scf.yield %arg1 : tensor<2x3xf32>
    }
    %cst = arith.constant dense<1> : tensor<i32>
    %1 = scf.while (%arg2 = %cst) : (tensor<i32>) -> tensor<i32> {
      %cst_0 = arith.constant dense<9> : tensor<i32>
      %2 = tensor.empty() : tensor<i1>
      %3 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = []} ins(%cst_0, %arg2 : tensor<i32>, tensor<i32>) outs(%2 : tensor<i1>) {
      ^bb0(%in: i32, %in_2: i32, %out: i1):
        %4 = arith.cmpi sgt, %in, %in_2 : i32
        linalg.yield %4 : i1
      } -> tensor<i1>
      %extracted_1 = tensor.extract %3[] : tensor<i1>
      scf.condition(%extracted_1) %arg2 : tensor<i32>
    } do {
    ^bb0(%arg2: tensor<i32>):
      %2 = tensor.empty() : tensor<i32>
      %3 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = []} ins(%arg2, %arg2 : tensor<i32>, tensor<i32>) outs(%2 : tensor<i32>) {
      ^bb0(%in: i32, %in_0: i32, %out: i32):
        %4 = arith.addi %in, %in_0 : i32
        linalg.yield %4 : i32
      } -> tensor<i32>
      scf.yield %3 : tensor<i32>
    }
    return %0, %1 : tensor<2x3xf32>, tensor<i32>
  }
}

