// RUN: pyopt %s --split-input-file --finalize-memref-to-llvm
memref.global "private" constant @numbers : memref<6xi32> = dense<[1, 2, 3, 4, 5, 6]>
memref.global "private" constant @sizes : memref<2xi32> = dense<[3, 2]>

func.func @reshapes(%n: index) -> (i32, index, index, index) {
  %c1 = arith.constant 1 : index
  %dim = arith.andi %n, %c1 : index
  %numbers = memref.get_global @numbers : memref<6xi32>
  %sizes = memref.get_global @sizes : memref<2xi32>
  %matrix = memref.reshape %numbers(%sizes) : (memref<6xi32>, memref<2xi32>) -> memref<?x?xi32>
  %size = memref.dim %matrix, %dim : memref<?x?xi32>
  %any_sizes = memref.cast %sizes : memref<2xi32> to memref<?xi32>
  %any = memref.reshape %numbers(%any_sizes) : (memref<6xi32>, memref<?xi32>) -> memref<*xi32>
  %rank = memref.rank %any : memref<*xi32>
  %same_size = memref.dim %any, %dim : memref<*xi32>
  %again = memref.cast %any : memref<*xi32> to memref<?x2xi32>
  %item = memref.load %again[%c1, %c1] : memref<?x2xi32>
  return %item, %size, %same_size, %rank : i32, index, index, index
}

func.func @views(%x: f32) -> (f32, index) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  %bytes = memref.alloca() {alignment = 8} : memref<64xi8>
  %view = memref.view %bytes[%c8][%c3] : memref<64xi8> to memref<2x?xf32>
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %view
    : memref<2x?xf32> -> memref<f32>, index, index, index, index, index
  memref.store %x, %view[%c1, %c1] : memref<2x?xf32>
  %0 = memref.load %view[%c1, %c1] : memref<2x?xf32>
  return %0, %strides#0 : f32, index
}

// -----

func.func private @spaces(%m: memref<?xf32>, %other: memref<?xf32>, %any: memref<*xf32>) -> (memref<?xf32, 1>, memref<*xf32, 1>, index) {
  %apart:2 = memref.distinct_objects %m, %other : memref<?xf32>, memref<?xf32>
  %0 = memref.memory_space_cast %apart#0 : memref<?xf32> to memref<?xf32, 1>
  %1 = memref.memory_space_cast %any : memref<*xf32> to memref<*xf32, 1>
  %address = memref.extract_aligned_pointer_as_index %any : memref<*xf32> -> index
  return %0, %1, %address : memref<?xf32, 1>, memref<*xf32, 1>, index
}
