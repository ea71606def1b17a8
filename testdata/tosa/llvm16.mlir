// RUN: pyopt %s
// EVAL: @dense([[3, 5]], [[1, 2], [3, 4]], [100, 200]) == [[98, 210]]
// EVAL: @flatten([[1, 2], [3, 4]], [7]) == [7, 3, 2, 1]
func.func @dense(%x: tensor<1x2xi8>, %w: tensor<2x2xi8>, %bias: tensor<2xi32>) -> tensor<1x2xi32> {
  %0 = "tosa.fully_connected"(%x, %w, %bias) {quantization_info = #tosa.conv_quant<input_zp = 1, weight_zp = 2>}
    : (tensor<1x2xi8>, tensor<2x2xi8>, tensor<2xi32>) -> tensor<1x2xi32>
  return %0 : tensor<1x2xi32>
}

func.func @flatten(%x: tensor<2x2xi32>, %y: tensor<1xi32>) -> tensor<4xi32> {
  %0 = "tosa.reshape"(%x) {new_shape = array<i64: 4>} : (tensor<2x2xi32>) -> tensor<4xi32>
  %1 = "tosa.div"(%y, %0) : (tensor<1xi32>, tensor<4xi32>) -> tensor<4xi32>
  return %1 : tensor<4xi32>
}
