module {
  func.func @loop_of_branches(%arg0: i8, %arg1: i32) -> i32 {
    %true = arith.constant true
    %c0_i8 = arith.constant 0 : i8
    %c1_i8 = arith.constant 1 : i8
    %alloc = memref.alloc() : memref<i32>
    memref.store %arg1, %alloc[] : memref<i32>
    %base_buffer, %offset = memref.extract_strided_metadata %alloc : memref<i32> -> memref<i32>, index
    %0 = bufferization.dealloc (%base_buffer : memref<i32>) if (%true) retain (%alloc : memref<i32>)
    cf.br ^bb1(%c0_i8, %alloc, %0 : i8, memref<i32>, i1)
  ^bb1(%1: i8, %2: memref<i32>, %3: i1):  // 2 preds: ^bb0, ^bb2
    %4 = memref.load %2[] : memref<i32>
    %5 = arith.cmpi slt, %1, %arg0 : i8
    %base_buffer_0, %offset_1 = memref.extract_strided_metadata %2 : memref<i32> -> memref<i32>, index
    %6 = arith.andi %3, %5 : i1
    bufferization.dealloc (%base_buffer_0 : memref<i32>) if (%6)
    %true_2 = arith.constant true
    %7 = arith.xori %true_2, %5 : i1
    %8 = arith.andi %3, %7 : i1
    bufferization.dealloc (%base_buffer_0 : memref<i32>) if (%8)
    cf.cond_br %5, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %true_3 = arith.constant true
    %alloc_4 = memref.alloc() : memref<i32>
    %9 = arith.addi %4, %4 : i32
    memref.store %9, %alloc_4[] : memref<i32>
    %10 = arith.addi %1, %c1_i8 : i8
    %base_buffer_5, %offset_6 = memref.extract_strided_metadata %alloc_4 : memref<i32> -> memref<i32>, index
    %11 = bufferization.dealloc (%base_buffer_5 : memref<i32>) if (%true_3) retain (%alloc_4 : memref<i32>)
    cf.br ^bb1(%10, %alloc_4, %11 : i8, memref<i32>, i1)
  ^bb3:  // pred: ^bb1
    return %4 : i32
  }
  func.func @switch(%arg0: i32, %arg1: i32) -> i32 {
    %true = arith.constant true
    %c0_i32 = arith.constant 0 : i32
    %alloc = memref.alloc() : memref<i32>
    memref.store %arg1, %alloc[] : memref<i32>
    %base_buffer, %offset = memref.extract_strided_metadata %alloc : memref<i32> -> memref<i32>, index
    %true_0 = arith.constant true
    %c-1_i32 = arith.constant -1 : i32
    %0 = arith.cmpi eq, %arg0, %c-1_i32 : i32
    %1 = arith.andi %true_0, %0 : i1
    %2 = arith.xori %true_0, %1 : i1
    %3 = arith.andi %true, %2 : i1
    %4 = bufferization.dealloc (%base_buffer : memref<i32>) if (%3) retain (%alloc : memref<i32>)
    %5 = arith.andi %true, %1 : i1
    bufferization.dealloc (%base_buffer : memref<i32>) if (%5)
    cf.switch %arg0 : i32, [
      default: ^bb1,
      4294967295: ^bb2
    ]
  ^bb1:  // pred: ^bb0
    %6 = memref.load %alloc[] : memref<i32>
    %base_buffer_1, %offset_2 = memref.extract_strided_metadata %alloc : memref<i32> -> memref<i32>, index
    bufferization.dealloc (%base_buffer_1 : memref<i32>) if (%4)
    return %6 : i32
  ^bb2:  // pred: ^bb0
    return %c0_i32 : i32
  }
  func.func @manual() {
    %false = arith.constant false
    %alloc = memref.alloc() {bufferization.manual_deallocation} : memref<i32>
    %true = arith.constant true
    %0 = arith.xori %false, %true : i1
    cf.assert %0, "expected that the block does not have ownership"
    memref.dealloc %alloc {bufferization.manual_deallocation} : memref<i32>
    return
  }
}

