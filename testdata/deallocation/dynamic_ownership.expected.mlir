module {
  func.func private @sevens() -> (memref<2xi32>, i1) {
    %true = arith.constant true
    %c7_i32 = arith.constant 7 : i32
    %alloc = memref.alloc() : memref<2xi32>
    linalg.fill ins(%c7_i32 : i32) outs(%alloc : memref<2xi32>)
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %alloc : memref<2xi32> -> memref<i32>, index, index, index
    %0 = bufferization.dealloc (%base_buffer : memref<i32>) if (%true) retain (%alloc : memref<2xi32>)
    return %alloc, %0 : memref<2xi32>, i1
  }
  func.func @returns_argument(%arg0: memref<2xi32>) -> memref<2xi32> {
    %false = arith.constant false
    %0 = scf.if %false -> (memref<2xi32>) {
      scf.yield %arg0 : memref<2xi32>
    } else {
      %2 = bufferization.clone %arg0 : memref<2xi32> to memref<2xi32>
      scf.yield %2 : memref<2xi32>
    }
    %true = arith.constant true
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<2xi32> -> memref<i32>, index, index, index
    %base_buffer_0, %offset_1, %sizes_2, %strides_3 = memref.extract_strided_metadata %0 : memref<2xi32> -> memref<i32>, index, index, index
    %1 = bufferization.dealloc (%base_buffer, %base_buffer_0 : memref<i32>, memref<i32>) if (%false, %true) retain (%0 : memref<2xi32>)
    return %0 : memref<2xi32>
  }
  func.func @chooses(%arg0: i1, %arg1: memref<2xi32>) -> memref<2xi32> {
    %false = arith.constant false
    %0:2 = call @sevens() : () -> (memref<2xi32>, i1)
    %1 = arith.select %arg0, %arg1, %0#0 : memref<2xi32>
    %2 = arith.select %arg0, %false, %0#1 : i1
    %3 = scf.if %2 -> (memref<2xi32>) {
      scf.yield %1 : memref<2xi32>
    } else {
      %5 = bufferization.clone %1 : memref<2xi32> to memref<2xi32>
      scf.yield %5 : memref<2xi32>
    }
    %true = arith.constant true
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg1 : memref<2xi32> -> memref<i32>, index, index, index
    %base_buffer_0, %offset_1, %sizes_2, %strides_3 = memref.extract_strided_metadata %0#0 : memref<2xi32> -> memref<i32>, index, index, index
    %base_buffer_4, %offset_5, %sizes_6, %strides_7 = memref.extract_strided_metadata %3 : memref<2xi32> -> memref<i32>, index, index, index
    %4 = bufferization.dealloc (%base_buffer, %base_buffer_0, %base_buffer_4 : memref<i32>, memref<i32>, memref<i32>) if (%false, %0#1, %true) retain (%3 : memref<2xi32>)
    return %3 : memref<2xi32>
  }
  func.func @doubles(%arg0: index, %arg1: memref<2xi32>) -> memref<2xi32> {
    %false = arith.constant false
    %false_0 = arith.constant false
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0:2 = scf.for %arg2 = %c0 to %arg0 step %c1 iter_args(%arg3 = %arg1, %arg4 = %false) -> (memref<2xi32>, i1) {
      %true_9 = arith.constant true
      %alloc = memref.alloc() : memref<2xi32>
      linalg.add ins(%arg3, %arg3 : memref<2xi32>, memref<2xi32>) outs(%alloc : memref<2xi32>)
      %base_buffer_10, %offset_11, %sizes_12, %strides_13 = memref.extract_strided_metadata %arg3 : memref<2xi32> -> memref<i32>, index, index, index
      %base_buffer_14, %offset_15, %sizes_16, %strides_17 = memref.extract_strided_metadata %alloc : memref<2xi32> -> memref<i32>, index, index, index
      %3 = bufferization.dealloc (%base_buffer_10, %base_buffer_14 : memref<i32>, memref<i32>) if (%arg4, %true_9) retain (%alloc : memref<2xi32>)
      scf.yield %alloc, %3 : memref<2xi32>, i1
    }
    %1 = scf.if %0#1 -> (memref<2xi32>) {
      scf.yield %0#0 : memref<2xi32>
    } else {
      %3 = bufferization.clone %0#0 : memref<2xi32> to memref<2xi32>
      scf.yield %3 : memref<2xi32>
    }
    %true = arith.constant true
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg1 : memref<2xi32> -> memref<i32>, index, index, index
    %base_buffer_1, %offset_2, %sizes_3, %strides_4 = memref.extract_strided_metadata %0#0 : memref<2xi32> -> memref<i32>, index, index, index
    %base_buffer_5, %offset_6, %sizes_7, %strides_8 = memref.extract_strided_metadata %1 : memref<2xi32> -> memref<i32>, index, index, index
    %2 = bufferization.dealloc (%base_buffer, %base_buffer_1, %base_buffer_5 : memref<i32>, memref<i32>, memref<i32>) if (%false_0, %0#1, %true) retain (%1 : memref<2xi32>)
    return %1 : memref<2xi32>
  }
  func.func @temporaries() -> i32 {
    %c0 = arith.constant 0 : index
    %0:2 = call @sevens() : () -> (memref<2xi32>, i1)
    %1:2 = call @sevens() : () -> (memref<2xi32>, i1)
    memref.copy %0#0, %1#0 : memref<2xi32> to memref<2xi32>
    %2 = memref.load %1#0[%c0] : memref<2xi32>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0#0 : memref<2xi32> -> memref<i32>, index, index, index
    %base_buffer_0, %offset_1, %sizes_2, %strides_3 = memref.extract_strided_metadata %1#0 : memref<2xi32> -> memref<i32>, index, index, index
    bufferization.dealloc (%base_buffer, %base_buffer_0 : memref<i32>, memref<i32>) if (%0#1, %1#1)
    return %2 : i32
  }
}

