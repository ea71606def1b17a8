module {
  func.func @shapes(%arg0: tensor<?x3xf32>) {
    %0 = tosa.const_shape  {values = dense<[4, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.add_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %2 = tosa.sub_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %3 = tosa.mul_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %4 = tosa.div_ceil_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %5 = tosa.div_floor_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %6 = tosa.mod_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %7 = tosa.max_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %8 = tosa.min_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %9 = tosa.exp2_shape %0 : (!tosa.shape<2>) -> !tosa.shape<2>
    %10 = tosa.log2_ceil_shape %0 : (!tosa.shape<2>) -> !tosa.shape<2>
    %11 = tosa.log2_floor_shape %0 : (!tosa.shape<2>) -> !tosa.shape<2>
    %12 = tosa.dim %arg0 {axis = 0 : i32} : (tensor<?x3xf32>) -> !tosa.shape<1>
    %13 = tosa.concat_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<4>
    %14 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %15 = tosa.slice_shape %0, %14, %14 : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<1>
    return
  }
  func.func @block_scaled(%arg0: tensor<1x2x32xf32>) {
    %output_data, %output_scale = tosa.cast_to_block_scaled %arg0 {block_size = BLOCK_SIZE_32} : (tensor<1x2x32xf32>) -> (tensor<1x2x32xf8E4M3FN>, tensor<1x2x1xf8E8M0FNU>)
    %0 = tosa.cast_from_block_scaled %output_data, %output_scale {block_size = BLOCK_SIZE_32} : (tensor<1x2x32xf8E4M3FN>, tensor<1x2x1xf8E8M0FNU>) -> tensor<1x2x32xf32>
    %1 = tosa.matmul_t_block_scaled %output_data, %output_scale, %output_data, %output_scale {block_size = BLOCK_SIZE_32} : (tensor<1x2x32xf8E4M3FN>, tensor<1x2x1xf8E8M0FNU>, tensor<1x2x32xf8E4M3FN>, tensor<1x2x1xf8E8M0FNU>) -> tensor<1x2x2xf32>
    return
  }
  tosa.variable @state = dense<1.000000e+00> : tensor<2xf32>
  func.func @step() {
    %0 = tosa.variable_read @state : tensor<2xf32>
    %1 = tosa.custom %0 {domain_name = "example", implementation_attrs = "", operator_name = "step"} : (tensor<2xf32>) -> tensor<2xf32>
    tosa.variable_write @state, %1 : tensor<2xf32>
    return
  }
}

