// RUN: pyopt %s --transform-interpreter --test-transform-dialect-erase-schedule
// All that has a static shape is vectorized, and sums of products become contractions.

func.func @matmul(%a: tensor<2x3xi8>, %b: tensor<3x4xi8>, %out: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %0 = linalg.matmul ins(%a, %b : tensor<2x3xi8>, tensor<3x4xi8>)
      outs(%out : tensor<2x4xi32>) -> tensor<2x4xi32>
  return %0 : tensor<2x4xi32>
}

func.func @flat_depthwise(%a: tensor<1x2x2xi32>, %b: tensor<1x2xi32>, %out: tensor<1x2x2xi32>) -> tensor<1x2x2xi32> {
  %0 = linalg.depthwise_conv_1d_nwc_wc ins(%a, %b : tensor<1x2x2xi32>, tensor<1x2xi32>)
      outs(%out : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  return %0 : tensor<1x2x2xi32>
}

func.func @dynamic_stays(%a: tensor<?xf32>, %out: tensor<?xf32>) -> tensor<?xf32> {
  %0 = linalg.negf ins(%a : tensor<?xf32>)
      outs(%out : tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

func.func @copy(%a: memref<2x3xf32>, %out: memref<2x3xf32>) {
  memref.copy %a, %out : memref<2x3xf32> to memref<2x3xf32>
  return
}

func.func @padded_update(%a: tensor<3xi32>, %padding: i32) -> tensor<3xi32> {
  %padded = tensor.pad %a low[0] high[1] {
  ^bb0(%i: index):
    tensor.yield %padding : i32
  } : tensor<3xi32> to tensor<4xi32>
  %sum = linalg.add ins(%padded, %padded : tensor<4xi32>, tensor<4xi32>) outs(%padded : tensor<4xi32>) -> tensor<4xi32>
  %cut = tensor.extract_slice %sum[0] [3] [1] : tensor<4xi32> to tensor<3xi32>
  return %cut : tensor<3xi32>
}

func.func @padded_insertion(%a: tensor<3xi32>, %padding: i32, %out: tensor<2x6xi32>) -> tensor<2x6xi32> {
  %padded = tensor.pad %a low[0] high[1] {
  ^bb0(%i: index):
    tensor.yield %padding : i32
  } : tensor<3xi32> to tensor<4xi32>
  %0 = tensor.insert_slice %padded into %out[1, 2] [1, 4] [1, 1] : tensor<4xi32> into tensor<2x6xi32>
  return %0 : tensor<2x6xi32>
}

// The row lies in the padding, where the source has none to read.
func.func @row_of_padding(%a: tensor<1x2xi32>, %padding: i32) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %padded = tensor.pad %a low[0, 0] high[1, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %padding : i32
  } : tensor<1x2xi32> to tensor<2x2xi32>
  %row = vector.transfer_read %padded[%c1, %c0], %padding {in_bounds = [true]} : tensor<2x2xi32>, vector<2xi32>
  return %row : vector<2xi32>
}

// The write starts after the low padding, so its last lanes are out of bounds.
func.func @low_padding(%a: tensor<2xi32>, %padding: i32) -> tensor<5xi32> {
  %some = tensor.cast %a : tensor<2xi32> to tensor<?xi32>
  %padded = tensor.pad %some low[2] high[1] {
  ^bb0(%i: index):
    tensor.yield %padding : i32
  } : tensor<?xi32> to tensor<5xi32>
  return %padded : tensor<5xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %r0 = transform.structured.vectorize_children_and_apply_patterns %0
        {vectorize_padding, flatten_1d_depthwise_conv, fold_type_extensions_into_contract} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
