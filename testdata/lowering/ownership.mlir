// RUN: pyopt %s --bufferize-program
// EVAL: @counted() == 8
// EVAL: @own_buffers([1, 2]) == 7
func.func @argument_stays(%x: tensor<2xi32>, %n: i32) -> (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) {
  %c0 = arith.constant 0 : index
  %y = tensor.insert %n into %x[%c0] : tensor<2xi32>
  return %y, %y, %x : tensor<2xi32>, tensor<2xi32>, tensor<2xi32>
}

func.func private @same(%m: memref<2xi32>) -> memref<2xi32> {
  return %m : memref<2xi32>
}

// The call gives another name for the buffer, and no copy.
func.func @own_buffers(%x: tensor<2xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %seven = arith.constant 7 : i32
  %m = memref.alloc() : memref<2xi32>
  bufferization.materialize_in_destination %x in writable %m : (tensor<2xi32>, memref<2xi32>) -> ()
  %alias = call @same(%m) : (memref<2xi32>) -> memref<2xi32>
  memref.store %seven, %alias[%c0] : memref<2xi32>
  %first = memref.load %m[%c0] : memref<2xi32>
  memref.dealloc %m : memref<2xi32>
  return %first : i32
}

ml_program.global private mutable @count(4 : i32) : i32

ml_program.func @counted() -> i32 {
  %old = ml_program.global_load @count : i32
  %new = arith.addi %old, %old : i32
  ml_program.global_store @count = %new : i32
  ml_program.return %new : i32
}

func.func private @keep(%x: tensor<2xi32>) -> tensor<2xi32> {
  return %x : tensor<2xi32>
}

func.func private @clear(%x: tensor<2xi32>) -> tensor<2xi32> {
  %zero = arith.constant 0 : i32
  %y = linalg.fill ins(%zero : i32) outs(%x : tensor<2xi32>) -> tensor<2xi32>
  return %y : tensor<2xi32>
}

func.func @chosen(%keeps: i1, %x: tensor<2xi32>) -> tensor<2xi32> {
  %keep = func.constant @keep : (tensor<2xi32>) -> tensor<2xi32>
  %clear = func.constant @clear : (tensor<2xi32>) -> tensor<2xi32>
  %f = arith.select %keeps, %keep, %clear : (tensor<2xi32>) -> tensor<2xi32>
  %y = call_indirect %f(%x) : (tensor<2xi32>) -> tensor<2xi32>
  return %y : tensor<2xi32>
}
