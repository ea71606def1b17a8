// RUN: pyopt %s --split-input-file --fold-weights
#each = affine_map<(i) -> (i)>
func.func @inverse_deviation() -> tensor<2x1xf32> {
  %variance = arith.constant dense<[3.0, 15.0]> : tensor<2xf32>
  %epsilon = arith.constant 1.00000001 : f64
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : tensor<2xf32>
  %inverse = linalg.generic {indexing_maps = [#each, #each], iterator_types = ["parallel"]}
      ins(%variance : tensor<2xf32>) outs(%empty : tensor<2xf32>) {
  ^bb0(%x: f32, %out: f32):
    %narrow = arith.truncf %epsilon : f64 to f32
    %sum = arith.addf %x, %narrow : f32
    %is_safe = arith.cmpf one, %sum, %zero : f32
    cf.assert %is_safe, "division by zero"
    %root = math.rsqrt %sum : f32
    linalg.yield %root : f32
  } -> tensor<2xf32>
  %column = tensor.expand_shape %inverse [[0, 1]] output_shape [2, 1] : tensor<2xf32> into tensor<2x1xf32>
  return %column : tensor<2x1xf32>
}

// -----

func.func @product_with_transpose() -> tensor<2x2xf32> {
  %a = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>
  %ones = arith.constant dense<1.0> : tensor<2x2xf32>
  %empty = tensor.empty() : tensor<3x2xf32>
  %b = linalg.transpose ins(%a : tensor<2x3xf32>) outs(%empty : tensor<3x2xf32>) permutation = [1, 0]
  %c = linalg.matmul ins(%a, %b : tensor<2x3xf32>, tensor<3x2xf32>) outs(%ones : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %c : tensor<2x2xf32>
}

// -----

func.func @rearranged() -> (tensor<7xi8>, tensor<5xi8>) {
  %list = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi8>
  %border = arith.constant -1 : i8
  %even = tensor.extract_slice %list[1] [2] [2] : tensor<4xi8> to tensor<2xi8>
  %padded = tensor.pad %even low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %border : i8
  } : tensor<2xi8> to tensor<3xi8>
  %joined = tensor.concat dim(0) %padded, %list : (tensor<3xi8>, tensor<4xi8>) -> tensor<7xi8>
  %empty = tensor.empty() : tensor<5xi8>
  %first = tensor.insert_slice %even into %empty[0] [2] [1] : tensor<2xi8> into tensor<5xi8>
  %second = tensor.insert_slice %padded into %first[2] [3] [1] : tensor<3xi8> into tensor<5xi8>
  return %joined, %second : tensor<7xi8>, tensor<5xi8>
}

// -----

func.func @positions() -> tensor<2xf32> {
  %table = arith.constant dense<[10.0, 20.0, 30.0]> : tensor<3xf32>
  %empty = tensor.empty() : tensor<2xf32>
  %rows = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      outs(%empty : tensor<2xf32>) {
  ^bb0(%out: f32):
    %i = linalg.index 0 : index
    %twice = arith.addi %i, %i : index
    %item = tensor.extract %table[%twice] : tensor<3xf32>
    linalg.yield %item : f32
  } -> tensor<2xf32>
  return %rows : tensor<2xf32>
}

// -----

func.func @keeps_broadcast() -> tensor<3x2xf32> {
  %bias = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %empty = tensor.empty() : tensor<3x2xf32>
  %rows = linalg.broadcast ins(%bias : tensor<2xf32>) outs(%empty : tensor<3x2xf32>) dimensions = [0]
  return %rows : tensor<3x2xf32>
}

// -----

func.func @wrapping_sums() -> tensor<2xi8> {
  %terms = arith.constant dense<[[1, -2, 3], [100, 100, 100]]> : tensor<2x3xi8>
  %ones = arith.constant dense<1> : tensor<2xi8>
  %sums = linalg.reduce { arith.addi } ins(%terms : tensor<2x3xi8>) outs(%ones : tensor<2xi8>) dimensions = [1]
  return %sums : tensor<2xi8>
}
