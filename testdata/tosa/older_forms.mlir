// RUN: pyopt %s
// What older releases read but could not lower themselves.
// EVAL: @dynamic_ranks([[[1, 2]], [[3, 4]]], [[10, 20]]) == [[[11, 22]], [[13, 24]]]
// EVAL: @dilated([[[[1.0], [2.0]]]]) == [[[[1.0], [2.0], [10.0], [20.0]]]]
// EVAL: @run_time_padding([1, 2], [[1, 2]]) == [0, 1, 2, 0, 0]
// EVAL: @scalar_sum(3) == 3
// EVAL: @exchange([5.0, 6.0]) == [1.0, 1.0]
func.func @dynamic_ranks(%x: tensor<2x?x?xi32>, %y: tensor<?x?xi32>) -> tensor<2x?x?xi32> {
  %0 = "tosa.add"(%x, %y) : (tensor<2x?x?xi32>, tensor<?x?xi32>) -> tensor<2x?x?xi32>
  return %0 : tensor<2x?x?xi32>
}

func.func @dilated(%x: tensor<1x1x2x1xf32>) -> tensor<1x1x4x1xf32> {
  %weights = "tosa.const"() {value = dense<[[[[1.0], [10.0]]]]> : tensor<1x1x2x1xf32>} : () -> tensor<1x1x2x1xf32>
  %bias = "tosa.const"() {value = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %0 = "tosa.transpose_conv2d"(%x, %weights, %bias)
    {dilation = [1, 2], out_pad = [0, 0], out_shape = [1, 1, 4, 1], stride = [1, 1]}
    : (tensor<1x1x2x1xf32>, tensor<1x1x2x1xf32>, tensor<1xf32>) -> tensor<1x1x4x1xf32>
  return %0 : tensor<1x1x4x1xf32>
}

func.func @run_time_padding(%x: tensor<2xi32>, %amounts: tensor<1x2xi32>) -> tensor<?xi32> {
  %0 = "tosa.pad"(%x, %amounts) : (tensor<2xi32>, tensor<1x2xi32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

func.func @scalar_sum(%x: tensor<i32>) -> tensor<i32> {
  %0 = tosa.reduce_sum %x {axis = 0 : i32} : (tensor<i32>) -> tensor<i32>
  return %0 : tensor<i32>
}

func.func @exchange(%x: tensor<2xf32>) -> tensor<2xf32> {
  "tosa.variable"() <{initial_value = dense<1.0> : tensor<2xf32>, name = "state", type = tensor<2xf32>}> : () -> ()
  %0 = tosa.variable.read @state : tensor<2xf32>
  tosa.variable.write @state, %x : tensor<2xf32>
  return %0 : tensor<2xf32>
}
