#map = affine_map<(d0)[s0] -> (d0 floordiv 4 + s0)>
#map1 = affine_map<(d0)[s0] -> (d0 + 1, s0)>
#set = affine_set<(d0)[s0] : (-d0 + s0 - 1 >= 0, d0 mod 2 == 0)>
module {
  func.func @arithmetic(%arg0: index, %arg1: index) -> index {
    %0 = affine.apply #map(%arg0)[%arg1]
    %1 = affine.min #map1(%0)[%arg1]
    %2 = affine.max #map1(%1)[%arg1]
    %3:3 = affine.delinearize_index %2 into (4, %arg1) : index, index, index
    %4 = affine.linearize_index disjoint [%3#0, %3#1] by (%arg1, 4) : index
    %5 = affine.linearize_index [%4, %3#2] by (%arg1) : index
    return %5 : index
  }
  func.func @loops(%arg0: index, %arg1: f32, %arg2: memref<?x8xf32>) {
    affine.for %arg3 = -2 to %arg0 step 3 {
      %1 = affine.for %arg4 = max #map1(%arg3)[%arg0] to min #map1(%arg3)[%arg0] iter_args(%arg5 = %arg1) -> (f32) {
        %2 = affine.if #set(%arg4)[%arg0] -> f32 {
          %3 = affine.load %arg2[%arg3 + symbol(%arg0), %arg4 mod 8] : memref<?x8xf32>
          affine.yield %3 : f32
        } else {
          affine.yield %arg5 : f32
        }
        affine.yield %2 : f32
      }
      affine.store %1, %arg2[%arg3, 0] : memref<?x8xf32>
    }
    %0 = affine.parallel (%arg3, %arg4) = (max(%arg0, 1), 0) to (symbol(%arg0), %arg0 + 1) step (1, 2) reduce ("maximumf") -> (f32) {
      affine.yield %arg1 : f32
    }
    return
  }
  func.func @transfers(%arg0: index, %arg1: memref<64xf32>, %arg2: memref<8xf32, 1>, %arg3: memref<1xi32>) {
    affine.prefetch %arg1[%arg0 + 8], read, locality<3>, data : memref<64xf32>
    affine.dma_start %arg1[%arg0], %arg2[0], %arg3[0], %arg0, %arg0, %arg0 : memref<64xf32>, memref<8xf32, 1>, memref<1xi32>
    affine.dma_wait %arg3[0], %arg0 : memref<1xi32>
    %0 = affine.vector_load %arg2[0] : memref<8xf32, 1>, vector<8xf32>
    affine.vector_store %0, %arg1[%arg0 * 8] : memref<64xf32>, vector<8xf32>
    return
  }
}

