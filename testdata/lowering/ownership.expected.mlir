module {
  func.func @argument_stays(%arg0: memref<2xi32>, %arg1: i32) -> (memref<2xi32>, memref<2xi32>, memref<2xi32>) {
    %c0 = arith.constant 0 : index
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
    memref.copy %arg0, %alloc : memref<2xi32> to memref<2xi32>
    memref.store %arg1, %alloc[%c0] : memref<2xi32>
    %0 = bufferization.clone %alloc : memref<2xi32> to memref<2xi32>
    %1 = bufferization.clone %arg0 : memref<2xi32> to memref<2xi32>
    return %alloc, %0, %1 : memref<2xi32>, memref<2xi32>, memref<2xi32>
  }
  func.func private @same(%arg0: memref<2xi32>) -> (memref<2xi32>, i1) {
    %false = arith.constant false
    return %arg0, %false : memref<2xi32>, i1
  }
  func.func @own_buffers(%arg0: memref<2xi32>) -> i32 {
    %c0 = arith.constant 0 : index
    %c7_i32 = arith.constant 7 : i32
    %alloc = memref.alloc() : memref<2xi32>
    memref.copy %arg0, %alloc : memref<2xi32> to memref<2xi32>
    %0:2 = call @same(%alloc) : (memref<2xi32>) -> (memref<2xi32>, i1)
    memref.store %c7_i32, %0#0[%c0] : memref<2xi32>
    %1 = memref.load %alloc[%c0] : memref<2xi32>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0#0 : memref<2xi32> -> memref<i32>, index, index, index
    memref.dealloc %alloc : memref<2xi32>
    scf.if %0#1 {
      memref.dealloc %base_buffer : memref<i32>
    }
    return %1 : i32
  }
  memref.global "private" @count : memref<i32> = dense<4>
  func.func @counted() -> i32 {
    %0 = memref.get_global @count : memref<i32>
    %1 = memref.load %0[] : memref<i32>
    %2 = arith.addi %1, %1 : i32
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<i32>
    memref.store %2, %alloc[] : memref<i32>
    memref.copy %alloc, %0 : memref<i32> to memref<i32>
    memref.dealloc %alloc : memref<i32>
    return %2 : i32
  }
  func.func private @keep(%arg0: memref<2xi32>) -> (memref<2xi32>, i1) {
    %false = arith.constant false
    return %arg0, %false : memref<2xi32>, i1
  }
  func.func private @clear(%arg0: memref<2xi32>) -> memref<2xi32> {
    %c0_i32 = arith.constant 0 : i32
    linalg.fill ins(%c0_i32 : i32) outs(%arg0 : memref<2xi32>)
    %0 = bufferization.clone %arg0 : memref<2xi32> to memref<2xi32>
    return %0 : memref<2xi32>
  }
  func.func @chosen(%arg0: i1, %arg1: memref<2xi32>) -> memref<2xi32> {
    %true = arith.constant true
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = arith.select %arg0, %c0, %c1 : index
    %1:2 = scf.index_switch %0 -> memref<2xi32>, i1 
    case 1 {
      %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
      %5 = func.call @clear(%alloc) : (memref<2xi32>) -> memref<2xi32>
      memref.dealloc %alloc : memref<2xi32>
      scf.yield %5, %true : memref<2xi32>, i1
    }
    default {
      %5:2 = func.call @keep(%arg1) : (memref<2xi32>) -> (memref<2xi32>, i1)
      scf.yield %5#0, %5#1 : memref<2xi32>, i1
    }
    %2 = scf.if %1#1 -> (memref<2xi32>) {
      scf.yield %1#0 : memref<2xi32>
    } else {
      %5 = bufferization.clone %1#0 : memref<2xi32> to memref<2xi32>
      scf.yield %5 : memref<2xi32>
    }
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %1#0 : memref<2xi32> -> memref<i32>, index, index, index
    %intptr = memref.extract_aligned_pointer_as_index %base_buffer : memref<i32> -> index
    %intptr_0 = memref.extract_aligned_pointer_as_index %2 : memref<2xi32> -> index
    %3 = arith.cmpi ne, %intptr, %intptr_0 : index
    %4 = arith.andi %3, %1#1 : i1
    scf.if %4 {
      memref.dealloc %base_buffer : memref<i32>
    }
    return %2 : memref<2xi32>
  }
}

