// RUN: pyopt %s
#pair = affine_map<(d0)[s0] -> (d0 + 1, s0)>
#inside = affine_set<(d0)[s0] : (s0 - d0 - 1 >= 0, d0 mod 2 == 0)>

func.func @arithmetic(%i: index, %n: index) -> index {
  %a = affine.apply affine_map<(d0)[s0] -> (d0 floordiv 4 + s0)>(%i)[%n]
  %b = affine.min #pair(%a)[%n]
  %c = affine.max #pair(%b)[%n]
  %d:3 = affine.delinearize_index %c into (4, %n) : index, index, index
  %e = affine.linearize_index disjoint [%d#0, %d#1] by (%n, 4) : index
  %f = affine.linearize_index [%e, %d#2] by (%n) : index
  return %f : index
}

func.func @loops(%n: index, %x: f32, %buffer: memref<?x8xf32>) {
  affine.for %i = -2 to %n step 3 {
    %sum = affine.for %j = max #pair(%i)[%n] to min #pair(%i)[%n] iter_args(%acc = %x) -> f32 {
      %item = affine.if #inside(%j)[%n] -> f32 {
        %loaded = affine.load %buffer[%i + symbol(%n), %j mod 8] : memref<?x8xf32>
        affine.yield %loaded : f32
      } else {
        affine.yield %acc : f32
      }
      affine.yield %item : f32
    }
    affine.store %sum, %buffer[%i, 0] : memref<?x8xf32>
  }
  %most = affine.parallel (%i, %j) = (max(%n, 1), 0) to (symbol(%n), %n + 1) step (1, 2) reduce ("maximumf") -> f32 {
    affine.yield %x : f32
  }
  return
}

func.func @transfers(%i: index, %far: memref<64xf32>, %near: memref<8xf32, 1>, %tag: memref<1xi32>) {
  affine.prefetch %far[%i + 8], read, locality<3>, data : memref<64xf32>
  affine.dma_start %far[%i], %near[0], %tag[0], %i, %i, %i : memref<64xf32>, memref<8xf32, 1>, memref<1xi32>
  affine.dma_wait %tag[0], %i : memref<1xi32>
  %row = affine.vector_load %near[0] : memref<8xf32, 1>, vector<8xf32>
  affine.vector_store %row, %far[%i * 8] : memref<64xf32>, vector<8xf32>
  return
}
