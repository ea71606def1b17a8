// RUN: pyopt %s
func.func @shapes(%a: tensor<?x3xf32>) {
  %s = tosa.const_shape {values = dense<[4, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.add_shape %s, %s : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %2 = tosa.sub_shape %s, %s : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %3 = tosa.mul_shape %s, %s : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %4 = tosa.div_ceil_shape %s, %s : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %5 = tosa.div_floor_shape %s, %s : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %6 = tosa.mod_shape %s, %s : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %7 = tosa.max_shape %s, %s : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %8 = tosa.min_shape %s, %s : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %9 = tosa.exp2_shape %s : (!tosa.shape<2>) -> !tosa.shape<2>
  %10 = tosa.log2_ceil_shape %s : (!tosa.shape<2>) -> !tosa.shape<2>
  %11 = tosa.log2_floor_shape %s : (!tosa.shape<2>) -> !tosa.shape<2>
  %12 = tosa.dim %a {axis = 0 : i32} : (tensor<?x3xf32>) -> !tosa.shape<1>
  %13 = tosa.concat_shape %s, %s : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<4>
  %one = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %15 = tosa.slice_shape %s, %one, %one : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<1>
  return
}

!data = tensor<1x2x32xf8E4M3FN>
!scales = tensor<1x2x1xf8E8M0FNU>
func.func @block_scaled(%a: tensor<1x2x32xf32>) {
  %data, %scales = tosa.cast_to_block_scaled %a {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<1x2x32xf32>) -> (!data, !scales)
  %1 = tosa.cast_from_block_scaled %data, %scales {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (!data, !scales) -> tensor<1x2x32xf32>
  %2 = tosa.matmul_t_block_scaled %data, %scales, %data, %scales {block_size = #tosa.block_size<BLOCK_SIZE_32>}
    : (!data, !scales, !data, !scales) -> tensor<1x2x2xf32>
  return
}

tosa.variable @state = dense<1.0> : tensor<2xf32>

func.func @step() {
  %0 = tosa.variable_read @state : tensor<2xf32>
  %1 = tosa.custom %0 {operator_name = "step", domain_name = "example", implementation_attrs = ""} : (tensor<2xf32>) -> tensor<2xf32>
  tosa.variable_write @state, %1 : tensor<2xf32>
  return
}
