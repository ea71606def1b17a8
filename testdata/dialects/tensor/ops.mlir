// RUN: pyopt %s
func.func @create(%n: index, %x: f32) -> tensor<?x2xf32> {
  %empty = tensor.empty(%n) : tensor<?x2xf32>
  %splat = tensor.splat %x[%n] : tensor<?x2xf32>
  %pair = tensor.from_elements %x, %x : tensor<1x2xf32>
  %made = tensor.generate %n {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<?x2xf32>
  %all = tensor.concat dim(0) %splat, %pair, %made : (tensor<?x2xf32>, tensor<1x2xf32>, tensor<?x2xf32>) -> tensor<?x2xf32>
  return %all : tensor<?x2xf32>
}

func.func @shapes(%t: tensor<?x6xf32>, %i: index, %shape: tensor<3xindex>) {
  %rank = tensor.rank %t : tensor<?x6xf32>
  %rows = tensor.dim %t, %i : tensor<?x6xf32>
  %any = tensor.cast %t : tensor<?x6xf32> to tensor<*xf32>
  %bits = tensor.bitcast %t : tensor<?x6xf32> to tensor<?x6xui32>
  %split = tensor.expand_shape %t [[0], [1, 2]] output_shape [%rows, 2, 3] : tensor<?x6xf32> into tensor<?x2x3xf32>
  %flat = tensor.collapse_shape %split [[0, 1, 2]] : tensor<?x2x3xf32> into tensor<?xf32>
  %cube = tensor.reshape %flat(%shape) : (tensor<?xf32>, tensor<3xindex>) -> tensor<?x?x?xf32>
  return
}

func.func @parts(%t: tensor<8x6xf32>, %i: index, %at: tensor<5x1xi32>) {
  %x = tensor.extract %t[%i, %i] : tensor<8x6xf32>
  %changed = tensor.insert %x into %t[%i, %i] : tensor<8x6xf32>
  %row = tensor.extract_slice %t[%i, 0] [1, 3] [1, 2] : tensor<8x6xf32> to tensor<3xf32>
  %back = tensor.insert_slice %row into %t[0, %i] [3, 1] [1, 1] : tensor<3xf32> into tensor<8x6xf32>
  %rows = tensor.gather %t[%at] gather_dims([0]) : (tensor<8x6xf32>, tensor<5x1xi32>) -> tensor<5x6xf32>
  %put = tensor.scatter %rows into %t[%at] scatter_dims([0]) unique : (tensor<5x6xf32>, tensor<8x6xf32>, tensor<5x1xi32>) -> tensor<8x6xf32>
  %wide = tensor.pad %t nofold low[0, 1] high[%i, 2] {
  ^bb0(%r: index, %c: index):
    tensor.yield %x : f32
  } : tensor<8x6xf32> to tensor<?x9xf32>
  return
}
