// RUN: pyopt %s --canonicalize
!row = tensor<4xf32>
!any = tensor<?xf32>
func.func @casts(%a: !row, %x: f32, %bits: tensor<4xi32>) -> (!any, tensor<*xf32>, tensor<4xui32>, f32) {
  %c1 = arith.constant 1 : index
  %vague = tensor.cast %a : !row to !any
  %written = tensor.insert %x into %vague[%c1] : !any
  %unranked = tensor.cast %vague : !any to tensor<*xf32>
  %0 = tensor.bitcast %bits : tensor<4xi32> to !row
  %1 = tensor.bitcast %0 : !row to tensor<4xui32>
  %item = tensor.extract %vague[%c1] : !any
  return %written, %unranked, %1, %item : !any, tensor<*xf32>, tensor<4xui32>, f32
}

func.func @new_tensors(%a: !any, %x: f32) -> (!any, !row, index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %n = tensor.dim %a, %c0 : !any
  %0 = tensor.empty(%c4) : !any
  %1 = linalg.fill ins(%x : f32) outs(%0 : !any) -> !any
  %2 = tensor.empty(%n) : !any
  %size = tensor.dim %2, %c0 : !any
  %3 = tensor.cast %2 : !any to !row
  %4 = linalg.fill ins(%x : f32) outs(%3 : !row) -> !row
  return %1, %4, %size : !any, !row, index
}

func.func @concatenations(%a: !row, %b: tensor<2x?xf32>, %c: tensor<1x3xf32>) -> (!any, tensor<?x?xf32>) {
  %0 = tensor.concat dim(0) %a : (!row) -> !any
  %1 = tensor.concat dim(0) %b, %c : (tensor<2x?xf32>, tensor<1x3xf32>) -> tensor<?x?xf32>
  return %0, %1 : !any, tensor<?x?xf32>
}

func.func @queries(%a: !any, %x: f32, %ints: tensor<4xi32>) -> (index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = tensor.cast %a : !any to tensor<*xf32>
  %of_cast = tensor.dim %0, %c0 : tensor<*xf32>
  %1 = linalg.fill ins(%x : f32) outs(%a : !any) -> !any
  %of_destination = tensor.dim %1, %c0 : !any
  %shape = tensor.from_elements %c1, %of_cast : tensor<2xindex>
  %2 = tensor.reshape %a(%shape) : (!any, tensor<2xindex>) -> tensor<?x?xf32>
  %of_reshape = tensor.dim %2, %c1 : tensor<?x?xf32>
  %3 = arith.index_cast %ints : tensor<4xi32> to tensor<4xindex>
  %converted = tensor.extract %3[%c1] : tensor<4xindex>
  %4 = tensor.generate {
  ^bb0(%i: index):
    %sum = arith.addi %i, %of_cast : index
    tensor.yield %sum : index
  } : tensor<4xindex>
  %generated = tensor.extract %4[%c1] : tensor<4xindex>
  return %of_cast, %of_destination, %of_reshape, %converted, %generated : index, index, index, index, index
}

!cube = tensor<2x2x2xf32>
func.func @reshapes(%a: tensor<8xf32>, %b: !cube, %x: f32) -> (!cube, tensor<8xf32>, !any, tensor<?x4xf32>, tensor<2x2xf32>) {
  %c2 = arith.constant 2 : index
  %0 = tensor.expand_shape %a [[0, 1]] output_shape [2, 4] : tensor<8xf32> into tensor<2x4xf32>
  %1 = tensor.expand_shape %0 [[0], [1, 2]] output_shape [2, 2, 2] : tensor<2x4xf32> into !cube
  %2 = tensor.collapse_shape %b [[0], [1, 2]] : !cube into tensor<2x4xf32>
  %3 = tensor.collapse_shape %2 [[0, 1]] : tensor<2x4xf32> into tensor<8xf32>
  %4 = tensor.cast %b : !cube to tensor<?x2x2xf32>
  %5 = tensor.collapse_shape %4 [[0, 1, 2]] : tensor<?x2x2xf32> into !any
  %6 = tensor.cast %a : tensor<8xf32> to !any
  %7 = tensor.expand_shape %6 [[0, 1]] output_shape [%c2, 4] : !any into tensor<?x4xf32>
  %8 = tensor.splat %x : !row
  %9 = tensor.expand_shape %8 [[0, 1]] output_shape [2, 2] : !row into tensor<2x2xf32>
  return %1, %3, %5, %7, %9 : !cube, tensor<8xf32>, !any, tensor<?x4xf32>, tensor<2x2xf32>
}

!pair = tensor<2xf32>
func.func @slices(%a: !row, %p: !pair, %b: !any) -> (!pair, !any, !pair, !row, !any) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %n = tensor.dim %b, %c0 : !any
  %0 = tensor.extract_slice %a[0] [%n] [1] : !row to !any
  %typed = tensor.cast %0 : !any to !pair
  %constant = tensor.extract_slice %a[1] [%c2] [1] : !row to !any
  %vague = tensor.cast %a : !row to !any
  %of_cast = tensor.extract_slice %vague[2] [2] [1] : !any to !pair
  %at_constant = tensor.insert_slice %p into %a[%c2] [2] [1] : !pair into !row
  %into_cast = tensor.insert_slice %p into %vague[1] [2] [1] : !pair into !any
  return %typed, %constant, %of_cast, %at_constant, %into_cast : !pair, !any, !pair, !row, !any
}

func.func @complex_elements() -> tensor<2xcomplex<f32>> {
  %0 = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %1 = complex.constant [3.0 : f32, -4.0 : f32] : complex<f32>
  %2 = tensor.from_elements %0, %1 : tensor<2xcomplex<f32>>
  return %2 : tensor<2xcomplex<f32>>
}
