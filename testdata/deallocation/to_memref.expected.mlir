module {
  func.func @clone_dynamic(%arg0: memref<?xf32>) -> memref<?xf32> {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<?xf32>
    %alloc = memref.alloc(%dim) : memref<?xf32>
    memref.copy %arg0, %alloc : memref<?xf32> to memref<?xf32>
    return %alloc : memref<?xf32>
  }
  func.func @clone_with_gaps(%arg0: memref<5xi32>) -> memref<2xi32, strided<[2], offset: 1>> {
    %subview = memref.subview %arg0[1] [2] [2] : memref<5xi32> to memref<2xi32, strided<[2], offset: 1>>
    %c2 = arith.constant 2 : index
    %c2_0 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c5 = arith.constant 5 : index
    %c1_1 = arith.constant 1 : index
    %c6 = arith.constant 6 : index
    %alloc = memref.alloc(%c6) : memref<?xi32>
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [1], sizes: [2], strides: [2] : memref<?xi32> to memref<2xi32, strided<[2], offset: 1>>
    memref.copy %subview, %reinterpret_cast : memref<2xi32, strided<[2], offset: 1>> to memref<2xi32, strided<[2], offset: 1>>
    return %reinterpret_cast : memref<2xi32, strided<[2], offset: 1>>
  }
  func.func @clone_unranked(%arg0: memref<2xi32>) -> memref<2xi32> {
    %cast = memref.cast %arg0 : memref<2xi32> to memref<*xi32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = memref.rank %arg0 : memref<2xi32>
    %alloca = memref.alloca(%0) : memref<?xindex>
    %1 = scf.for %arg1 = %c0 to %0 step %c1 iter_args(%arg2 = %c1) -> (index) {
      %dim = memref.dim %arg0, %arg1 : memref<2xi32>
      memref.store %dim, %alloca[%arg1] : memref<?xindex>
      %2 = arith.muli %arg2, %dim : index
      scf.yield %2 : index
    }
    %alloc = memref.alloc(%1) : memref<?xi32>
    %reshape = memref.reshape %alloc(%alloca) : (memref<?xi32>, memref<?xindex>) -> memref<*xi32>
    memref.copy %arg0, %reshape : memref<2xi32> to memref<*xi32>
    %cast_0 = memref.cast %reshape : memref<*xi32> to memref<2xi32>
    return %cast_0 : memref<2xi32>
  }
  func.func @frees_unless_retained(%arg0: i1, %arg1: memref<i32>) -> i1 {
    %true = arith.constant true
    %alloc = memref.alloc() : memref<i32>
    %0 = arith.select %arg0, %alloc, %arg1 : memref<i32>
    %intptr = memref.extract_aligned_pointer_as_index %alloc : memref<i32> -> index
    %intptr_0 = memref.extract_aligned_pointer_as_index %0 : memref<i32> -> index
    %1 = arith.cmpi ne, %intptr, %intptr_0 : index
    %2 = arith.andi %1, %true : i1
    scf.if %2 {
      memref.dealloc %alloc : memref<i32>
    }
    %true_1 = arith.constant true
    %3 = arith.xori %1, %true_1 : i1
    %4 = arith.andi %3, %true : i1
    scf.if %4 {
      memref.dealloc %0 : memref<i32>
    }
    return %4 : i1
  }
  func.func @borrowed_alias_comes_first(%arg0: i1, %arg1: memref<i32>) {
    %true = arith.constant true
    %false = arith.constant false
    %alloc = memref.alloc() : memref<i32>
    %0 = arith.select %arg0, %alloc, %arg1 : memref<i32>
    %alloc_0 = memref.alloc() : memref<2xindex>
    %alloc_1 = memref.alloc() : memref<2xi1>
    %alloc_2 = memref.alloc() : memref<0xindex>
    %intptr = memref.extract_aligned_pointer_as_index %0 : memref<i32> -> index
    %c-1 = arith.constant -1 : index
    %1 = arith.select %false, %intptr, %c-1 : index
    %c0 = arith.constant 0 : index
    memref.store %1, %alloc_0[%c0] : memref<2xindex>
    %intptr_3 = memref.extract_aligned_pointer_as_index %alloc : memref<i32> -> index
    %c1 = arith.constant 1 : index
    memref.store %intptr_3, %alloc_0[%c1] : memref<2xindex>
    %c0_4 = arith.constant 0 : index
    memref.store %false, %alloc_1[%c0_4] : memref<2xi1>
    %c1_5 = arith.constant 1 : index
    memref.store %true, %alloc_1[%c1_5] : memref<2xi1>
    %cast = memref.cast %alloc_0 : memref<2xindex> to memref<?xindex>
    %cast_6 = memref.cast %alloc_1 : memref<2xi1> to memref<?xi1>
    %cast_7 = memref.cast %alloc_2 : memref<0xindex> to memref<?xindex>
    %alloc_8 = memref.alloc() : memref<2xi1>
    %alloc_9 = memref.alloc() : memref<0xi1>
    %cast_10 = memref.cast %alloc_8 : memref<2xi1> to memref<?xi1>
    %cast_11 = memref.cast %alloc_9 : memref<0xi1> to memref<?xi1>
    call @dealloc_helper(%cast, %cast_7, %cast_6, %cast_10, %cast_11) : (memref<?xindex>, memref<?xindex>, memref<?xi1>, memref<?xi1>, memref<?xi1>) -> ()
    %c0_12 = arith.constant 0 : index
    %2 = memref.load %alloc_8[%c0_12] : memref<2xi1>
    scf.if %2 {
      memref.dealloc %0 : memref<i32>
    }
    %c1_13 = arith.constant 1 : index
    %3 = memref.load %alloc_8[%c1_13] : memref<2xi1>
    scf.if %3 {
      memref.dealloc %alloc : memref<i32>
    }
    memref.dealloc %alloc_0 : memref<2xindex>
    memref.dealloc %alloc_2 : memref<0xindex>
    memref.dealloc %alloc_1 : memref<2xi1>
    memref.dealloc %alloc_8 : memref<2xi1>
    memref.dealloc %alloc_9 : memref<0xi1>
    return
  }
  func.func private @dealloc_helper(%arg0: memref<?xindex>, %arg1: memref<?xindex>, %arg2: memref<?xi1>, %arg3: memref<?xi1>, %arg4: memref<?xi1>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %true = arith.constant true
    %false = arith.constant false
    %dim = memref.dim %arg0, %c0 : memref<?xindex>
    %dim_0 = memref.dim %arg1, %c0 : memref<?xindex>
    scf.for %arg5 = %c0 to %dim_0 step %c1 {
      memref.store %false, %arg4[%arg5] : memref<?xi1>
    }
    scf.for %arg5 = %c0 to %dim step %c1 {
      %0 = memref.load %arg0[%arg5] : memref<?xindex>
      %1 = memref.load %arg2[%arg5] : memref<?xi1>
      %2 = scf.for %arg6 = %c0 to %dim_0 step %c1 iter_args(%arg7 = %true) -> (i1) {
        %5 = memref.load %arg1[%arg6] : memref<?xindex>
        %6 = arith.cmpi eq, %5, %0 : index
        scf.if %6 {
          %9 = memref.load %arg4[%arg6] : memref<?xi1>
          %10 = arith.ori %9, %1 : i1
          memref.store %10, %arg4[%arg6] : memref<?xi1>
        }
        %7 = arith.cmpi ne, %5, %0 : index
        %8 = arith.andi %arg7, %7 : i1
        scf.yield %8 : i1
      }
      %3 = scf.for %arg6 = %c0 to %arg5 step %c1 iter_args(%arg7 = %2) -> (i1) {
        %5 = memref.load %arg0[%arg6] : memref<?xindex>
        %6 = arith.cmpi ne, %5, %0 : index
        %7 = arith.andi %arg7, %6 : i1
        scf.yield %7 : i1
      }
      %4 = arith.andi %3, %1 : i1
      memref.store %4, %arg3[%arg5] : memref<?xi1>
    }
    return
  }
}

