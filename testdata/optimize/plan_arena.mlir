// RUN: pyopt %s --plan-arena
// EVAL: @chain(3.0) == 3.0
// The third buffer takes the place of the first.
func.func @chain(%x: f32) -> f32 {
  %a = memref.alloc() : memref<20xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<20xf32>)
  %b = memref.alloc() : memref<20xf32>
  memref.copy %a, %b : memref<20xf32> to memref<20xf32>
  memref.dealloc %a : memref<20xf32>
  %c = memref.alloc() : memref<20xf32>
  memref.copy %b, %c : memref<20xf32> to memref<20xf32>
  memref.dealloc %b : memref<20xf32>
  %c19 = arith.constant 19 : index
  %y = memref.load %c[%c19] : memref<20xf32>
  memref.dealloc %c : memref<20xf32>
  return %y : f32
}

func.func @keeps_result(%x: f32) -> memref<4xf32> {
  %scratch = memref.alloc() : memref<4xf32>
  %result = memref.alloc() : memref<4xf32>
  linalg.fill ins(%x : f32) outs(%scratch : memref<4xf32>)
  memref.copy %scratch, %result : memref<4xf32> to memref<4xf32>
  memref.dealloc %scratch : memref<4xf32>
  return %result : memref<4xf32>
}
