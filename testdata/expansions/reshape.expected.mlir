module {
  memref.global "private" constant @shape : memref<2xi32> = dense<[2, 3]>
  func.func @at(%arg0: memref<6xi32>, %arg1: index) -> i32 {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %0 = memref.get_global @shape : memref<2xi32>
    %1 = memref.load %0[%c1] : memref<2xi32>
    %2 = arith.index_cast %1 : i32 to index
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [2, %2], strides: [%2, 1] : memref<6xi32> to memref<2x?xi32>
    %3 = arith.floordivsi %arg1, %c3 : index
    %4 = arith.remsi %arg1, %c3 : index
    %5 = arith.cmpi slt, %4, %c0 : index
    %6 = arith.addi %4, %c3 overflow<nsw> : index
    %7 = arith.select %5, %6, %4 : index
    %8 = memref.load %reinterpret_cast[%3, %7] : memref<2x?xi32>
    return %8 : i32
  }
}

