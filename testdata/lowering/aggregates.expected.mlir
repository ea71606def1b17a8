#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<() -> ()>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<(d0) -> ()>
#map5 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @softmax(%arg0: tensor<?x2xf16>) -> tensor<?x2xf16> {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?x2xf16>
    %0 = tensor.empty(%dim) : tensor<?xf32>
    %cst = arith.constant 0xFF800000 : f32
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<?xf32>) -> tensor<?xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg0 : tensor<?x2xf16>) outs(%1 : tensor<?xf32>) {
    ^bb0(%in: f16, %out: f32):
      %7 = arith.extf %in : f16 to f32
      %8 = arith.maximumf %7, %out : f32
      linalg.yield %8 : f32
    } -> tensor<?xf32>
    %3 = tensor.empty(%dim) : tensor<?xf32>
    %cst_0 = arith.constant 0.000000e+00 : f32
    %4 = linalg.fill ins(%cst_0 : f32) outs(%3 : tensor<?xf32>) -> tensor<?xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg0, %2 : tensor<?x2xf16>, tensor<?xf32>) outs(%4 : tensor<?xf32>) {
    ^bb0(%in: f16, %in_1: f32, %out: f32):
      %7 = arith.extf %in : f16 to f32
      %8 = arith.subf %7, %in_1 : f32
      %9 = math.exp %8 : f32
      %10 = arith.addf %out, %9 : f32
      linalg.yield %10 : f32
    } -> tensor<?xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map1, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %2, %5 : tensor<?x2xf16>, tensor<?xf32>, tensor<?xf32>) outs(%arg0 : tensor<?x2xf16>) {
    ^bb0(%in: f16, %in_1: f32, %in_2: f32, %out: f16):
      %7 = arith.extf %in : f16 to f32
      %8 = arith.extf %out : f16 to f32
      %9 = arith.subf %7, %in_1 : f32
      %10 = math.exp %9 : f32
      %11 = arith.divf %10, %in_2 : f32
      %12 = arith.truncf %11 : f32 to f16
      linalg.yield %12 : f16
    } -> tensor<?x2xf16>
    return %6 : tensor<?x2xf16>
  }
  func.func @softmax_of_buffer(%arg0: memref<3xf32>) {
    %alloc = memref.alloc() : memref<f32>
    linalg.generic {indexing_maps = [#map2], iterator_types = []} outs(%alloc : memref<f32>) {
    ^bb0(%out: f32):
      %cst = arith.constant 0xFF800000 : f32
      linalg.yield %cst : f32
    }
    linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["reduction"]} ins(%arg0 : memref<3xf32>) outs(%alloc : memref<f32>) {
    ^bb0(%in: f32, %out: f32):
      %0 = arith.maximumf %in, %out : f32
      linalg.yield %0 : f32
    }
    %alloc_0 = memref.alloc() : memref<f32>
    linalg.generic {indexing_maps = [#map2], iterator_types = []} outs(%alloc_0 : memref<f32>) {
    ^bb0(%out: f32):
      %cst = arith.constant 0.000000e+00 : f32
      linalg.yield %cst : f32
    }
    linalg.generic {indexing_maps = [#map3, #map4, #map4], iterator_types = ["reduction"]} ins(%arg0, %alloc : memref<3xf32>, memref<f32>) outs(%alloc_0 : memref<f32>) {
    ^bb0(%in: f32, %in_1: f32, %out: f32):
      %0 = arith.subf %in, %in_1 : f32
      %1 = math.exp %0 : f32
      %2 = arith.addf %out, %1 : f32
      linalg.yield %2 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map4, #map4, #map3], iterator_types = ["parallel"]} ins(%arg0, %alloc, %alloc_0 : memref<3xf32>, memref<f32>, memref<f32>) outs(%arg0 : memref<3xf32>) {
    ^bb0(%in: f32, %in_1: f32, %in_2: f32, %out: f32):
      %0 = arith.subf %in, %in_1 : f32
      %1 = math.exp %0 : f32
      %2 = arith.divf %1, %in_2 : f32
      linalg.yield %2 : f32
    }
    memref.dealloc %alloc : memref<f32>
    memref.dealloc %alloc_0 : memref<f32>
    return
  }
  func.func @pack(%arg0: tensor<1x3xi32>, %arg1: i32) -> tensor<2x1x2xi32> {
    %0 = tensor.empty() : tensor<2x1x2xi32>
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %dim = tensor.dim %arg0, %c1 : tensor<1x3xi32>
    %1 = linalg.generic {indexing_maps = [#map5], iterator_types = ["parallel", "parallel", "parallel"]} outs(%0 : tensor<2x1x2xi32>) {
    ^bb0(%out: i32):
      %2 = linalg.index 0 : index
      %3 = linalg.index 1 : index
      %4 = linalg.index 2 : index
      %5 = arith.muli %2, %c2 : index
      %6 = arith.addi %5, %4 : index
      %7 = arith.cmpi ult, %6, %dim : index
      %8 = scf.if %7 -> (i32) {
        %extracted = tensor.extract %arg0[%3, %6] : tensor<1x3xi32>
        scf.yield %extracted : i32
      } else {
        scf.yield %arg1 : i32
      }
      linalg.yield %8 : i32
    } -> tensor<2x1x2xi32>
    return %1 : tensor<2x1x2xi32>
  }
  func.func @unpack(%arg0: tensor<2x1x2x3xi32>, %arg1: tensor<2x3xi32>) -> tensor<2x3xf32> {
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%arg1 : tensor<2x3xi32>) {
    ^bb0(%out: i32):
      %3 = linalg.index 0 : index
      %4 = linalg.index 1 : index
      %5 = arith.divui %4, %c2 : index
      %6 = arith.divui %3, %c3 : index
      %7 = arith.remui %4, %c2 : index
      %8 = arith.remui %3, %c3 : index
      %extracted = tensor.extract %arg0[%5, %6, %7, %8] : tensor<2x1x2x3xi32>
      linalg.yield %extracted : i32
    } -> tensor<2x3xi32>
    %1 = tensor.empty() : tensor<2x3xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%0 : tensor<2x3xi32>) outs(%1 : tensor<2x3xf32>) {
    ^bb0(%in: i32, %out: f32):
      %3 = arith.bitcast %in : i32 to f32
      linalg.yield %3 : f32
    } -> tensor<2x3xf32>
    return %2 : tensor<2x3xf32>
  }
  func.func @moves_rows(%arg0: tensor<3x2xf32>) -> tensor<3x2xf32> {
    %cst = arith.constant dense<[[2], [0]]> : tensor<2x1xi32>
    %cst_0 = arith.constant dense<[[0], [1]]> : tensor<2x1xindex>
    %0 = tensor.empty() : tensor<2x2xf32>
    %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%0 : tensor<2x2xf32>) {
    ^bb0(%out: f32):
      %3 = linalg.index 0 : index
      %4 = linalg.index 1 : index
      %c0_1 = arith.constant 0 : index
      %extracted = tensor.extract %cst[%3, %c0_1] : tensor<2x1xi32>
      %5 = arith.index_cast %extracted : i32 to index
      %extracted_2 = tensor.extract %arg0[%5, %4] : tensor<3x2xf32>
      linalg.yield %extracted_2 : f32
    } -> tensor<2x2xf32>
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %2 = scf.for %arg1 = %c0 to %c2 step %c1 iter_args(%arg2 = %arg0) -> (tensor<3x2xf32>) {
      %c0_1 = arith.constant 0 : index
      %c2_2 = arith.constant 2 : index
      %c1_3 = arith.constant 1 : index
      %3 = scf.for %arg3 = %c0_1 to %c2_2 step %c1_3 iter_args(%arg4 = %arg2) -> (tensor<3x2xf32>) {
        %c0_4 = arith.constant 0 : index
        %extracted = tensor.extract %cst_0[%arg1, %c0_4] : tensor<2x1xindex>
        %extracted_5 = tensor.extract %1[%arg1, %arg3] : tensor<2x2xf32>
        %inserted = tensor.insert %extracted_5 into %arg4[%extracted, %arg3] : tensor<3x2xf32>
        scf.yield %inserted : tensor<3x2xf32>
      }
      scf.yield %3 : tensor<3x2xf32>
    }
    return %2 : tensor<3x2xf32>
  }
  func.func @bits(%arg0: i64) -> (complex<f32>, i64) {
    %c32_i64 = arith.constant 32 : i64
    %0 = arith.shrui %arg0, %c32_i64 : i64
    %1 = arith.trunci %arg0 : i64 to i32
    %2 = arith.bitcast %1 : i32 to f32
    %3 = arith.trunci %0 : i64 to i32
    %4 = arith.bitcast %3 : i32 to f32
    %5 = complex.create %2, %4 : complex<f32>
    %6 = complex.conj %5 : complex<f32>
    %7 = complex.re %6 : complex<f32>
    %8 = complex.im %6 : complex<f32>
    %9 = arith.bitcast %7 : f32 to i32
    %10 = arith.extui %9 : i32 to i64
    %11 = arith.bitcast %8 : f32 to i32
    %12 = arith.extui %11 : i32 to i64
    %c32_i64_0 = arith.constant 32 : i64
    %13 = arith.shli %12, %c32_i64_0 : i64
    %14 = arith.ori %10, %13 : i64
    return %5, %14 : complex<f32>, i64
  }
}

