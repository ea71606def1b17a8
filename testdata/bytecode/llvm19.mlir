func.func @main(%x: tensor<1x4x4x2xi8>, %w: tensor<2x1x1x2xi8>, %m: memref<4xf32>, %i: index) -> (tensor<32xi32>, f32) {
  %bias = "tosa.const"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = tosa.conv2d %x, %w, %bias {dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>,
    quantization_info = #tosa.conv_quant<input_zp = 3, weight_zp = 0>}
    : (tensor<1x4x4x2xi8>, tensor<2x1x1x2xi8>, tensor<2xi32>) -> tensor<1x4x4x2xi32>
  %1 = tosa.maximum %0, %0 : (tensor<1x4x4x2xi32>, tensor<1x4x4x2xi32>) -> tensor<1x4x4x2xi32>
  %2 = tosa.reshape %1 {new_shape = array<i64: 32>} : (tensor<1x4x4x2xi32>) -> tensor<32xi32>
  %3 = memref.load %m[%i] {nontemporal = true} : memref<4xf32>
  return %2, %3 : tensor<32xi32>, f32
}
