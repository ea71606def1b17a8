module {
  func.func private @sevens() -> memref<2xi32> {
    %c7_i32 = arith.constant 7 : i32
    %alloc = memref.alloc() : memref<2xi32>
    linalg.fill ins(%c7_i32 : i32) outs(%alloc : memref<2xi32>)
    return %alloc : memref<2xi32>
  }
  func.func @returns_argument(%arg0: memref<2xi32>) -> memref<2xi32> {
    %0 = bufferization.clone %arg0 : memref<2xi32> to memref<2xi32>
    return %0 : memref<2xi32>
  }
  func.func @chooses(%arg0: i1, %arg1: memref<2xi32>) -> memref<2xi32> {
    %0 = call @sevens() : () -> memref<2xi32>
    %1 = arith.select %arg0, %arg1, %0 : memref<2xi32>
    %2 = scf.if %arg0 -> (memref<2xi32>) {
      %4 = bufferization.clone %1 : memref<2xi32> to memref<2xi32>
      scf.yield %4 : memref<2xi32>
    } else {
      scf.yield %1 : memref<2xi32>
    }
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0 : memref<2xi32> -> memref<i32>, index, index, index
    %intptr = memref.extract_aligned_pointer_as_index %base_buffer : memref<i32> -> index
    %intptr_0 = memref.extract_aligned_pointer_as_index %2 : memref<2xi32> -> index
    %3 = arith.cmpi ne, %intptr, %intptr_0 : index
    scf.if %3 {
      memref.dealloc %base_buffer : memref<i32>
    }
    return %2 : memref<2xi32>
  }
  func.func @doubles(%arg0: index, %arg1: memref<2xi32>) -> memref<2xi32> {
    %true = arith.constant true
    %false = arith.constant false
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0:2 = scf.for %arg2 = %c0 to %arg0 step %c1 iter_args(%arg3 = %arg1, %arg4 = %false) -> (memref<2xi32>, i1) {
      %alloc = memref.alloc() : memref<2xi32>
      linalg.add ins(%arg3, %arg3 : memref<2xi32>, memref<2xi32>) outs(%alloc : memref<2xi32>)
      %base_buffer_1, %offset_2, %sizes_3, %strides_4 = memref.extract_strided_metadata %arg3 : memref<2xi32> -> memref<i32>, index, index, index
      scf.if %arg4 {
        memref.dealloc %base_buffer_1 : memref<i32>
      }
      scf.yield %alloc, %true : memref<2xi32>, i1
    }
    %1 = scf.if %0#1 -> (memref<2xi32>) {
      scf.yield %0#0 : memref<2xi32>
    } else {
      %4 = bufferization.clone %0#0 : memref<2xi32> to memref<2xi32>
      scf.yield %4 : memref<2xi32>
    }
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0#0 : memref<2xi32> -> memref<i32>, index, index, index
    %intptr = memref.extract_aligned_pointer_as_index %base_buffer : memref<i32> -> index
    %intptr_0 = memref.extract_aligned_pointer_as_index %1 : memref<2xi32> -> index
    %2 = arith.cmpi ne, %intptr, %intptr_0 : index
    %3 = arith.andi %2, %0#1 : i1
    scf.if %3 {
      memref.dealloc %base_buffer : memref<i32>
    }
    return %1 : memref<2xi32>
  }
  func.func @temporaries() -> i32 {
    %c0 = arith.constant 0 : index
    %0 = call @sevens() : () -> memref<2xi32>
    %1 = call @sevens() : () -> memref<2xi32>
    memref.copy %0, %1 : memref<2xi32> to memref<2xi32>
    %2 = memref.load %1[%c0] : memref<2xi32>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0 : memref<2xi32> -> memref<i32>, index, index, index
    %base_buffer_0, %offset_1, %sizes_2, %strides_3 = memref.extract_strided_metadata %1 : memref<2xi32> -> memref<i32>, index, index, index
    memref.dealloc %base_buffer : memref<i32>
    memref.dealloc %base_buffer_0 : memref<i32>
    return %2 : i32
  }
}

