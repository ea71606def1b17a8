// RUN: pyopt %s --lower-affine
// NO-RESULTS: the interpreter has no DMA engine.
func.func @transfer(%from: memref<8xf32>, %to: memref<8xf32, 1>, %tag: memref<1xi32>) {
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  affine.dma_start %from[%c2 + 1], %to[%c2 * 2], %tag[%c0], %c2 : memref<8xf32>, memref<8xf32, 1>, memref<1xi32>
  affine.dma_wait %tag[%c0], %c2 : memref<1xi32>
  return
}
