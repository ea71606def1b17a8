module {
  func.func private @same_body(%arg0: memref<1xi32>) -> (memref<1xi32>, i1) {
    %false = arith.constant false
    return %arg0, %false : memref<1xi32>, i1
  }
  func.func @same(%arg0: memref<1xi32>) -> memref<1xi32> {
    %0:2 = call @same_body(%arg0) : (memref<1xi32>) -> (memref<1xi32>, i1)
    %1 = scf.if %0#1 -> (memref<1xi32>) {
      scf.yield %0#0 : memref<1xi32>
    } else {
      %4 = bufferization.clone %0#0 : memref<1xi32> to memref<1xi32>
      scf.yield %4 : memref<1xi32>
    }
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0#0 : memref<1xi32> -> memref<i32>, index, index, index
    %intptr = memref.extract_aligned_pointer_as_index %base_buffer : memref<i32> -> index
    %intptr_0 = memref.extract_aligned_pointer_as_index %1 : memref<1xi32> -> index
    %2 = arith.cmpi ne, %intptr, %intptr_0 : index
    %3 = arith.andi %2, %0#1 : i1
    scf.if %3 {
      memref.dealloc %base_buffer : memref<i32>
    }
    return %1 : memref<1xi32>
  }
  func.func @writes_through_the_result(%arg0: memref<1xi32>) -> i32 {
    %c0 = arith.constant 0 : index
    %c9_i32 = arith.constant 9 : i32
    %0:2 = call @same_body(%arg0) : (memref<1xi32>) -> (memref<1xi32>, i1)
    memref.store %c9_i32, %0#0[%c0] : memref<1xi32>
    %1 = memref.load %arg0[%c0] : memref<1xi32>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0#0 : memref<1xi32> -> memref<i32>, index, index, index
    scf.if %0#1 {
      memref.dealloc %base_buffer : memref<i32>
    }
    return %1 : i32
  }
}

