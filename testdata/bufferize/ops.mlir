// RUN: pyopt %s --one-shot-bufferize=bufferize-function-boundaries
func.func @create(%x: i32, %t: tensor<?xi32>) -> (tensor<?xi32>, tensor<2x2xi32>, tensor<3xindex>) {
  %pair = tensor.from_elements %x, %x : tensor<2xi32>
  %padded = tensor.pad %t low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %x : i32
  } : tensor<?xi32> to tensor<?xi32>
  %joined = tensor.concat dim(0) %padded, %pair : (tensor<?xi32>, tensor<2xi32>) -> tensor<?xi32>
  %same = tensor.splat %x : tensor<2x2xi32>
  %counted = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<3xindex>
  return %joined, %same, %counted : tensor<?xi32>, tensor<2x2xi32>, tensor<3xindex>
}

func.func @reshape(%t: tensor<2x4xf32>) -> (tensor<2x2x2xf32>, tensor<4x2xf32>, index) {
  %flat = tensor.collapse_shape %t [[0, 1]] : tensor<2x4xf32> into tensor<8xf32>
  %cube = tensor.expand_shape %flat [[0, 1, 2]] output_shape [2, 2, 2] : tensor<8xf32> into tensor<2x2x2xf32>
  %shape = arith.constant dense<[4, 2]> : tensor<2xindex>
  %tall = tensor.reshape %t(%shape) : (tensor<2x4xf32>, tensor<2xindex>) -> tensor<4x2xf32>
  %unranked = tensor.cast %t : tensor<2x4xf32> to tensor<*xf32>
  %rank = tensor.rank %unranked : tensor<*xf32>
  return %cube, %tall, %rank : tensor<2x2x2xf32>, tensor<4x2xf32>, index
}

func.func @vectors(%t: tensor<4xf32>, %v: vector<4xf32>, %mask: vector<4xi1>) -> (tensor<4xf32>, vector<4xf32>) {
  %c0 = arith.constant 0 : index
  %places = arith.constant dense<[3, 2, 1, 0]> : vector<4xindex>
  %written = vector.mask %mask {
    vector.transfer_write %v, %t[%c0] : vector<4xf32>, tensor<4xf32>
  } : vector<4xi1> -> tensor<4xf32>
  %gathered = vector.gather %t[%c0] [%places], %mask, %v
    : tensor<4xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %scattered = vector.scatter %written[%c0] [%places], %mask, %gathered
    : tensor<4xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32> -> tensor<4xf32>
  return %scattered, %gathered : tensor<4xf32>, vector<4xf32>
}

func.func @softmax(%t: tensor<4xf32>) -> tensor<4xf32> {
  %r = linalg.softmax dimension(0) ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}
