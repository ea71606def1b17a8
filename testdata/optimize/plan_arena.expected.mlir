module {
  func.func @chain(%arg0: f32) -> f32 {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<256xi8>
    %c0 = arith.constant 0 : index
    %view = memref.view %alloc[%c0][] : memref<256xi8> to memref<20xf32>
    linalg.fill ins(%arg0 : f32) outs(%view : memref<20xf32>)
    %c128 = arith.constant 128 : index
    %view_0 = memref.view %alloc[%c128][] : memref<256xi8> to memref<20xf32>
    memref.copy %view, %view_0 : memref<20xf32> to memref<20xf32>
    %c0_1 = arith.constant 0 : index
    %view_2 = memref.view %alloc[%c0_1][] : memref<256xi8> to memref<20xf32>
    memref.copy %view_0, %view_2 : memref<20xf32> to memref<20xf32>
    %c19 = arith.constant 19 : index
    %0 = memref.load %view_2[%c19] : memref<20xf32>
    memref.dealloc %alloc : memref<256xi8>
    return %0 : f32
  }
  func.func @keeps_result(%arg0: f32) -> memref<4xf32> {
    %alloc = memref.alloc() : memref<4xf32>
    %alloc_0 = memref.alloc() : memref<4xf32>
    linalg.fill ins(%arg0 : f32) outs(%alloc : memref<4xf32>)
    memref.copy %alloc, %alloc_0 : memref<4xf32> to memref<4xf32>
    memref.dealloc %alloc : memref<4xf32>
    return %alloc_0 : memref<4xf32>
  }
}

