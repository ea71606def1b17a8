// RUN: pyopt %s --canonicalize
func.func @of_nothing(%a: tensor<?xf32>) -> tensor<?xf32> {
  %zero = arith.constant 0.0 : f32
  %r = tensor.pad %a low[0] high[0] {
  ^bb0(%i0: index):
    tensor.yield %zero : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %r : tensor<?xf32>
}

func.func @of_cast(%a: tensor<4xf32>) -> tensor<?xf32> {
  %zero = arith.constant 0.0 : f32
  %0 = tensor.cast %a : tensor<4xf32> to tensor<?xf32>
  %r = tensor.pad %0 low[1] high[1] {
  ^bb0(%i0: index):
    tensor.yield %zero : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %r : tensor<?xf32>
}

func.func @then_cast(%a: tensor<?xf32>) -> tensor<6xf32> {
  %zero = arith.constant 0.0 : f32
  %0 = tensor.pad %a low[1] high[1] {
  ^bb0(%i0: index):
    tensor.yield %zero : f32
  } : tensor<?xf32> to tensor<?xf32>
  %r = tensor.cast %0 : tensor<?xf32> to tensor<6xf32>
  return %r : tensor<6xf32>
}

func.func @by_constants(%a: tensor<4xf32>) -> tensor<?xf32> {
  %zero = arith.constant 0.0 : f32
  %c2 = arith.constant 2 : index
  %r = tensor.pad %a low[0] high[%c2] {
  ^bb0(%i0: index):
    tensor.yield %zero : f32
  } : tensor<4xf32> to tensor<?xf32>
  return %r : tensor<?xf32>
}

func.func @twice(%a: tensor<4xf32>) -> tensor<8xf32> {
  %zero = arith.constant 0.0 : f32
  %0 = tensor.pad %a low[1] high[0] {
  ^bb0(%i0: index):
    tensor.yield %zero : f32
  } : tensor<4xf32> to tensor<5xf32>
  %r = tensor.pad %0 low[1] high[2] {
  ^bb0(%i0: index):
    tensor.yield %zero : f32
  } : tensor<5xf32> to tensor<8xf32>
  return %r : tensor<8xf32>
}

func.func @rows_then_columns(%a: tensor<8x8xf32>) -> tensor<4x4xf32> {
  %zero = arith.constant 0.0 : f32
  %0 = tensor.extract_slice %a[2, 0] [3, 8] [1, 1] : tensor<8x8xf32> to tensor<3x8xf32>
  %1 = tensor.pad %0 low[0, 0] high[1, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %zero : f32
  } : tensor<3x8xf32> to tensor<4x8xf32>
  %2 = tensor.extract_slice %1[0, 5] [4, 2] [1, 1] : tensor<4x8xf32> to tensor<4x2xf32>
  %r = tensor.pad %2 low[0, 0] high[0, 2] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %zero : f32
  } : tensor<4x2xf32> to tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
