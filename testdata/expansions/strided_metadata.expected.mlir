#map = affine_map<()[s0, s1] -> (s0 * s1)>
#map1 = affine_map<()[s0] -> (s0 * 2)>
#map2 = affine_map<()[s0] -> (s0 * 3)>
module {
  func.func @window(%arg0: memref<?x?xi32>, %arg1: index) -> i32 {
    %c1 = arith.constant 1 : index
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<?x?xi32> -> memref<i32>, index, index, index, index, index
    %0 = affine.apply #map()[%arg1, %strides#0]
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%0], sizes: [2], strides: [2] : memref<i32> to memref<2xi32, strided<[2], offset: ?>>
    %1 = memref.load %reinterpret_cast[%c1] : memref<2xi32, strided<[2], offset: ?>>
    return %1 : i32
  }
  func.func @regrouped(%arg0: memref<?xi32>) -> i32 {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<?xi32> -> memref<i32>, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [0], sizes: [%c2, %c3], strides: [3, 1] : memref<i32> to memref<?x?xi32>
    %0 = memref.load %reinterpret_cast[%c1, %c2] : memref<?x?xi32>
    return %0 : i32
  }
  func.func @column(%arg0: memref<2x3xi32>, %arg1: index) -> i32 {
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<2x3xi32> -> memref<i32>, index, index, index, index, index
    %0 = affine.apply #map1()[%arg1]
    %1 = arith.cmpi eq, %arg1, %c1 : index
    %2 = arith.select %1, %c3, %c1 : index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [0], sizes: [%0], strides: [%2] : memref<i32> to memref<?xi32, strided<[?]>>
    %3 = memref.load %reinterpret_cast[%c1] : memref<?xi32, strided<[?]>>
    return %3 : i32
  }
  func.func @of_allocation(%arg0: index) -> (index, index) {
    %0 = affine.apply #map2()[%arg0]
    return %arg0, %0 : index, index
  }
  func.func private @addresses(%arg0: memref<16xi8>, %arg1: index) -> (index, index) {
    %view = memref.view %arg0[%arg1][] : memref<16xi8> to memref<2xf32>
    %intptr = memref.extract_aligned_pointer_as_index %arg0 : memref<16xi8> -> index
    %intptr_0 = memref.extract_aligned_pointer_as_index %view : memref<2xf32> -> index
    return %intptr, %intptr_0 : index, index
  }
}

