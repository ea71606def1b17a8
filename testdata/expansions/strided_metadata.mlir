// RUN: pyopt %s --expand-strided-metadata
// EVAL: @window([[1, 2, 3], [4, 5, 6]], 1) == 6
// EVAL: @regrouped([1, 2, 3, 4, 5, 6]) == 6
// EVAL: @column([[1, 2, 3], [4, 5, 6]], 1) == 4
func.func @window(%m: memref<?x?xi32>, %row: index) -> i32 {
  %c1 = arith.constant 1 : index
  %v = memref.subview %m[%row, 0] [1, 2] [1, 2] : memref<?x?xi32> to memref<2xi32, strided<[2], offset: ?>>
  %x = memref.load %v[%c1] : memref<2xi32, strided<[2], offset: ?>>
  return %x : i32
}

func.func @regrouped(%m: memref<?xi32>) -> i32 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %e = memref.expand_shape %m [[0, 1]] output_shape [%c2, %c3] : memref<?xi32> into memref<?x?xi32>
  %x = memref.load %e[%c1, %c2] : memref<?x?xi32>
  return %x : i32
}

// With one column, the elements are a whole row apart.
func.func @column(%m: memref<2x3xi32>, %columns: index) -> i32 {
  %c1 = arith.constant 1 : index
  %v = memref.subview %m[0, 0] [2, %columns] [1, 1] : memref<2x3xi32> to memref<2x?xi32, strided<[3, 1]>>
  %flat = memref.collapse_shape %v [[0, 1]] : memref<2x?xi32, strided<[3, 1]>> into memref<?xi32, strided<[?]>>
  %x = memref.load %flat[%c1] : memref<?xi32, strided<[?]>>
  return %x : i32
}

func.func @of_allocation(%n: index) -> (index, index) {
  %m = memref.alloca(%n) : memref<4x?x3xf32>
  %base, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %m
    : memref<4x?x3xf32> -> memref<f32>, index, index, index, index, index, index, index
  return %sizes#1, %strides#0 : index, index
}

// Only memref.view moves the address.
func.func private @addresses(%m: memref<16xi8>, %shift: index) -> (index, index) {
  %part = memref.subview %m[4] [4] [1] : memref<16xi8> to memref<4xi8, strided<[1], offset: 4>>
  %floats = memref.view %m[%shift][] : memref<16xi8> to memref<2xf32>
  %a = memref.extract_aligned_pointer_as_index %part : memref<4xi8, strided<[1], offset: 4>> -> index
  %b = memref.extract_aligned_pointer_as_index %floats : memref<2xf32> -> index
  return %a, %b : index, index
}
