module {
  func.func @transfer(%arg0: memref<8xf32>, %arg1: memref<8xf32, 1>, %arg2: memref<1xi32>) {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = arith.addi %c2, %c1 : index
    %c2_0 = arith.constant 2 : index
    %1 = arith.muli %c2, %c2_0 overflow<nsw> : index
    memref.dma_start %arg0[%0], %arg1[%1], %c2, %arg2[%c0] : memref<8xf32>, memref<8xf32, 1>, memref<1xi32>
    memref.dma_wait %arg2[%c0], %c2 : memref<1xi32>
    return
  }
}

